// Fetches a job's first pages, and shows them in the pane of templates/preview.html.
//
//   const preview = new Preview(document.querySelector(".preview"), { onProblems });
//   preview.show("cards", { track: "mine.toml" }, { drafts: { "mine.toml": unsavedText } });
//
// Call `show` on every change. Only the newest call counts, and the last good pages stay.

import { element, note, problemElement } from "../dom.js";
import { Refusal, post } from "../server.js";
import { PrintAndSave } from "./print-and-save.js";

const FIRST_PAGES = 4;
const MOST_PAGES = 64;
// To count more would keep a processor busy for as long as printing them.
const MOST_COUNTED = 1000;
const MOST_MESSAGES = 5;
const PAUSE_MILLISECONDS = 30;
const WIDEST_PAGE = 900;
// Keeps a card from being blown up to the width of a sheet.
const PIXELS_PER_POINT = 1.55;

export class Preview {
  #pane;
  #onProblems;
  #request;
  #pageCount = FIRST_PAGES;
  #newest = new AbortController();
  #pending = Promise.resolve(null);
  #buttons;
  #onAnswer;

  /** For a job that is given none. The first answer sets it, so that the race stays the same. */
  seed = "";

  /**
   * `onProblems` gets each answer's problems, none for a good one, and returns those that it
   * does not show itself. `onAnswer` gets each good answer. `beforeTaking` may save the
   * drafts, and is told whether they are to be printed.
   */
  constructor(pane, options = {}) {
    const { onProblems = (all) => all, onAnswer = () => {} } = options;
    this.#onAnswer = onAnswer;
    this.#buttons = new PrintAndSave(pane, () => this.#settled(), options.beforeTaking);
    this.#pane = pane;
    this.#onProblems = onProblems;
    this.#part(".more").addEventListener("click", () => {
      this.#pageCount = Math.min(this.#pageCount * 2, MOST_PAGES);
      this.#refresh();
    });
    this.#part(".zoom").addEventListener("click", ({ target }) => {
      target.ariaPressed = pane.classList.toggle("whole");
    });
    // A file may have been changed in another tab or program meanwhile.
    window.addEventListener("focus", () => this.#request && this.#refresh());
  }

  /**
   * `settings` go by the names in the declarations. `drafts` are unsaved texts, by the names of
   * files that exist. `pages` asks for at least so many. Resolves to the answer, or to null if
   * there was a problem or a newer call.
   */
  show(printable, settings = {}, { drafts = {}, pages = 0 } = {}) {
    this.#request = { printable, settings, drafts };
    this.#pageCount = Math.min(Math.max(this.#pageCount, pages), MOST_PAGES);
    return this.#refresh();
  }

  #part(selector) {
    return this.#pane.querySelector(selector);
  }

  #refresh() {
    this.#pending = this.#fetch();
    return this.#pending;
  }

  // The newest answer, so that what is taken away is what is shown.
  async #settled() {
    const pending = this.#pending;
    const answer = await pending;
    return pending === this.#pending ? answer : this.#settled();
  }

  async #fetch() {
    this.#newest.abort();
    this.#newest = new AbortController();
    const { signal } = this.#newest;
    this.#pane.ariaBusy = "true";
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
    const { printable, settings, drafts } = this.#request;
    const order = { printable, settings, seed: this.seed };
    const across = this.#pane.classList.contains("spreads") ? 2 : 1;
    const room = this.#part(".pages").clientWidth / across;
    const pixels = Math.ceil(Math.min(room || WIDEST_PAGE, WIDEST_PAGE) * devicePixelRatio);
    try {
      const asked = { order, drafts, pages: this.#pageCount, pixels };
      const answer = await post("preview", asked, signal);
      const pictures = await this.#pictures(answer);
      signal.throwIfAborted();
      this.seed = answer.seed ?? this.seed;
      answer.order = { ...order, seed: this.seed };
      answer.isDraft = Object.keys(drafts).length > 0;
      this.#draw(answer, pictures);
      this.#tell([], answer.notes);
      this.#listPages(answer.page_runs);
      this.#buttons.offer(answer);
      this.#onAnswer(answer);
      this.#count(answer, drafts, signal);
      return answer;
    } catch (error) {
      if (signal.aborted) return null;
      if (!(error instanceof Refusal)) throw error;
      this.#tell(error.problems, []);
      this.#buttons.withhold(this.#part(".pages").hasChildNodes());
      return null;
    }
  }

  // After the first pages are on show, since all must be laid out for it.
  async #count(answer, drafts, signal) {
    if (answer.total !== null || answer.least > MOST_COUNTED) return;
    // A mistake on a later page shows when that page is asked for.
    const counted = await post("count", { order: answer.order, drafts }, signal).catch(() => null);
    if (counted && !signal.aborted) this.#buttons.showExtent({ ...answer, ...counted });
  }

  // Decoded before they are shown, so that the pages do not blink.
  async #pictures({ pages, title }) {
    const pictures = pages.map((src, at) =>
      element("img", { src, alt: `${title}, page ${at + 1}` }),
    );
    await Promise.allSettled(pictures.map((picture) => picture.decode()));
    return pictures;
  }

  #draw({ size, total }, pictures) {
    const width = Math.min(size[0] * PIXELS_PER_POINT, WIDEST_PAGE);
    this.#pane.style.setProperty("--page-width", `${width}px`);
    this.#pane.style.setProperty("--page-shape", size[0] / size[1]);
    this.#part(".zoom").hidden = this.#pane.classList.contains("spreads");
    this.#part(".pages").replaceChildren(...pictures);
    this.#part(".more").hidden = total === pictures.length || pictures.length === MOST_PAGES;
  }

  #listPages(runs) {
    const sum = (some) => some.reduce((count, run) => count + run.pages, 0);
    const added = sum(runs.filter((run) => run.is_added));
    const list = this.#part(".page-runs");
    list.hidden = !runs.length;
    list.firstChild.textContent = `What is on the ${sum(runs)} pages (${added || "none"} added)`;
    list.lastChild.replaceChildren(
      ...runs.map((run) => element("li", { class: run.is_added ? "added" : "" }, run.text)),
    );
  }

  #tell(problems, notes) {
    const unplaced = this.#onProblems(problems) ?? [];
    this.#part(".messages").replaceChildren(
      ...unplaced.slice(0, MOST_MESSAGES).map(problemElement),
      ...notes.slice(0, MOST_MESSAGES).map((words) => note(words)),
    );
    this.#pane.ariaBusy = "false";
  }
}
