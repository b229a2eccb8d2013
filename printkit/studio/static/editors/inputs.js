// The input for one value, and for a list of them.

import { element } from "../elements.js";
import { button, growing, iconButton, newId } from "./dom.js";
import { drawMarkdown } from "./markdown.js";
import { drawFile, drawPicture } from "./pickers.js";
import { drawPicks } from "./picks.js";

const FULL_COLOR = /^#[0-9a-f]{6}$/i;

function text({ control, value, set, attributes, choices }) {
  // For numbers too: a number input changes under the wheel, and drops what it cannot read.
  const input = element("input", { type: "text", ...attributes });
  if (value.includes("\n")) return prose({ control, value, set, attributes });
  Object.assign(input, { value, placeholder: control.usual ?? "" });
  input.addEventListener("input", () => set(input.value));
  if (!Object.keys(choices).length) return input;
  const options = Object.entries(choices).map(([each, label]) =>
    element("option", { value: each }, label),
  );
  const list = element("datalist", { id: newId() }, options);
  input.setAttribute("list", list.id);
  return element("span", { class: "suggesting" }, input, list);
}

function prose({ control, value, set, attributes }) {
  const area = element("textarea", { rows: 1, class: control.widget, ...attributes });
  Object.assign(area, { value, placeholder: control.usual ?? "" });
  area.addEventListener("input", () => set(area.value));
  return growing(area);
}

export function select({ control, value, set, attributes, choices }) {
  const usual = control.usual ?? "";
  const options = new Map(Object.entries(choices));
  if (!options.has("") && !options.has(usual)) {
    const empty = usual || (control.required || control.many ? "Choose…" : "None");
    options.set("", empty);
  }
  const isMeant = ([each, label]) =>
    [each, label].some((words) => words.toLowerCase() === (value || usual).trim().toLowerCase());
  const chosen = [...options].find(isMeant)?.[0] ?? value;
  if (!options.has(chosen)) options.set(chosen, chosen);
  const sorted = [...options].sort(([a], [b]) => Number(b === "") - Number(a === ""));
  const input = element(
    "select",
    attributes,
    sorted.map(([each, label]) => element("option", { value: each }, label)),
  );
  input.value = chosen;
  input.addEventListener("change", () => set(input.value));
  return input;
}

function tick(what) {
  const { control, value, set, attributes } = what;
  if (control.choices || !["", "true", "false"].includes(value)) {
    return select({ ...what, choices: control.choices ?? { true: "Yes", false: "No" } });
  }
  const isUsual = (checked) => checked === (control.usual === "true");
  const checked = (value || control.usual) === "true";
  const input = element("input", { type: "checkbox", checked, ...attributes });
  input.addEventListener("change", () => {
    if (input.checked === checked) set(value);
    else set(isUsual(input.checked) && !value ? "" : String(input.checked));
  });
  return input;
}

function color(what) {
  const { control, set, choices } = what;
  const typed = text({ ...what, choices: {} });
  const well = element("input", {
    type: "color",
    "aria-label": `Mix a color for ${control.label}`,
  });
  const show = () => {
    const pen = document.createElement("canvas").getContext("2d");
    pen.fillStyle = typed.value || control.usual || Object.keys(choices)[0];
    if (FULL_COLOR.test(pen.fillStyle)) well.value = pen.fillStyle;
  };
  const choose = (value) => {
    set((typed.value = value));
    show();
  };
  typed.addEventListener("input", show);
  well.addEventListener("input", () => choose(well.value));
  const swatches = Object.entries(choices).map(([value, name]) => {
    const swatch = button("", () => choose(value), { "aria-label": name, title: name });
    swatch.style.background = value;
    return swatch;
  });
  show();
  const row = element("div", { class: "row" }, well, typed);
  return element("div", { class: "color" }, row, element("div", { class: "swatches" }, swatches));
}

const WIDGETS = {
  prose,
  source: prose,
  color,
  choice: select,
  switch: tick,
  markdown: (what) => drawMarkdown(what, prose(what)),
  file: (what) => drawFile(what, select),
  picture: drawPicture,
  picks: (what) => drawPicks(what, drawInput),
};

/** `attributes` go to the element that a label would be for. */
export function drawInput(form, part, control, value, set, attributes) {
  const choices = control.choices ? (form.facts.choices?.[control.key] ?? control.choices) : {};
  const draw = WIDGETS[control.widget] ?? text;
  return draw({ form, part, control, value, set, attributes, choices });
}

export function drawMany(form, part, record, control) {
  const { key, label, noun = "one" } = control;
  const values = record[key]?.length ? record[key] : [""];
  const focusing = (at) => ({
    record,
    key,
    selector: `.many li:nth-child(${at + 1}) [aria-label]`,
  });
  const splice = (at, removed, ...added) => {
    const apply = () => (record[key] = values.toSpliced(at, removed, ...added));
    form.rearrange(part, apply, focusing(Math.max(at + added.length - 1, 0)));
  };
  const items = values.map((value, at) => {
    const item = element("li");
    const set = (typed) =>
      form.edit(part, item, () => {
        values[at] = typed;
        record[key] = values;
        form.emptyReplaced(part, record, control);
      });
    const name = `${label} ${at + 1}`;
    const input = drawInput(form, part, control, value, set, { "aria-label": name });
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing || input.tagName === "SELECT") return;
      event.preventDefault();
      splice(at + 1, 0, "");
    });
    input.addEventListener("paste", (event) => {
      const lines = event.clipboardData
        .getData("text/plain")
        .trim()
        .split(/\s*\n\s*/);
      if (lines.length === 1 || values[at]) return;
      event.preventDefault();
      splice(at, 1, ...lines);
    });
    item.append(
      input,
      iconButton("close", `Remove ${name}`, () => splice(at, 1)),
    );
    return item;
  });
  const add = button(`+ Another ${noun}`, () => splice(values.length, 0, ""), { class: "quiet" });
  return element("div", { class: "many" }, element("ol", {}, items), add);
}
