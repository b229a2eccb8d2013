"use strict";
/* global Arrivals */
/* exported sheetTitleOf */

/** The title of the sheet that an element is on, which only the sheet's first page carries. */
const sheetTitleOf = (() => {
  const titles = new Map();
  let title = "";
  Arrivals.listen((find) => {
    for (const page of find(".page")) {
      title = page.getAttribute("aria-label") ?? title;
      titles.set(page, title);
    }
  });
  return (element) => titles.get(element.closest(".page"));
})();

// Each input gets a label of its own. Where several say "Tokens", each gains what the page says
// to set it apart from the others: "Tokens (Go Offroad)", or "Roll, 2 (Segment 3)".
(() => {
  const TEXTS = ":is(h1, h2, h3, p):not([aria-hidden], :empty)";
  const SIGNS = "[role=img] > title";

  function* boxesAround(input) {
    for (let box = input.parentElement; !box.matches(".page"); box = box.parentElement) yield box;
  }

  /** For each: its sheet's title, and its table's label or else the text or sign by it alone. */
  function surroundings(inputs) {
    const counts = new Map();
    for (const input of inputs) {
      for (const box of boxesAround(input)) counts.set(box, (counts.get(box) ?? 0) + 1);
    }
    return inputs.map((input) => {
      const table = input.closest("tbody")?.parentElement;
      const own = [...boxesAround(input)].filter((box) => counts.get(box) === 1);
      const first = (kind) => own.map((box) => box.querySelector(kind)).findLast(Boolean);
      const text = first(TEXTS) ?? first(SIGNS);
      const near = own.includes(table) ? table.ariaLabel : text?.textContent;
      return [sheetTitleOf(input), near];
    });
  }

  function setApart(all, partsOf) {
    const alike = new Map();
    for (const input of all) {
      const label = input.getAttribute("aria-label");
      if (label && !alike.has(label)) alike.set(label, []);
      alike.get(label)?.push(input);
    }
    for (const [label, inputs] of alike) {
      if (inputs.length === 1) continue;
      const names = partsOf(inputs);
      const shared = names[0].filter((part) => names.every((parts) => parts.includes(part)));
      inputs.forEach((input, at) => {
        const own = names[at].filter((part) => part && !shared.includes(part)).join(", ");
        if (own) input.setAttribute("aria-label", `${label} (${own})`);
      });
    }
  }

  Arrivals.listen((find, isLater) => {
    const all = find(".page :is(input, textarea, button)[aria-label]");
    setApart(all, surroundings);
    setApart(all, (inputs) => inputs.map((input, at) => [at + 1]));
    // A later sheet comes alone, and so has not been compared with the others.
    for (const input of isLater ? all : []) input.ariaLabel += ` (${sheetTitleOf(input)})`;
  });
})();

// Headings are numbered again for screen readers, so that none skips a level.
(() => {
  const above = [];
  function renumber(heading) {
    const level = Number(heading.tagName.slice(1));
    while (above.at(-1) >= level) above.pop();
    above.push(level);
    if (above.length !== level) heading.setAttribute("aria-level", above.length);
  }
  Arrivals.listen((find) => find(".page :is(h1, h2, h3, h4, h5, h6)").forEach(renumber));
})();
