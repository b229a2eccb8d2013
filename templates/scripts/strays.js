"use strict";
/* global Store, drawingOf, htmlElement */
/* exported Strays */

/**
 * Shows the entries that no blank holds, since another paper or release lays a sheet out anew.
 * On a screen they stand above the first page, and on paper among the entries in full.
 */
class Strays {
  #entries = new Map();
  #isDrawn = true;
  #data;
  #onScreen = htmlElement("aside", { className: "strays" });
  #onPaper = htmlElement("div", {});

  constructor(data) {
    this.#data = data;
  }

  /** With no text, the entry is no stray. Nothing shows before `draw`. */
  set(name, text) {
    if ((this.#entries.get(name) ?? "") === (text ?? "")) return;
    if (text) this.#entries.set(name, text);
    else this.#entries.delete(name);
    this.#isDrawn = false;
  }

  draw() {
    if (this.#isDrawn) return;
    this.#isDrawn = true;
    const inOrder = new Intl.Collator("en", { numeric: true }).compare;
    const names = [...this.#entries.keys()].sort(inOrder);
    const sheets = [...new Set(names.map(Store.sheetOf))].map((sheet) => [
      this.#heading(sheet),
      names.filter((name) => Store.sheetOf(name) === sheet),
    ]);
    this.#onScreen.replaceChildren(
      ...sheets.map(([heading, own]) =>
        htmlElement("details", {}, htmlElement("summary", {}, heading), this.#list(own)),
      ),
    );
    this.#onPaper.replaceChildren(
      ...sheets.flatMap(([heading, own]) => [htmlElement("h3", {}, heading), this.#list(own)]),
    );
    document.querySelector("main").before(this.#onScreen);
    document.querySelector(".further")?.append(this.#onPaper);
  }

  #heading(sheet) {
    const title = this.#data.sheets[sheet].title || sheet;
    return this.#data.sentences.strayNotes.map((piece) => piece ?? title).join("");
  }

  /** A part of a key in the file's words: `page-2` is "Page 2". An unknown one stays as it is. */
  #worded(part) {
    const { keyParts } = this.#data.sentences;
    const word = part.replace(/-\d+$/, "");
    if (!Object.hasOwn(keyParts, word)) return part;
    return keyParts[word] + part.slice(word.length).replace("-", " ");
  }

  /** A game does not hold its blanks' labels, so `races/9/spent` is called "Races, 9, Spent". */
  #list(names) {
    const items = names.flatMap((name) => {
      const parts = name.split("/").slice(1);
      const label = parts.map((part) => this.#worded(part)).join(", ");
      const entry = this.#entries.get(name);
      const text = this.#data.choices.includes(parts.at(-1)) ? this.#worded(entry) : entry;
      return [htmlElement("dt", {}, label), htmlElement("dd", {}, drawingOf(text) ?? text)];
    });
    return htmlElement("dl", {}, ...items);
  }
}
