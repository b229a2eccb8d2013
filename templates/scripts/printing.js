"use strict";
/* global Arrivals, htmlElement, sheetTitleOf */

/**
 * Fits each entry to the room that its blank has on paper, whatever the screen shows. An entry
 * wraps, then shrinks, and last is cut at a numbered mark and given in full on a further page.
 */
(() => {
  const PIXELS_PER_POINT = 4 / 3;
  const SIZE_STEP = 0.5;
  const LEADING = 1.2;
  const TIGHT_LEADING = 1.05;
  const CELL_MARGIN = 2;
  /** What the lines around a blank take of its width, with room for the browser's rounding. */
  const BORDERS = 2;
  const ROUNDING = 1;
  const ENTRIES = ".field > [name]";

  const trials = document.querySelector(".trials");
  const further = document.querySelector(".further");
  if (!trials || !further) return;
  const changed = new Set();

  /** A length in points that the layout wrote on an element. */
  const length = (element, name) => parseFloat(element?.style.getPropertyValue(name));

  /** Sizes and leadings in points, from the usual one down to the smallest. */
  function settings(blank) {
    const page = blank.closest(".page");
    const smallest = length(page, "--smallest");
    const sizes = [];
    for (let size = length(page, "--entry"); size > smallest; size -= SIZE_STEP) sizes.push(size);
    sizes.push(smallest);

    const pitch = length(blank, "--pitch");
    if (!pitch) {
      return [...sizes.map((size) => [size, size * LEADING]), [smallest, smallest * TIGHT_LEADING]];
    }
    // Lines keep to the rules: one to each, or else two.
    const doubled = sizes.filter((size) => size * TIGHT_LEADING <= pitch / 2);
    return [...sizes.map((size) => [size, pitch]), ...doubled.map((size) => [size, pitch / 2])];
  }

  /** An entry set out of sight, as wide as its blank. */
  class Trial {
    constructor(input) {
      const blank = input.closest(".blank");
      const row = blank.parentElement.matches("td, th") && blank.closest("tr");
      this.input = input;
      this.height = row ? length(row, "--row") - CELL_MARGIN : length(blank, "--height");
      this.settings = settings(blank);
      this.element = htmlElement("div", { className: "trial" }, input.value.trimEnd());
      this.element.style.width = `${length(blank, "--wide") - BORDERS}pt`;
      trials.append(this.element);
    }

    /** Only the last setting may break a word, and none breaks a number. */
    tryNext() {
      const [size, leading] = this.settings.shift();
      for (const { style } of [this.element, this.input.parentElement]) {
        style.setProperty("--size", `${size}pt`);
        style.setProperty("--leading", `${leading}pt`);
      }
      const isNumber = this.input.dataset.kind === "number";
      this.element.classList.toggle("unbroken", isNumber || this.settings.length > 0);
    }

    get fits() {
      const { scrollWidth, clientWidth, offsetHeight } = this.element;
      const room = this.height * PIXELS_PER_POINT + ROUNDING;
      return scrollWidth <= clientWidth && offsetHeight <= room;
    }

    /** Keeps as many whole words as fit before the mark. */
    cut(mark) {
      const words = this.element.textContent.match(/\s*\S+/g);
      const keep = (count) => {
        this.element.textContent = count ? `${words.slice(0, count).join("")}… ${mark}` : mark;
      };
      let [fitting, tooMany] = [0, words.length];
      while (tooMany - fitting > 1) {
        const count = Math.floor((fitting + tooMany) / 2);
        keep(count);
        if (this.fits) fitting = count;
        else tooMany = count;
      }
      keep(fitting);
    }
  }

  /** Returns those that fit at no size. All are set before any is measured, which is quicker. */
  function shrink(all) {
    const spilled = [];
    let open = all;
    while (open.length) {
      open.forEach((trial) => trial.tryNext());
      const tooLarge = open.filter((trial) => !trial.fits);
      spilled.push(...tooLarge.filter((trial) => !trial.settings.length));
      open = tooLarge.filter((trial) => trial.settings.length);
    }
    return spilled;
  }

  function giveInFull(input, mark) {
    const place = [sheetTitleOf(input), input.getAttribute("aria-label")];
    const term = htmlElement("dt", {}, `${mark} ${place.filter(Boolean).join(": ")}`);
    further.querySelector("dl").append(term, htmlElement("dd", {}, input.value));
  }

  function fit() {
    if (!changed.size) return;
    // Those that spill are numbered in order, so a change to one may change them all.
    for (const field of document.querySelectorAll(".field.spills")) {
      changed.add(field.firstElementChild);
      field.classList.remove("spills");
    }
    const all = [...changed].map((input) => new Trial(input));
    changed.clear();
    const spilled = new Map(shrink(all).map((trial) => [trial.input.parentElement, trial]));
    for (const field of spilled.keys()) field.classList.add("spills");

    further.querySelector("dl").replaceChildren();
    document.querySelectorAll(".field.spills").forEach((field, at) => {
      const [trial, mark] = [spilled.get(field), `[${at + 1}]`];
      trial.cut(mark);
      giveInFull(trial.input, mark);
    });
    for (const { input, element } of all) input.parentElement.dataset.printed = element.textContent;
    trials.replaceChildren();
  }

  function note(input) {
    input.parentElement.dataset.entry = input.value;
    if (!changed.size) requestAnimationFrame(fit);
    changed.add(input);
  }

  function noteAll(inputs) {
    for (const input of inputs) {
      if (input.value || input.parentElement.dataset.entry) note(input);
    }
  }

  document.addEventListener("input", ({ target }) => {
    if (target.matches(ENTRIES)) note(target);
  });
  // Widths are known only once the fonts are.
  const fontsReady = new Promise((resolve) => {
    addEventListener("load", () => resolve(document.fonts.ready));
  });
  Arrivals.listen((find) => fontsReady.then(() => noteAll(find(ENTRIES))));
  addEventListener("beforeprint", () => {
    noteAll(document.querySelectorAll(ENTRIES));
    fit();
  });
})();
