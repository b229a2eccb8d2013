// A cell of upgrades, tokens or purchases, which is filled in from a dialog.
// The server says what there is to pick, and how each pick is spelled.

import { button, element, help, newId, openDialog, problemElement } from "../dom.js";

// In a color's name, these would start another purchase.
const SEPARATORS = /\s*[,;+|\n]\s*/g;

function spelled(offers, between) {
  return offers
    .filter(([, value]) => value.trim() && value !== "false")
    .map(([{ key }, value]) => key.replace("{}", () => value.replace(SEPARATORS, " ").trim()))
    .join(between);
}

/** Resolves to the cell's new text, or to undefined. */
async function choose({ form, part, control, value, attributes }, problem) {
  const cell = { table: part.kind, key: control.key, text: value };
  const { offers, between, trouble } = await form.editor.work.send("edit/picks", cell);
  const before = spelled(offers, between);
  const rows = offers.map((offer) => {
    const [each, picked] = offer;
    const id = newId();
    const input = form.input(part, each, picked, (now) => (offer[1] = now), { id });
    const label = element("label", { for: id }, each.label, help(each.help));
    return element("li", { class: "row" }, label, input);
  });
  const isConfirmed = await openDialog(attributes["aria-label"], (answer) => [
    (trouble || problem) && problemElement({ text: trouble || problem }),
    element("ul", { class: "offers" }, rows),
    button("Done", () => answer(true), { class: "primary" }),
  ]);
  const after = spelled(offers, between);
  return isConfirmed && (trouble || after !== before) ? after : undefined;
}

export function picks(what) {
  const { form, value, set, attributes } = what;
  const open = async () => {
    const problem = document.getElementById(opener.getAttribute("aria-describedby"));
    const text = await choose(what, problem?.textContent);
    if (text === undefined) return;
    set(text);
    form.draw();
  };
  const words = value || "Pick…";
  const opener = button(words, () => form.attempt(open), {
    class: value ? "picks" : "picks help",
    "aria-label": `${attributes["aria-label"]}: ${words}`,
  });
  return opener;
}
