"use strict";
/* global htmlElement */

/** Shows the entries that a blank suggests as buttons under it, while the cursor is there. */
(() => {
  const GAP = 4;
  const MARGIN = 8;
  const list = htmlElement("div", { className: "suggestions" });
  document.querySelector(".aids")?.append(list);

  function buttonFor(input, text) {
    // On a keyboard, the first letters are quicker than a stop at each button.
    const button = htmlElement("button", { tabIndex: -1 }, text);
    button.addEventListener("click", () => {
      input.value = text;
      input.dispatchEvent(new InputEvent("input", { bubbles: true }));
      input.blur();
    });
    return button;
  }

  function place() {
    if (!list.hasChildNodes()) return;
    const { left, bottom } = document.activeElement.getBoundingClientRect();
    const furthest = document.documentElement.clientWidth - list.offsetWidth - MARGIN;
    list.style.left = `${scrollX + Math.min(left, furthest)}px`;
    list.style.top = `${scrollY + bottom + GAP}px`;
  }

  document.addEventListener("focusin", ({ target }) => {
    if (!target.dataset.suggestions || target.readOnly) return;
    const texts = JSON.parse(target.dataset.suggestions);
    list.replaceChildren(...texts.map((text) => buttonFor(target, text)));
    place();
  });
  // A note that comes or goes moves the blank.
  document.addEventListener("input", place);
  document.addEventListener("focusout", () => list.replaceChildren());
  // The blank keeps the focus, or the list would go before the click.
  list.addEventListener("mousedown", (event) => event.preventDefault());
})();
