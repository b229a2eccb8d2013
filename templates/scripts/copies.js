"use strict";
/* global Fields, Store, originalPage */
/* exported Copies */

/** Saved copies: the same file, with a game in it. */
const Copies = (() => {
  const ELEMENT = "saved-game";
  const BODY_END = /(?=<\/body><\/html>$)/;
  const TIME_TO_DOWNLOAD = 60_000;
  const isText = (value) => typeof value === "string";

  /** The `game` that this file came with, or the `trouble` with it. */
  function read(data) {
    const json = document.getElementById(ELEMENT).textContent;
    if (!json) return { game: null };
    try {
      const game = JSON.parse(json);
      if (game.format > Store.FORMAT) return { trouble: "newer-copy" };
      const ids = new Set(Object.values(data.sheets).flatMap(({ id, former }) => [id, former]));
      const fits = ([id, entries]) => ids.has(id) && Object.values(entries).every(isText);
      const isLabelled = game.format === Store.FORMAT && isText(game.copy);
      if (isLabelled && Object.entries(game.sheets).every(fits)) return { game };
    } catch {
      // Reported below, as a game of the wrong shape is.
    }
    return { trouble: "damaged-copy" };
  }

  function fileName() {
    const now = new Date();
    const local = new Date(now - now.getTimezoneOffset() * 60_000).toISOString();
    const stamp = local.slice(0, "YYYY-MM-DDTHH:MM".length).replace(/\D/g, "-");
    return `${document.title.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")}-${stamp}.html`;
  }

  /**
   * The page's markup in parts, with the later sheets taken out of it. Browsers from before 2025
   * leave "<" as it is in an attribute, where a user's text could end such a sheet's element.
   */
  function markupOf(page) {
    const later = [...page.querySelectorAll(".later-sheet")].map((sheet) => {
      sheet.remove();
      return sheet.outerHTML.replace(/<(?=\/noscript(?!>$))/gi, "&lt;");
    });
    const [start, end] = page.documentElement.outerHTML.split(BODY_END);
    return ["<!DOCTYPE html>\n", start, ...later, end];
  }

  function save(game, fields) {
    const page = originalPage();
    const copied = new Fields();
    copied.add((selector) => [...page.querySelectorAll(selector)]);
    for (const name of copied.names) {
      const text = fields.text(name);
      if (text !== copied.text(name)) copied.bake(name, text);
    }
    page.getElementById(ELEMENT).textContent = JSON.stringify(game).replaceAll("<", "\\u003c");
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob(markupOf(page), { type: "text/html" }));
    link.download = fileName();
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), TIME_TO_DOWNLOAD);
  }

  return { read, save };
})();
