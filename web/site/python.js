// The tab's Python, as the page sees it: a queue of requests before a worker that may be replaced.

const REFUSED = 422;
const GONE = 410;
/** An unwanted task that runs on is ended with its worker, after as long as a boot took. */
const MILLISECONDS_TO_STOP = { least: 3000, most: 10_000 };
const CRASHED =
  "printkit stopped while it made these pages. One of your files may be damaged, or too large " +
  "for this device. Undo your last change, or try again.";
const INCOMPLETE =
  "This needs a part of printkit that is not on this device yet. Connect to the internet, and " +
  "try again. If that does not help, reload the page.";
const NOT_LOADED = "printkit could not be loaded. Check your connection, and reload the page.";

function json(text, status = 200) {
  return { status, headers: [["Content-Type", "application/json"]], body: new Blob([text]) };
}

function refusal(text, status = REFUSED) {
  const problems = [{ text, field: "", file: "", place: "", setting: "" }];
  return { ...json(JSON.stringify({ problems }), status), trouble: text };
}

export class Python {
  #root;
  #listener;
  #worker;
  #isFree = false;
  #isWarm = false;
  #failure;
  #patience;
  /** The requests in order. The first is `#current` while the worker has it. */
  #calls = [];
  #current;

  /** `root` is the studio's address. `listener` has onLoading(part), onReady(), onFailure(text). */
  constructor(root, listener) {
    this.#root = root;
    this.#listener = listener;
    this.#boot();
  }

  /**
   * Resolves to the {status, headers, body} that answer a {url, method, headers, body}.
   * To abort is to hang up, as on a server: the view still runs, and its task is stopped.
   */
  ask(request, signal) {
    const pending = this.#calls.find((call) => call.url === request.url && call.isPost);
    if (pending && request.method === "GET" && request.url.startsWith(`${this.#root}downloads/`)) {
      return Promise.resolve(json(pending.progress ?? "{}"));
    }
    return new Promise((resolve) => {
      const { pathname, search } = new URL(request.url);
      const call = {
        url: request.url,
        isPost: request.method === "POST",
        line: URL.createObjectURL(new Blob()),
        resolve,
        request: {
          root: this.#root,
          path: pathname.slice(new URL(this.#root).pathname.length - 1),
          query: search.slice(1),
          method: request.method,
          headers: request.headers,
          body: request.body ?? new ArrayBuffer(0),
        },
      };
      const hangUp = () => {
        call.hasHungUp = true;
        URL.revokeObjectURL(call.line);
        this.#watch(call);
      };
      if (signal?.aborted) hangUp();
      signal?.addEventListener("abort", hangUp);
      this.#calls.push(call);
      this.#next();
    });
  }

  /** Loads the fonts and the writers once, unless someone waits. */
  warmUp() {
    if (!this.#isFree || this.#isWarm) return;
    this.#isWarm = true;
    this.#isFree = false;
    this.#worker.postMessage({});
  }

  #boot() {
    const started = performance.now();
    let hasBooted = false;
    const fail = (text) => {
      this.#worker.terminate();
      this.#failure = text;
      this.#listener.onFailure(text);
      this.#next();
    };
    const giveUp = (text) => (hasBooted ? this.#replace(refusal(text)) : fail(NOT_LOADED));
    const handlers = {
      loading: ({ part }) => hasBooted || this.#listener.onLoading(part),
      ready: () => {
        if (!hasBooted) {
          hasBooted = true;
          const { least, most } = MILLISECONDS_TO_STOP;
          this.#patience = Math.min(Math.max(performance.now() - started, least), most);
          this.#listener.onReady();
        }
        this.#finish();
      },
      working: ({ progress }) => {
        Object.assign(this.#current, { progress, isInTask: true });
        this.#watch(this.#current);
      },
      answer: ({ answer }) => this.#finish(answer),
      refused: ({ text }) => (hasBooted ? this.#finish(refusal(text)) : fail(text)),
      incomplete: () => giveUp(INCOMPLETE),
      crashed: () => giveUp(CRASHED),
    };
    this.#worker = new Worker(new URL("python-worker.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => handlers[data.kind](data);
    this.#worker.onerror = handlers.crashed;
  }

  #next() {
    if (this.#failure) {
      for (const call of this.#calls.splice(0)) call.resolve(refusal(this.#failure));
    }
    if (!this.#isFree || !this.#calls.length) return;
    this.#isFree = false;
    [this.#current] = this.#calls;
    const { request, line } = this.#current;
    this.#worker.postMessage({ request, line }, [request.body]);
  }

  #settle(answer) {
    if (!this.#current) return;
    const call = this.#calls.shift();
    this.#current = undefined;
    clearTimeout(call.timer);
    URL.revokeObjectURL(call.line);
    call.resolve(answer);
  }

  #finish(answer) {
    this.#settle(answer);
    this.#isFree = true;
    this.#next();
  }

  // Only a task is cut off, since tasks write no files.
  #watch(call) {
    if (call !== this.#current || !call.hasHungUp || !call.isInTask) return;
    const cutOff = () => this.#replace(refusal("That was cancelled.", GONE));
    call.timer ??= setTimeout(cutOff, this.#patience);
  }

  #replace(answer) {
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#isFree = false;
    this.#settle(answer);
    this.#boot();
  }
}
