"use strict";
/* global Arrivals */

// A file of many sheets has a list that leads to each, and first to any panel with a title.
addEventListener("ready", () => {
  const LEAST_SHEETS = 4;
  const list = document.querySelector(".go-to");
  const TITLED = ".page[aria-label]";
  const titles = new Set([...document.querySelectorAll(TITLED)].map((page) => page.ariaLabel));
  if (!list || titles.size < LEAST_SHEETS) return;
  const panel = () => document.querySelector("details.play-panel");
  if (panel()) {
    const option = list.appendChild(new Option("", "panel"));
    const retitle = () => (option.text = panel()?.firstChild.textContent ?? "");
    for (const type of ["pointerdown", "focus"]) list.addEventListener(type, retitle);
    retitle();
  }
  const pages = [];
  Arrivals.listen((find) => {
    for (const page of find(TITLED)) {
      list.add(new Option(page.ariaLabel, pages.length));
      pages.push(page);
    }
  });
  list.hidden = false;
  // In the bar it covers nothing. A file with no blanks has no bar.
  document.querySelector("#play-bar:not([hidden]) #play-buttons")?.before(list);
  list.addEventListener("change", () => {
    const target = pages[list.value] ?? panel();
    if (target?.matches("details")) target.open = true;
    target?.scrollIntoView();
    list.selectedIndex = 0;
  });
});

// What is to be read before playing gets a copy ahead of its sheet's turns, which a phone shows.
Arrivals.listen((find) => find(".leads").forEach(copyAhead));

function copyAhead(lead) {
  let page = lead.closest(".page");
  while (page && !page.querySelector(".pickable")) page = page.previousElementSibling;
  const turns = page?.querySelector(".pickable");
  if (!turns) return;
  const copy = lead.cloneNode(true);
  copy.classList.replace("leads", "leading");
  for (const each of copy.querySelectorAll("[id]")) each.removeAttribute("id");
  turns.before(copy);
  lead.classList.add("led");
}
