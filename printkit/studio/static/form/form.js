// Draws any form from its controls, which controls.py makes of the declared fields.
//
// A `part` is one set of values with its controls: a printable's settings, or an open file.
// A `record` holds a text, a list of texts or a list of records under each control's key.

import { div, element, help, newId } from "../dom.js";
import { ask } from "../server.js";
import { fileChoice } from "./files.js";
import { beside, choice, color, prose, text, tick } from "./inputs.js";
import { problemSlot, showProblems } from "./problems.js";
import { commas, inputList, tally, ticks } from "./several.js";

const FOCUSABLE = "input:not([hidden]), select, textarea, button:enabled";
const GROUPS = ["ticks", "tally"];

const nameOf = (control) => control.ariaLabel ?? control.textContent;
export const isFilled = (value) => [value ?? []].flat().some(Boolean);

/**
 * A page extends it with:
 *   content()                 the element to draw
 *   edit(part, field, apply)  makes a change, and acts on it
 *   attempt(action, key)      runs an action, and tells the user if the server refuses it
 */
export class Form {
  /** The function that draws each kind of input. One that is not listed gets a line of text. */
  widgets = { choice, color, commas, file: fileChoice, prose, switch: tick, tally, ticks };
  /** By key, the choices that depend on other values. They replace their controls' own. */
  choices = {};
  /** The folder's files, as {name, kind, href}. */
  files = [];
  /** Each is a {text} with the {record, key} that it is about. */
  problems = [];
  /** Where links to other files open: in this tab, unless a page says otherwise. */
  linkTarget;
  /** While drawing: the {part, record, key} to bring into view. */
  wanted;
  #boxes = new Map();
  #redraws = new WeakMap();
  #openFolds = new WeakMap();

  /** `editable` are the kinds of file that have an editor. */
  constructor(root, editable) {
    this.root = root;
    this.editable = editable;
  }

  /** Draws it all anew. The focus goes to what is `wanted`, or stays where it was. */
  draw(wanted) {
    const before = [...this.root.querySelectorAll(FOCUSABLE)].indexOf(document.activeElement);
    const name = nameOf(document.activeElement);
    const panel = this.root.closest(".panel");
    const { scrollTop } = panel;
    this.wanted = wanted;
    this.#boxes = new Map();
    this.root.replaceChildren(this.content());
    this.wanted = undefined;
    this.showProblems();
    this.onDrawn();
    panel.scrollTop = scrollTop;
    const box = wanted && this.box(wanted.record, wanted.key);
    if (box) {
      const chosen = wanted.selector && box.querySelector(wanted.selector);
      (chosen || box.querySelector(FOCUSABLE))?.focus();
    } else if (before >= 0) {
      const all = [...this.root.querySelectorAll(FOCUSABLE)];
      const alike = all.filter((each) => nameOf(each) === name);
      const next = alike.length === 1 ? alike[0] : all[Math.min(before, all.length - 1)];
      next?.focus({ preventScroll: true });
    }
  }

  // For a page to act on.
  onDrawn() {}
  onNewProblem() {}

  async onFileChosen() {
    this.draw();
  }

  async listFiles() {
    this.files = (await ask("edit/files")).files;
  }

  /** Puts the problems beside their values, and returns those that have no place on show. */
  showProblems() {
    return showProblems(this);
  }

  /** The element of a record's value or, with no key, of the record. */
  box(record, key) {
    return this.#boxes.get(record)?.get(key);
  }

  keepBox(record, key, box) {
    if (!this.#boxes.has(record)) this.#boxes.set(record, new Map());
    this.#boxes.get(record).set(key, box);
    return box;
  }

  /** Draws one value's field anew, if it is on show. */
  redraw(record, key) {
    const box = this.box(record, key);
    box?.replaceWith(this.#redraws.get(box)());
  }

  /** Adds, moves or removes something, and draws the form anew. */
  rearrange(part, apply, wanted) {
    this.edit(part, null, apply);
    this.draw(wanted && { part, ...wanted });
  }

  /** Sets a value, and empties those that it replaces. Call it within an edit. */
  set(record, control, value) {
    record[control.key] = value;
    for (const key of isFilled(value) ? (control.replaces ?? []) : []) {
      if (!isFilled(record[key])) continue;
      delete record[key];
      this.redraw(record, key);
    }
  }

  /** The fields that show at once, and then each fold. */
  fields(part, record, controls) {
    // A value that prints is never out of sight, unless its fold has a heading to find it by.
    const isFolded = (each) => each.folded && (each.group || !isFilled(record[each.key]));
    const folded = controls.filter(isFolded);
    const fold = (group) => {
      const own = folded.filter((each) => each.group === group);
      return this.#fold(part, record, group, own);
    };
    return [
      ...controls.filter((each) => !isFolded(each)).map((each) => this.field(part, record, each)),
      ...[...new Set(folded.map((each) => each.group))].map(fold),
    ];
  }

  isWanted(record, control) {
    return this.wanted?.record === record && this.wanted.key === control.key;
  }

  #fold(part, record, heading, controls) {
    const opened = this.#openFolds.get(record) ?? new Map();
    this.#openFolds.set(record, opened);
    const open = opened.get(heading) || controls.some((each) => this.isWanted(record, each));
    const ontoggle = ({ target }) => opened.set(heading, target.open);
    const labels = help(controls.map((each) => each.label).join(", "));
    const summary = element("summary", {}, heading ?? ["More ", labels]);
    const fields = controls.map((each) => this.field(part, record, each));
    const attributes = { class: heading ? "fold headed" : "fold", open, ontoggle };
    return element("details", attributes, summary, div("fields", fields));
  }

  /** The bare input for a value. `attributes` go to the element that a label would be for. */
  input(part, control, value, set, attributes) {
    const choices = control.choices ? (this.choices[control.key] ?? control.choices) : {};
    const draw = this.widgets[control.widget] ?? text;
    return draw({ form: this, part, control, value, set, attributes, choices });
  }

  /** A value's input with its label, its help and room for its problems. */
  field(part, record, control) {
    const { key, label, widget } = control;
    const isGroup = control.many || GROUPS.includes(widget);
    const hint = control.help && element("p", { class: "help", id: newId() }, control.help);
    const attributes = { id: newId(), "aria-describedby": hint?.id };
    const box = isGroup ? element("fieldset", attributes) : element("div");
    box.className = control.short ? "field short" : "field";
    Object.assign(box.dataset, { name: key, widget });
    const set = (value) => this.edit(part, box, () => this.set(record, control, value));
    const input = control.many
      ? inputList(this, part, record, control)
      : this.input(part, control, record[key] ?? "", set, attributes);
    if (isGroup) box.append(element("legend", {}, label), input);
    else if (input.type === "checkbox") box.append(beside(input, label));
    else box.append(element("label", { for: attributes.id }, label), input);
    box.append(problemSlot(), hint ?? "");
    this.#redraws.set(box, () => this.field(part, record, control));
    return this.keepBox(record, key, box);
  }
}
