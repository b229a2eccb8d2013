// Talking to the studio. Every failure arrives as a Refusal.

const ROOT = document.documentElement.dataset.root;

/** `problems` are {text, field, file, place, setting}. Status 409: the file changed elsewhere. */
export class Refusal extends Error {
  constructor(problems, status = 0) {
    super(problems.map((problem) => problem.text).join(" "));
    this.problems = problems;
    this.status = status;
  }

  static saying(text, status = 0) {
    return new Refusal([{ text, field: "", file: "", place: "", setting: "" }], status);
  }
}

/** The full address of a path within the studio, such as "preview". */
export function address(path) {
  return ROOT + path;
}

/** Opens another page of the studio. The browser edition's shell takes that over. */
export function goTo(href) {
  const leaving = new CustomEvent("leaving", { detail: href, cancelable: true });
  if (window.dispatchEvent(leaving)) location.assign(href);
}

/** The JSON answer to a request, with the options of fetch. An abort is thrown as it is. */
export async function ask(path, options = {}) {
  let response, answer;
  try {
    response = await fetch(address(path), options);
    answer = await response.json();
  } catch (error) {
    if (options.signal?.aborted) throw error;
    throw Refusal.saying("The studio has stopped. Start it again, and use the tab that it opens.");
  }
  if (!response.ok) throw new Refusal(answer.problems, response.status);
  return answer;
}

export function post(path, data, signal) {
  const headers = { "Content-Type": "application/json" };
  return ask(path, { method: "POST", headers, body: JSON.stringify(data), signal });
}

/** Keeps a dropped or chosen File in the studio's folder, and gives the name that it has there. */
export async function upload(file, folder = "") {
  const query = new URLSearchParams({ name: file.name, size: file.size, folder });
  await ask(`uploads?${query}`);
  return (await ask(`uploads?${query}`, { method: "POST", body: file })).name;
}

/** Runs an action that the server may refuse, and hands `onRefusal` the Refusal if it does. */
export async function attempt(action, onRefusal) {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    onRefusal(error);
  }
}

/** Has the studio start with this paper from now on. If it has stopped, the preview says so. */
export function rememberPaper(paper) {
  post("paper", { paper }).catch(() => {});
}
