// Shows problems beside the values that they are about.

import { element, problemElement } from "../dom.js";

const MOST_SHOWN = 5;
const INPUT = ":is(input, select, textarea, button.picks):not(.ticks *)";

/** Where a field, a card or a whole part shows its problems. */
export const problemSlot = () => element("div", { class: "problems", "aria-live": "polite" });

/** Has a slot show these problems, and tells whether that changed it. */
export function fillSlot(slot, problems) {
  const lines = problems.slice(0, MOST_SHOWN).map(problemElement);
  if (problems.length > MOST_SHOWN) {
    lines.push(problemElement({ text: `And ${problems.length - MOST_SHOWN} more.` }));
  }
  // A screen reader would say the same problem again at each key.
  if (lines.map((line) => line.textContent).join("") === slot.textContent) return false;
  slot.replaceChildren(...lines);
  return true;
}

// A table's row has its problems in a row below it.
function slotOf(box) {
  const row = box.closest("tr");
  if (!row) return box.querySelector(":scope > .problems");
  if (!row.nextElementSibling?.matches(".trouble")) {
    const cell = element("td", { colspan: row.cells.length }, problemSlot());
    row.after(element("tr", { class: "trouble" }, cell));
  }
  return row.nextElementSibling.querySelector(".problems");
}

// An input is described by its problem's message while it has one, and else by its help.
function describe(input, message) {
  const help = input.closest(".field")?.querySelector(":scope > .help");
  input.setAttribute("aria-describedby", (message ?? help)?.id ?? "");
  input.toggleAttribute("data-wrong", Boolean(message));
  if (input.matches(INPUT)) input.ariaInvalid = message ? "true" : null;
}

/** Shows a form's problems, and returns those that have no place on show. */
export function showProblems(form) {
  const slots = form.root.querySelectorAll(".problems:not(.probe *)");
  const bySlot = new Map([...slots].map((slot) => [slot, []]));
  const unplaced = [];
  for (const problem of form.problems) {
    const { record, key, label, text } = problem;
    const own = key === undefined ? undefined : form.box(record, key);
    const box = own ?? form.box(record);
    if (!box) {
      unplaced.push(problem);
      continue;
    }
    const slot = slotOf(box);
    const isClear = !label || (own && !own.closest("tr"));
    const placed = { ...problem, own, text: isClear ? text : `${label}: ${text}` };
    bySlot.set(slot, [...(bySlot.get(slot) ?? []), placed]);
  }
  for (const input of form.root.querySelectorAll("[data-wrong]")) describe(input);
  for (const [slot, problems] of bySlot) {
    const isNew = fillSlot(slot, problems);
    if (!problems.length) slot.closest(".trouble")?.remove();
    problems.forEach(({ own }, at) => {
      if (own) describe(own.querySelector(INPUT) ?? own, slot.children[at] ?? slot.lastChild);
    });
    if (!isNew || !problems.length) continue;
    for (let fold = slot; (fold = fold.parentElement?.closest("details")); ) fold.open = true;
    form.onNewProblem(slot);
  }
  return unplaced;
}
