// Draws a form from its controls (editors/controls.py), and keeps track of where each value is.

import { element } from "../elements.js";
import { button, newId } from "./dom.js";
import { drawGrid } from "./grid.js";
import { drawInput, drawMany } from "./inputs.js";
import { drawLinked, drawPart, moveToFile } from "./linked.js";
import { drawList } from "./list.js";

export const UNKNOWN = "?";
const FOCUSABLE = "input:not([hidden]), select, textarea, button:enabled";

const nameOf = (control) => control.ariaLabel ?? control.textContent;
const isFilled = (value) => [value ?? []].flat().some(Boolean);

export class Form {
  /** What the server worked out from the values: `meters`, and `choices` by key. */
  facts = {};
  /** The folder's files, as {name, kind}. */
  files = [];
  /** While drawing: the {part, record, key} to bring into view. */
  wanted;
  #root;
  #boxes = new Map();
  #opened = new WeakMap();
  #controls = new WeakMap();

  /** `editor` has `work`, `probe`, `changed()`, `drawn()`, `say()` and `attempt()`. */
  constructor(root, editor) {
    this.#root = root;
    this.editor = editor;
  }

  /** Draws it all anew. The focus goes to what is `wanted`, or stays where it was. */
  draw(wanted) {
    const before = [...this.#root.querySelectorAll(FOCUSABLE)].indexOf(document.activeElement);
    const name = nameOf(document.activeElement);
    const panel = this.#root.closest(".panel");
    const { scrollTop } = panel;
    this.wanted = wanted;
    this.#boxes = new Map();
    this.#root.replaceChildren(drawPart(this, this.editor.work.main));
    this.wanted = undefined;
    this.editor.drawn();
    panel.scrollTop = scrollTop;
    const box = wanted && this.box(wanted.record, wanted.key);
    if (box) {
      const chosen = wanted.selector && box.querySelector(wanted.selector);
      (chosen || box.querySelector(FOCUSABLE))?.focus();
    } else if (before >= 0) {
      const all = [...this.#root.querySelectorAll(FOCUSABLE)];
      const alike = all.filter((each) => nameOf(each) === name);
      const next = alike.length === 1 ? alike[0] : all[Math.min(before, all.length - 1)];
      next?.focus({ preventScroll: true });
    }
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

  /** What this tab remembers of the form, such as which of its tabs is open. */
  remembered(name, value) {
    const key = JSON.stringify([location.pathname, name]);
    if (value !== undefined) sessionStorage.setItem(key, value);
    return sessionStorage.getItem(key);
  }

  /** Something was typed or chosen. */
  edit(part, field, apply) {
    this.editor.work.change(part, apply, field);
    this.editor.changed();
  }

  /** Empties the values whose place a control has just taken. */
  emptyReplaced(part, record, control) {
    for (const key of control.replaces ?? []) {
      if (!isFilled(record[key]) || !isFilled(record[control.key])) continue;
      delete record[key];
      const other = this.#controls.get(record).find((each) => each.key === key);
      this.box(record, key).replaceWith(this.field(part, record, other));
    }
  }

  /** Something was added, moved or removed. */
  rearrange(part, apply, wanted) {
    this.editor.work.change(part, apply);
    this.draw(wanted && { part, ...wanted });
    this.editor.changed();
  }

  /** A record's controls, under tabs if they have any. */
  record(part, record, controls) {
    this.#controls.set(record, controls);
    const starts = controls.filter((control) => control.tab);
    if (!starts.length) return this.#fields(part, record, controls);
    const groups = starts.map((start, at) => {
      const end = starts[at + 1] ? controls.indexOf(starts[at + 1]) : undefined;
      return controls.slice(controls.indexOf(start), end);
    });
    const wanted = groups.find((group) => group.some((each) => this.#holdsWanted(record, each)));
    const current =
      this.remembered("tab", wanted?.[0].tab) ?? (location.hash.slice(1) || starts[0].tab);
    const tabs = starts.map(({ tab }) => {
      const choose = () => {
        this.remembered("tab", tab);
        this.draw();
      };
      return button(tab, choose, { "aria-pressed": String(tab === current) });
    });
    const group = groups.find(([start]) => start.tab === current) ?? groups[0];
    const bar = element("div", { class: "tabs", role: "group", "aria-label": "Parts" }, tabs);
    return element("div", {}, bar, this.#fields(part, record, group));
  }

  #holdsWanted(record, control) {
    if (!this.wanted) return false;
    if (control.opens && this.wanted.part !== this.editor.work.main) {
      return this.editor.linkedName(record, control) === this.wanted.part.name;
    }
    return this.wanted.record === record && this.wanted.key === control.key;
  }

  #fields(part, record, controls) {
    const shown = controls.filter(
      (each) => !each.unless || !isFilled(record[each.unless]) || isFilled(record[each.key]),
    );
    const isBlock = (control) => ["list", "grid"].includes(control.widget);
    // What prints is never out of sight.
    const isFolded = (control) => control.folded && !isFilled(record[control.key]);
    const draw = (control) => this.field(part, record, control);
    const unknown = Object.keys(record).filter(
      (key) => key.startsWith(UNKNOWN) && !controls.some((each) => each.key === key),
    );
    return element(
      "div",
      { class: "fields" },
      shown.filter((each) => !isBlock(each) && !isFolded(each)).map(draw),
      unknown.map((key) => this.#unknown(part, record, key)),
      this.#fold(part, record, shown.filter(isFolded)),
      shown.filter(isBlock).map(draw),
    );
  }

  #fold(part, record, controls) {
    if (!controls.length) return null;
    const open =
      this.#opened.get(record) || controls.some((each) => this.#holdsWanted(record, each));
    const labels = controls.map((each) => each.label).join(", ");
    return element(
      "details",
      { class: "fold", open, ontoggle: ({ target }) => this.#opened.set(record, target.open) },
      element("summary", {}, "More ", element("span", { class: "help" }, labels)),
      element(
        "div",
        { class: "fields" },
        controls.map((each) => this.field(part, record, each)),
      ),
    );
  }

  #unknown(part, record, key) {
    const remove = () => this.rearrange(part, () => delete record[key]);
    const name = key.slice(UNKNOWN.length);
    const row = element(
      "div",
      { class: "row unknown" },
      element("span", {}, element("strong", {}, `${name}: `), record[key]),
      button("Remove", remove, { class: "quiet", "aria-label": `Remove ${name}` }),
    );
    return this.keepBox(record, key, element("div", { class: "field" }, row));
  }

  /** A control with its label and help. */
  field(part, record, control) {
    const { key, widget } = control;
    if (widget === "list") return this.keepBox(record, key, drawList(this, part, control));
    if (widget === "grid") return this.keepBox(record, key, drawGrid(this, part, control));
    const id = newId();
    const help = control.help && element("p", { class: "help", id: newId() }, control.help);
    const box = element(control.many ? "fieldset" : "div", {
      class: "field",
      "data-label": control.label,
    });
    box.classList.toggle("short", Boolean(control.short));
    if (control.many) {
      box.append(element("legend", {}, control.label), drawMany(this, part, record, control));
    } else {
      const set = (value) =>
        this.edit(part, box, () => {
          record[key] = value;
          this.emptyReplaced(part, record, control);
        });
      const attributes = { id, "aria-describedby": help && help.id };
      const input = drawInput(this, part, control, record[key] ?? "", set, attributes);
      const label = element("label", { for: id }, control.label);
      if (input.type === "checkbox") {
        label.prepend(input);
        label.className = "tick";
        box.append(label);
      } else box.append(label, input);
    }
    if (help) box.append(help);
    if (control.unless) box.append(moveToFile(this, part, record, control));
    this.keepBox(record, key, box);
    return control.opens ? drawLinked(this, record, control, box) : box;
  }
}
