"use strict";
/* global htmlElement */
/* exported Panels */

/** Puts the text and the buttons of `Sums.panel` among a page's blocks. */
class Panels {
  #fields;
  #moves;
  #panels = new Map();
  #touched = null;

  constructor(fields, moves) {
    this.#fields = fields;
    this.#moves = moves;
    for (const type of ["click", "input"]) {
      const note = ({ target, isTrusted }) => isTrusted && (this.#touched = target);
      document.addEventListener(type, note, true);
    }
  }

  /** Shows a panel or takes it out. What the player has just touched stays where it is. */
  panel(name, contents) {
    const top = () => this.#touched?.isConnected && this.#touched.getBoundingClientRect().top;
    const before = top();
    if (contents) this.#fill(name, contents);
    else this.#takeOut(name);
    if (before && top()) scrollBy(0, top() - before);
  }

  #takeOut(name) {
    const panel = this.#panels.get(name)?.panel;
    const slot = panel?.closest(".play-slot");
    panel?.remove();
    if (!slot?.querySelector(".play-panel")) slot?.remove();
    this.#panels.delete(name);
  }

  #fill(name, [place, title, text, ...moves]) {
    if (this.#panels.get(name)?.place !== `${place}`) {
      this.#takeOut(name);
      const panel = htmlElement(title ? "details" : "div", { className: "play-panel" });
      // Ahead of a table it starts folded, so that the table is in view.
      panel.open = place[1] !== "before-table";
      this.#slot(...place)?.append(panel);
      this.#panels.set(name, { panel, place: `${place}` });
    }
    const { panel } = this.#panels.get(name);
    const focused = [...panel.children].indexOf(document.activeElement);
    const said = htmlElement("p", { role: "status" }, text);
    const buttons = moves.filter(Boolean).map((move) => this.#button(name, move));
    panel.replaceChildren(said, ...buttons);
    if (title) panel.prepend(htmlElement("summary", {}, title));
    panel.children[focused]?.focus({ preventScroll: true });
  }

  #button(name, move) {
    const [label, , refusal, price, detail, leadsTo] = move;
    const lines = [["b", label], ["span", price], ["small", detail], ["em", refusal]];
    const parts = lines.map(([tag, text]) => text && htmlElement(tag, {}, text));
    const button = htmlElement("button", { className: leadsTo ? "onward" : "" }, ...parts);
    button.ariaDisabled = refusal ? "true" : null;
    button.addEventListener("click", () => this.#moves.make(`${name}@panel`, move));
    return button;
  }

  /** Panels at one place share a slot. */
  #slot(name, where) {
    const [input] = this.#fields.inputs(name);
    if (!input) return null;
    const table = input.closest(".pickable") ?? input.closest(".scroll");
    const [around, side, neighbor] = {
      "before-table": [table, "before", "previous"],
      "after-row": [input.closest("tr"), "after", "next"],
      "after-block": [input.closest(":has(table) > *, .page > *"), "after", "next"],
    }[where];
    let slot = around[`${neighbor}ElementSibling`];
    if (!slot?.matches(".play-slot")) {
      const isRow = where === "after-row";
      const panels = htmlElement("div", { className: "play-panels" });
      const cell = htmlElement(isRow ? "td" : "div", {}, panels);
      if (isRow) cell.colSpan = around.cells.length;
      slot = htmlElement(isRow ? "tr" : "div", { className: "play-slot" }, cell);
      around[side](slot);
    }
    return slot.querySelector(".play-panels");
  }
}
