// The tabs above an editor's preview, each for a printable that shows the file.

import { button } from "../dom.js";
import { address, rememberPaper } from "../server.js";

const LEAST_SEEN = 150;
const MARGIN = 16;

export class PreviewTabs {
  /** Settings that the file gives, which replace those that a view has by the same names. */
  fromFile = {};
  #form;
  #about;
  #buttons;
  #pages = [];
  #paper = document.querySelector(".views select");

  constructor(form, about, onChoice) {
    this.#form = form;
    this.#about = about;
    this.#buttons = about.views.map(({ label }) =>
      button(label, () => {
        this.#choose(label);
        document.querySelector(".desk").scrollTop = 0;
        onChoice();
      }),
    );
    document.querySelector(".views .tabs").append(...this.#buttons);
    this.#choose(this.#current.label);
    this.#paper.addEventListener("change", () => {
      rememberPaper(this.#paper.value);
      onChoice();
    });
  }

  get #current() {
    const { views } = this.#about;
    return views.find((view) => view.label === this.#form.remembered("view")) ?? views[0];
  }

  get #settings() {
    const { settings, setting } = this.#current;
    const { fromFile } = this;
    const pairs = Object.entries(settings).map(([name, value]) => [name, fromFile[name] ?? value]);
    const given = Object.fromEntries(pairs.filter(([, value]) => value));
    return { ...given, [setting]: this.#about.name, paper: this.#paper.value };
  }

  #choose(label) {
    if (label !== this.#current.label) this.#pages = [];
    this.#form.remembered("view", label);
    for (const each of this.#buttons) each.ariaPressed = String(each.textContent === label);
    const pairs = Object.entries(this.#settings).flatMap(([name, value]) =>
      [value].flat().map((each) => [name, each]),
    );
    const path = `make/${this.#current.printable}?${new URLSearchParams(pairs)}`;
    document.querySelector(".views a").href = address(path);
  }

  /** From a view that is only for the screen to the one that prints it. */
  turnToPaper() {
    this.#choose(this.#current.prints_as || this.#current.label);
  }

  /** Scrolls to the first page that an edit changed, unless one of them is in view. */
  follow({ pages }) {
    const desk = document.querySelector(".desk");
    const before = this.#pages;
    this.#pages = pages;
    if (!document.activeElement.closest(".form")) return;
    const { top, bottom } = desk.getBoundingClientRect();
    const changed = [...desk.querySelectorAll(".pages img")]
      .filter((_, at) => before[at] && before[at] !== pages[at])
      .map((page) => page.getBoundingClientRect());
    const isInView = (page) => page.top < bottom - LEAST_SEEN && page.bottom > top + LEAST_SEEN;
    if (changed.length && !changed.some(isInView)) desk.scrollTop += changed[0].top - top - MARGIN;
  }

  show(preview, drafts) {
    const { label, printable, pages, spreads } = this.#current;
    this.#choose(label);
    document.querySelector(".preview").classList.toggle("spreads", spreads);
    preview.show(printable, this.#settings, { drafts, pages });
  }
}
