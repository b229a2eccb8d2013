"use strict";
/* global Arrivals */

/** A number pad for numbers, a key for their sign, and Enter for the next blank. */
(() => {
  const NUMBERS = "input[data-kind=number]";
  const ONE_LINERS = ".blank:not(.ruled) [name]";

  const signKey = document.querySelector(".sign-key");
  if (!signKey) return;

  // Some number pads have no minus, so one is asked for only here, where the sign key works.
  Arrivals.listen((find) => {
    for (const input of find(NUMBERS)) input.inputMode = "numeric";
    for (const input of find(ONE_LINERS)) input.enterKeyHint = "next";
  });
  signKey.hidden = true;
  signKey.toggleAttribute("data-repeats", true);

  /** On top of the pad, where it covers no neighbor, and at the side away from the blank. */
  function placeSignKey() {
    if (signKey.hidden) return;
    const { offsetLeft, offsetTop, width, height } = visualViewport;
    const { left, right } = document.activeElement.getBoundingClientRect();
    const isOnTheLeft = (left + right) / 2 < offsetLeft + width / 2;
    signKey.style.left = `${offsetLeft + (isOnTheLeft ? width - signKey.offsetWidth : 0)}px`;
    signKey.style.top = `${offsetTop + height - signKey.offsetHeight}px`;
  }
  for (const type of ["resize", "scroll"]) visualViewport.addEventListener(type, placeSignKey);

  document.addEventListener("focusin", ({ target }) => {
    signKey.hidden = !target.matches(NUMBERS) || target.readOnly;
    placeSignKey();
  });
  document.addEventListener("focusout", () => {
    signKey.hidden = true;
  });

  // The blank keeps the focus, so that the pad stays up.
  signKey.addEventListener("mousedown", (event) => event.preventDefault());
  signKey.addEventListener("click", () => {
    const input = document.activeElement;
    if (!input.matches(NUMBERS)) return;
    const [, sign, digits] = input.value.match(/^\s*([-−+]?)(.*)/);
    input.value = ["-", "−"].includes(sign) ? digits : `-${digits}`;
    input.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertText" }));
  });

  document.addEventListener("keydown", (event) => {
    const isEnter = event.key === "Enter" && !event.shiftKey && !event.isComposing;
    if (!isEnter || !event.target.matches(ONE_LINERS)) return;
    event.preventDefault();
    const blanks = [...document.querySelectorAll(".blank [name]")];
    const next = blanks.slice(blanks.indexOf(event.target) + 1).find((blank) => !blank.readOnly);
    next?.focus();
    // As with Tab, a number that is typed now takes the place of the one that is there.
    if (next?.matches(NUMBERS)) next.select();
  });
})();
