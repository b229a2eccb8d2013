"use strict";
/* global Arrivals, Copies, Game, Store */

/** Starts the game, once every other script listens, and works the bar in controls.html. */
addEventListener("ready", () => {
  const FLASH_TIME = 1200;
  const element = (id) => document.getElementById(`play-${id}`);
  const data = JSON.parse(element("data").textContent);
  const playable = Object.keys(data.sheets);
  // A bare sheet has no blanks here, but may have entries from another paper or release.
  Object.assign(data.sheets, data.bare);
  element("bar").hidden = !playable.length;

  // Long words make the bar taller, and what sticks under it moves down.
  new ResizeObserver(([{ target }]) => {
    const root = document.documentElement;
    const known = parseFloat(getComputedStyle(root).getPropertyValue("--under-bar"));
    const height = target.offsetHeight;
    if (height !== known) root.style.setProperty("--under-bar", `${height}px`);
  }).observe(element("bar"));

  function tell(troubles) {
    element("bar").classList.toggle("troubled", troubles.size > 0);
    for (const message of element("bar").querySelectorAll("[data-when]")) {
      const { when } = message.dataset;
      message.hidden = when === "all-is-well" ? troubles.size > 0 : !troubles.has(when);
    }
  }

  const saved = Copies.read(data);
  if (saved.trouble) {
    element("buttons").hidden = true;
    tell(new Set([saved.trouble]));
    return;
  }

  const game = new Game(data, saved.game);
  let isCopied = false;
  function update() {
    isCopied = false;
    if (game.store.entries.size) element("bar").hidden = false;
    tell(game.store.troubles);
    element("undo").disabled = !game.store.canUndo;
  }
  game.addEventListener("change", update);
  update();

  let lastFocused = null;
  document.querySelector("main").addEventListener("focusin", ({ target }) => {
    if (target.name) lastFocused = target;
  });

  /** How much of an element's height shows under the bar. */
  function heightInView(each) {
    const { top, bottom } = each.getBoundingClientRect();
    const barBottom = Math.max(element("bar").getBoundingClientRect().bottom, 0);
    return Math.min(bottom, innerHeight) - Math.max(top, barBottom);
  }

  /** The sheet of the blank last used, if that shows, or else of the page that shows most. */
  function sheetInView() {
    if (lastFocused && heightInView(lastFocused) > 0) return Store.sheetOf(lastFocused.name);
    const pages = [...document.querySelectorAll("main .page")];
    const page = pages.reduce((best, each) =>
      heightInView(each) > heightInView(best) ? each : best,
    );
    return Store.sheetOf(page.querySelector("[name]")?.name ?? "");
  }

  /** Shows the player where a step was taken back, which may be far from the bar. */
  function pointOut(inputs) {
    const places = inputs.map((input) => input.closest(".blank, .ticks, tr, .doodle") ?? input);
    const place = places.find((each) => each.getClientRects().length);
    if (!place) return;
    const { top, bottom } = place.getBoundingClientRect();
    const isInView = top >= element("bar").getBoundingClientRect().bottom && bottom <= innerHeight;
    if (!isInView) place.scrollIntoView({ block: "center" });
    place.animate({ outline: ["3px solid var(--accent)", "3px solid transparent"] }, FLASH_TIME);
  }

  let inView = null;
  const actions = {
    save() {
      Arrivals.withAll(() => {
        Copies.save(game.store.saved(), game.fields);
        isCopied = true;
      });
    },
    "start-over"() {
      inView = sheetInView();
      element("sheet-title").textContent = data.sheets[inView]?.title;
      element("clear-sheet").hidden = playable.length === 1 || !game.canClearAlone(inView);
      element("question").showModal();
    },
    "clear-sheet": () => game.startOver([inView]),
    "clear-all": () => game.startOver(Object.keys(data.sheets)),
    undo: () => pointOut(game.undo()),
  };
  for (const [id, action] of Object.entries(actions)) element(id).addEventListener("click", action);
  element("question").addEventListener("click", ({ target }) => {
    if (target.closest("button")) element("question").close();
  });
  addEventListener("beforeunload", (event) => {
    if (game.store.hasUnsaved && !isCopied) event.preventDefault();
  });
});
