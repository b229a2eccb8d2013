// An editor's form. To a plain form it adds tabs, lists, grids, and files that open inside it.

import { button, div, element, smallButton, tabs, tile } from "../dom.js";
import { findFile, fromTop, uploadFirst } from "../form/files.js";
import { Form, isFilled } from "../form/form.js";
import { prose } from "../form/inputs.js";
import { problemSlot } from "../form/problems.js";
import { post } from "../server.js";
import { drawCards } from "./cards.js";
import { picks } from "./cell-picks.js";
import { drawGrid } from "./grid.js";
import { markdown } from "./markdown.js";
import { picture } from "./pictures.js";

/** Starts the key of a value that no control asks for. */
export const UNKNOWN = "?";
const BLOCKS = { list: drawCards, grid: drawGrid };

const paragraph = (words) => element("p", {}, words);

export class EditorForm extends Form {
  widgets = { ...this.widgets, source: prose, markdown, picture, picks };
  linkTarget = "_blank";

  constructor(root, editable, editor) {
    super(root, editable);
    this.editor = editor;
  }

  content() {
    return this.#part(this.editor.work.main);
  }

  edit(part, field, apply) {
    this.editor.work.change(part, apply, field);
    this.editor.changed();
  }

  attempt(action) {
    return this.editor.attempt(action);
  }

  onDrawn() {
    this.editor.odds?.showOnCards();
    this.editor.showState();
  }

  async onFileChosen() {
    await this.editor.openInnerFiles();
    this.draw();
  }

  /** What this browser tab remembers of the form, such as which of its tabs is open. */
  remembered(name, value) {
    const key = JSON.stringify([location.pathname, name]);
    if (value !== undefined) sessionStorage.setItem(key, value);
    return sessionStorage.getItem(key);
  }

  /** The name of the file that opens under a control, from the studio's folder. */
  innerName(record, control) {
    return record[control.key]?.trim() && fromTop(this.editor.work.main, record[control.key]);
  }

  isWanted(record, control) {
    if (control.opens && this.wanted && this.wanted.part !== this.editor.work.main) {
      return this.innerName(record, control) === this.wanted.part.name;
    }
    return super.isWanted(record, control);
  }

  /** A record's controls, under tabs if they have any. */
  record(part, record, controls) {
    const names = [...new Set(controls.map((control) => control.tab))].filter(Boolean);
    if (!names.length) return this.#fields(part, record, controls);
    const wanted = controls.find((control) => this.isWanted(record, control));
    const asked = this.remembered("tab", wanted?.tab) ?? location.hash.slice(1);
    const current = names.includes(asked) ? asked : names[0];
    const pairs = names.map((name) => [name, name]);
    const bar = tabs("Parts", pairs, current, (name) => {
      this.remembered("tab", name);
      this.draw();
    });
    const shown = controls.filter((control) => control.tab === current);
    return element("div", {}, bar, this.#fields(part, record, shown));
  }

  #fields(part, record, controls) {
    const isShown = ({ key, unless }) => !isFilled(record[unless]) || isFilled(record[key]);
    const plain = controls.filter((each) => !BLOCKS[each.widget] && isShown(each));
    const isAsked = (key) => controls.some((each) => each.key === key);
    const unknown = Object.keys(record).filter((key) => key.startsWith(UNKNOWN) && !isAsked(key));
    const blocks = controls.filter((each) => BLOCKS[each.widget]);
    const draw = (block) => BLOCKS[block.widget](this, part, block, record);
    return div(
      "fields",
      this.fields(part, record, plain),
      unknown.map((key) => this.#unknown(part, record, key)),
      blocks.map((each) => this.keepBox(record, each.key, draw(each))),
    );
  }

  #unknown(part, record, key) {
    const name = key.slice(UNKNOWN.length);
    const remove = () => this.rearrange(part, () => delete record[key]);
    const line = div(
      "unknown row apart",
      element("span", {}, element("strong", {}, `${name}: `), record[key]),
      button("Remove", remove, { class: "quiet", "aria-label": `Remove ${name}` }),
    );
    return this.keepBox(record, key, div("field", line, problemSlot()));
  }

  field(part, record, control) {
    const { key, unless, heads } = control;
    const box = super.field(part, record, control);
    const inner = control.opens && this.editor.work.parts.get(this.innerName(record, control));
    if (inner) {
      box.querySelector("label").textContent = "Kept in";
      box.classList.add("kept-in", "row", "wrap");
      return element("div", {}, this.#part(inner), box);
    }
    if (unless) {
      const use = (name) => Object.assign(record, { [key]: "", [unless]: name });
      const move = () => this.#startFile(part, "story", ".md", record[key] ?? "", use);
      box.append(smallButton("Move it to a file of its own", move));
    }
    if (heads) {
      const table = `\ufeff${heads.join(",")}\r\n`;
      const start = () => this.#startFile(part, key, ".csv", table, (name) => (record[key] = name));
      box.append(smallButton("Start an empty table", start));
    }
    return box;
  }

  // It gets a name of its own, or an upload that equals another file would be taken for that one.
  async #startFile(part, stem, suffix, text, use) {
    let free = stem + suffix;
    for (let number = 2; findFile(this, part, free); number++) free = `${stem}-${number}${suffix}`;
    const name = await uploadFirst(this, part, [new File([text], free)]);
    if (!name) return;
    this.edit(part, null, () => use(name));
    await this.onFileChosen();
  }

  #part(part) {
    const fields = this.record(part, part.values, part.controls);
    if (part.locked) {
      for (const input of fields.querySelectorAll("input, select, textarea, button")) {
        input.disabled = !input.closest(".tabs, .card-title, .row-choice");
      }
    }
    const whole = element("div", {}, problemSlot(), this.#obstacle(part), fields);
    return this.keepBox(part.values, undefined, whole);
  }

  /** Says why a file cannot be edited as it is, and offers a way on. */
  #obstacle({ name, kind, readings, trouble, locked }) {
    const copying = (encoding) => () =>
      this.attempt(async () => {
        const copy = await post("edit/copy", { name, kind, encoding });
        await this.editor.swap(name, copy.name);
      });
    if (readings?.length) {
      const tiles = readings.map((each) => tile(each.sample, each.label, copying(each.encoding)));
      return div(
        "notice",
        paragraph(`${name} spells its letters in an older way. Which of these reads right?`),
        div("readings", tiles),
        element("p", { class: "help" }, "You will edit a copy, and the file stays as it is."),
      );
    }
    if (trouble) {
      const next = !locked && paragraph("Mend it below and save, and its form will open.");
      return div("notice", paragraph(trouble), next);
    }
    const words =
      `${name} prints as it is, and follows what you save in your spreadsheet program. ` +
      "printkit never writes to it, so that its formulas and other sheets are safe.";
    return locked && div("notice", paragraph(words), button("Edit a copy here", copying("")));
  }
}
