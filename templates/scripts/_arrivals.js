"use strict";
/* exported Arrivals */

/**
 * Brings in the sheets that printkit/render/html/later_sheets.py has put at the file's end, a few
 * at a time so that the first can be played meanwhile, or all at once for what needs them all.
 */
const Arrivals = (() => {
  const SLICE_TIME = 100;
  const notice = document.querySelector(".arriving");
  const listeners = [];
  let waiting = [];
  const loaded = new Promise((resolve) => {
    addEventListener("DOMContentLoaded", () => {
      waiting = [...document.querySelectorAll(".later-sheet")];
      resolve();
    });
  });

  /**
   * Calls the listener for the sheets that are here, and then for each that arrives. It gets a
   * function that finds a selector's elements among them, and whether they are later ones.
   */
  function listen(listener) {
    listener((selector) => [...document.querySelectorAll(selector)], false);
    listeners.push(listener);
  }

  /** A later sheet's `main`, from its text. That stays as it is, for a saved copy to start from. */
  function parsed(sheet, owner = document) {
    const holder = owner.createElement("div");
    // eslint-disable-next-line no-restricted-properties -- It is the file's own markup.
    holder.innerHTML = sheet.textContent;
    return holder.firstElementChild;
  }

  function findIn(page, selector) {
    return page.matches(selector) ? [page] : [...page.querySelectorAll(selector)];
  }

  /** Brings sheets in for as long as there are any, and they are wanted. */
  function bringIn(isWanted = () => true) {
    while (waiting.length && isWanted()) {
      const pages = [...parsed(waiting.shift()).children];
      document.querySelector("main").append(...pages);
      const find = (selector) => pages.flatMap((page) => findIn(page, selector));
      for (const listener of listeners) listener(find, true);
    }
    if (notice) notice.hidden = !waiting.length;
  }

  function bringInGradually() {
    const end = performance.now() + SLICE_TIME;
    bringIn(() => performance.now() < end);
    if (waiting.length) setTimeout(bringInGradually);
  }

  /** Does something that needs every sheet. Until the file has loaded, its end may be missing. */
  function withAll(action = () => {}) {
    if (document.readyState === "loading") return loaded.then(() => withAll(action));
    bringIn();
    return action();
  }

  function followLink() {
    const target = () => document.getElementById(location.hash.slice(1));
    if (!location.hash || target()) return;
    bringIn(() => !target());
    target()?.scrollIntoView();
  }

  loaded.then(() => {
    followLink();
    setTimeout(bringInGradually);
    addEventListener("hashchange", followLink);
  });
  addEventListener("beforeprint", () => withAll());
  addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    const isFind = key === "F3" || ((ctrlKey || metaKey) && /^f$/i.test(key));
    if (isFind) withAll();
  });

  return { listen, parsed, withAll };
})();
