"use strict";
/* global Arrivals */
/* exported originalPage */

/**
 * The file as it was before any script changed it, for a saved copy to start from.
 * This script's name makes it run before any that does. Only scripts, the fonts and a long run's
 * later sheets follow it.
 */
const originalPage = (() => {
  const soFar = document.documentElement.outerHTML;
  const last = document.currentScript;
  return () => {
    const page = new DOMParser().parseFromString(soFar, "text/html");
    for (let each = last.nextElementSibling; each; each = each.nextElementSibling) {
      if (each.matches("script, style")) page.body.append(page.importNode(each, true));
      if (each.matches(".later-sheet")) {
        const sheet = page.body.appendChild(page.importNode(each));
        sheet.append(Arrivals.parsed(each, page));
      }
    }
    return page;
  };
})();
