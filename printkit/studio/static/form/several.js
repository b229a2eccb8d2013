// The inputs for a list of texts.

import { div, element, iconButton, smallButton } from "../dom.js";
import { beside, text } from "./inputs.js";

/** One line, with commas between the texts. */
export function commas(what) {
  const items = (typed) => typed.split(",").map((item) => item.trim());
  const set = (typed) => what.set(items(typed).filter(Boolean));
  return text({ ...what, value: [...what.value].join(", "), set });
}

// An input for each choice, and for any other id that is chosen, so that it can be taken back.
function inputForEach({ control, choices, set }, chosen, draw, read) {
  const ids = [...new Set([...Object.keys(choices), ...chosen])];
  const inputs = ids.map(draw);
  const oninput = () => set(inputs.map(read).filter(Boolean));
  const labels = ids.map((id, at) => beside(inputs[at], choices[id] ?? id));
  return element("div", { class: control.widget, oninput }, labels);
}

/** A checkbox for each choice, or a radio button where only one may be chosen. */
export function ticks(what) {
  const { control, value: chosen } = what;
  const type = control.takes_one ? "radio" : "checkbox";
  const draw = (value) =>
    element("input", { type, name: control.key, value, checked: [...chosen].includes(value) });
  return inputForEach(what, chosen, draw, (input) => input.checked && input.value);
}

/** A number for each choice, which gives texts such as track=1. */
export function tally(what) {
  const counts = new Map([...what.value].map((each) => each.split("=")));
  const draw = (name) =>
    element("input", { name, value: counts.get(name), inputmode: "numeric", placeholder: "0" });
  const read = ({ name, value }) => value.trim() && `${name}=${value.trim()}`;
  return inputForEach(what, counts.keys(), draw, read);
}

/** The control's own input once for each text. Enter adds one, as does each line of a paste. */
export function inputList(form, part, record, control) {
  const { key, label, noun = "one" } = control;
  const values = record[key]?.length ? record[key] : [""];
  const splice = (at, removed, ...added) => {
    const apply = () => (record[key] = values.toSpliced(at, removed, ...added));
    const selector = `.many li:nth-child(${Math.max(at + added.length, 1)}) [aria-label]`;
    form.rearrange(part, apply, { record, key, selector });
  };
  const items = values.map((value, at) => {
    const set = (typed) =>
      form.edit(part, item, () => {
        values[at] = typed;
        form.set(record, control, values);
      });
    const name = `${label} ${at + 1}`;
    const input = form.input(part, control, value, set, { "aria-label": name });
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing || input.tagName === "SELECT") return;
      event.preventDefault();
      splice(at + 1, 0, "");
    });
    input.addEventListener("paste", (event) => {
      const pasted = event.clipboardData.getData("text/plain");
      const lines = pasted.trim().split(/\s*\n\s*/);
      if (lines.length === 1 || values[at]) return;
      event.preventDefault();
      splice(at, 1, ...lines);
    });
    const remover = iconButton("close", `Remove ${name}`, () => splice(at, 1));
    const item = element("li", { class: "row" }, input, remover);
    return item;
  });
  const add = smallButton(`+ Another ${noun}`, () => splice(values.length, 0, ""));
  return div("many", element("ol", {}, items), add);
}
