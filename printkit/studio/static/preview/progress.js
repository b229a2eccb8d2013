// Has the server make a job's files, with a bar that shows progress and can cancel.

import { note, problemElement } from "../dom.js";
import { address, ask, post } from "../server.js";

const MILLISECONDS_BETWEEN_LOOKS = 250;
const MOST_NOTES = 3;

export class Progress {
  #bar;
  #outcome;
  #current = new AbortController();

  /** `box` is the progress macro of templates/preview.html. */
  constructor(box) {
    this.#bar = box.querySelector(".working");
    this.#outcome = box.querySelector(".outcome");
    this.#bar.querySelector("button").addEventListener("click", () => this.cancel());
  }

  cancel() {
    this.#current.abort();
    this.#bar.hidden = true;
  }

  say(...elements) {
    this.#outcome.append(...elements);
  }

  clear() {
    this.#outcome.replaceChildren();
  }

  /**
   * Resolves to the files as {name, href}: none if it was cancelled or refused.
   * It tells the notes that the preview, which had only the first pages, did not find.
   */
  async make(request, knownNotes) {
    this.cancel();
    this.#current = new AbortController();
    const { signal } = this.#current;
    const path = `downloads/${crypto.randomUUID()}`;
    this.clear();
    this.#show({});
    const timer = setInterval(() => this.#look(path, signal), MILLISECONDS_BETWEEN_LOOKS);
    try {
      const { names, notes } = await post(path, request, signal);
      const unseen = notes.filter((each) => !knownNotes.includes(each)).slice(0, MOST_NOTES);
      this.say(...unseen.map((words) => note(words)));
      return names.map((name) => ({ name, href: address(`${path}/${encodeURIComponent(name)}`) }));
    } catch (error) {
      if (!signal.aborted) this.say(...error.problems.map(problemElement));
      return [];
    } finally {
      clearInterval(timer);
      if (!signal.aborted) this.cancel();
    }
  }

  // The bar comes with the first look, so a quick job shows none.
  async #look(path, signal) {
    const progress = await ask(path, { signal }).catch(() => null);
    if (!progress || signal.aborted) return;
    this.#show(progress);
    this.#bar.hidden = false;
  }

  #show({ done = 0, total = 0, unit }) {
    const meter = this.#bar.querySelector("progress");
    const isKnown = total > 1 && done <= total;
    if (isKnown) meter.value = done / total;
    else meter.removeAttribute("value");
    const count = [done, ...(isKnown ? [total] : [])].map((number) => number.toLocaleString("en"));
    const words = done > 1 ? `${count.join(" of ")} ${unit}` : "Working…";
    this.#bar.querySelector("span").textContent = words;
  }
}
