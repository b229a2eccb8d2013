"use strict";
/* global Operations, Store, htmlElement, svgElement */
/* exported Displays */

/** Shows what formulas give besides the values of blanks. Each method is a purpose in `Sums`. */
class Displays {
  #fields;
  #named = new Map();
  #notes = new Map();

  constructor(fields) {
    this.#fields = fields;
  }

  /** Takes the texts and drawings that `find` gives for a selector, and gives their names. */
  add(find) {
    const named = find("[data-name]");
    for (const each of named) this.#named.set(each.dataset.name, each);
    return named.map((each) => each.dataset.name);
  }

  reword(name, text) {
    this.#named.get(name)?.replaceChildren(text);
  }

  relabel(name, texts) {
    if (!texts) return;
    this.#fields.inputs(name).forEach((input, at) => {
      const [figure, text] = [input.nextElementSibling, Operations.asText(texts[at])];
      if (figure.textContent === text) return;
      input.ariaLabel = input.ariaLabel.replace(`: ${figure.textContent}`, `: ${text}`);
      figure.textContent = text;
    });
  }

  hint(name, text) {
    for (const input of this.#fields.inputs(name)) {
      if (text || input.placeholder) input.placeholder = text ?? "";
    }
  }

  /** suggestions.js shows them. */
  suggest(name, texts) {
    for (const input of this.#fields.inputs(name)) {
      input.dataset.suggestions = JSON.stringify(texts || []);
    }
  }

  reveal(name, text) {
    const picked = this.#fields.inputs(name).find((input) => input.checked);
    picked?.parentElement.querySelector("output")?.replaceChildren(text ?? "");
  }

  heads(name, texts) {
    const table = this.#fields.inputs(name)[0]?.closest("table");
    if (!table || !texts) return;
    const [caption, ...heads] = texts;
    if (caption || table.caption) table.createCaption().textContent = caption;
    table.querySelectorAll("thead .code-cell").forEach((cell, at) => {
      cell.dataset.liveHead = heads[at];
    });
  }

  note(name, text) {
    if (!text) {
      this.#notes.get(name)?.remove();
      this.#notes.delete(name);
      return;
    }
    if (!this.#notes.has(name)) {
      const note = htmlElement("div", { className: "play-note", role: "status" });
      const onSheet = `main [name^="${CSS.escape(Store.sheetOf(name))}/"]`;
      const input = this.#fields.inputs(name)[0] ?? document.querySelector(onSheet);
      const page = input?.closest(".page");
      if (page) Displays.#notesOf(page).append(note);
      this.#notes.set(name, note);
    }
    this.#notes.get(name).textContent = text;
  }

  /** A page's notes stay in view together, so that none covers another. */
  static #notesOf(page) {
    if (!page.firstElementChild.matches(".play-notes")) {
      page.prepend(htmlElement("div", { className: "play-notes" }));
    }
    return page.firstElementChild;
  }

  /** A drawing has an SVG for each width of screen, and spots for each. */
  mark(name, values) {
    const drawing = this.#named.get(name);
    if (!drawing) return;
    const pictures = drawing.querySelectorAll(".drawing > svg");
    for (const old of drawing.querySelectorAll(".token")) old.remove();
    JSON.parse(drawing.dataset.spots).forEach((spots, at) => {
      pictures[at]?.append(...Displays.#tokens(spots, (values || []).map(Operations.read)));
    });
  }

  /** A spot shows the latest number to land on it. A value with no spot stands by the nearest. */
  static #tokens(spots, values) {
    const numbers = new Map();
    let latest;
    values.forEach((value, at) => {
      if (typeof value !== "number") return;
      const away = ([own]) => Math.abs(own - value);
      latest = spots.reduce((best, spot) => (away(spot) < away(best) ? spot : best));
      numbers.set(latest, [at + 1, value]);
    });
    return [...numbers].map(([spot, landed]) => Displays.#token(spot, landed, spot === latest));
  }

  static #token([own, x, y, radius], [number, value], isLatest) {
    const beyond = { class: "beyond", x, y: y + 1.7 * radius, "font-size": 1.1 * radius };
    return svgElement(
      "g",
      { class: isLatest ? "token latest" : "token", "data-value": own },
      svgElement("circle", { cx: x, cy: y, r: radius }),
      svgElement("text", { x, y, "font-size": 1.3 * radius }, number),
      value === own ? "" : svgElement("text", beyond, Operations.evaluate(["signed", [value]])),
    );
  }
}
