"use strict";

/** Draws the line through a route's picked stops, and leads the keyboard from stop to stop. */
(() => {
  const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
  const stopsIn = (element) => [...element.querySelectorAll(".stop input")];
  const isOpen = (stop) => !stop.ariaDisabled && !stop.checked;

  function drawLine(route) {
    const stops = stopsIn(route);
    for (const line of route.querySelectorAll(".driven")) {
      const signs = [...line.parentElement.querySelectorAll(".sign")];
      const picked = signs.filter((_, at) => stops[at].checked);
      line.setAttribute("points", picked.map((sign) => sign.dataset.middle).join(" "));
    }
  }

  document.addEventListener("input", ({ target }) => {
    if (target.matches(".stop input")) drawLine(target.closest(".route"));
  });

  // An arrow key would pick the stop that it moves to, and so give its result away.
  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (!target.matches(".stop input") || !(key in STEPS || key === "Enter")) return;
    event.preventDefault();
    const row = stopsIn(target.closest("[role=radiogroup]"));
    if (key === "Enter") target.click();
    else row.at((row.indexOf(target) + STEPS[key]) % row.length).focus();
  });

  // After a pick, the keyboard goes on to the next stop that is open.
  document.addEventListener("change", ({ target }) => {
    if (!target.matches(".stop input:focus-visible")) return;
    const stops = stopsIn(document);
    const next = stops.slice(stops.indexOf(target)).find(isOpen);
    if (next?.name.split("/")[0] === target.name.split("/")[0]) next.focus();
  });
})();
