// The inputs for one value. Each takes {form, part, control, value, set, attributes, choices}.

import { button, div, element, newId, options, row } from "../dom.js";

const FULL_COLOR = /^#[0-9a-f]{6}$/i;
const ANOTHER = "…";

/** A small input with its words to the right. */
export const beside = (input, words) => element("label", { class: "tick" }, input, words);

function typedInto(input, { control, value, set }) {
  Object.assign(input, { value, placeholder: control.usual ?? "" });
  input.addEventListener("input", () => set(input.value));
  return input;
}

/** For numbers too: a number input changes under the wheel, and drops what it cannot read. */
export function text(what) {
  const { control, value, attributes, choices } = what;
  if (value.includes("\n")) return prose(what);
  const inputmode = control.limits?.[0] >= 0 && "numeric";
  const input = typedInto(element("input", { type: "text", inputmode, ...attributes }), what);
  if (!Object.keys(choices).length) return input;
  const list = element("datalist", { id: newId() }, options(Object.entries(choices)));
  input.setAttribute("list", list.id);
  return element("span", { class: "suggesting" }, input, list);
}

/** A text area that grows with its text. */
export function prose(what) {
  const area = element("textarea", { rows: 1, class: what.control.widget, ...what.attributes });
  const fit = () => {
    if (!area.offsetParent) return;
    area.style.height = "auto";
    const borders = area.offsetHeight - area.clientHeight;
    area.style.height = `${area.scrollHeight + borders}px`;
  };
  if (!CSS.supports("field-sizing", "content")) {
    for (const event of ["input", "focus"]) area.addEventListener(event, fit);
    requestAnimationFrame(fit);
  }
  return typedInto(area, what);
}

/** A value that is none of the choices is shown too, so that its problem makes sense. */
export function select({ control, value, set, attributes, choices }) {
  const pairs = [...(control.empty ? [["", control.empty]] : []), ...Object.entries(choices)];
  const meant = (value || control.usual || "").trim();
  const isAlike = (words) => words.toLowerCase() === meant.toLowerCase();
  const found = pairs.find(([each]) => each === meant) ?? pairs.find((pair) => pair.some(isAlike));
  const chosen = found?.[0] ?? value;
  if (!pairs.some(([each]) => each === chosen)) pairs.push([chosen, chosen]);
  const onchange = ({ target }) => set(target.value);
  return element("select", { ...attributes, onchange }, options(pairs, chosen));
}

/** A select and, where the choices are only suggestions, a box to type another. */
export function choice(what) {
  const { control, value, set, choices } = what;
  if (!control.takes_others) return select(what);
  const isOther = Boolean(value) && !Object.hasOwn(choices, value);
  const label = `Another ${control.label.toLowerCase()}`;
  const other = element("input", { class: "other", "aria-label": label, hidden: !isOther });
  typedInto(other, { control: {}, value: isOther ? value : "", set });
  const chooser = select({
    ...what,
    value: isOther ? ANOTHER : value,
    choices: { ...choices, [ANOTHER]: "Another…" },
    set(chosen) {
      other.hidden = chosen !== ANOTHER;
      set(other.hidden ? chosen : other.value);
    },
  });
  const hint = !control.help && element("p", { class: "help for-other" }, control.full_help);
  return div("or-other", row(chooser, other), hint);
}

/** A checkbox, or a select where there is more to say than yes or no. */
export function tick(what) {
  const { control, value, set, attributes } = what;
  if (control.choices || !["", "true", "false"].includes(value)) {
    const choices = control.choices ?? { true: "Yes", false: "No" };
    return select({ ...what, control: { empty: "None", ...control }, choices });
  }
  const checked = (value || control.usual) === "true";
  // Ticked back, it is as it was: perhaps left out.
  const onchange = ({ target }) => set(target.checked === checked ? value : String(target.checked));
  return element("input", { type: "checkbox", checked, onchange, ...attributes });
}

/** A color to type, to mix, or to pick from swatches. */
export function color(what) {
  const { control, set, choices } = what;
  const typed = text({ ...what, choices: {} });
  const label = `Mix a color for ${control.label}`;
  const well = element("input", { type: "color", "aria-label": label });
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
  return div("color", row(well, typed), div("swatches row wrap", swatches));
}
