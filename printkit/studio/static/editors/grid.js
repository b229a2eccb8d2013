// Draws a table's rows as a grid of inputs: a hundred at a time, or under a tab for each round.

import { button, div, element, iconButton, newId, options, tabs } from "../dom.js";
import { onDrop } from "../drops.js";
import { fromTop, uploadFirst } from "../form/files.js";
import { problemSlot } from "../form/problems.js";
import { askToPaste, pasteAt } from "./paste.js";
import { carryName, plain } from "./renaming.js";

const ROWS_AT_ONCE = 100;
const TYPED = "input, textarea";
const OWN_COLUMNS = "Columns of your own stay in the file, and are not printed.";

// "Round 2" and "2" are one tab.
const tabName = (words = "") => words.match(/^\D*0*(\d+)\s*$/)?.[1] ?? words.trim();

class Grid {
  constructor(form, part, control) {
    Object.assign(this, { form, part, control, rows: part.values[control.key] });
    const extra = Object.entries(part.values.heads).map(([key, head]) => ({
      key,
      label: head || "No head",
      isExtra: true,
    }));
    this.allColumns = [...control.controls, ...extra];
    /** Those on show. */
    this.columns = this.allColumns;
    /** What every row on show holds. */
    this.common = {};
    this.bar = control.by ? this.#byTab() : this.#byPage();
  }

  #current(wanted) {
    return this.form.remembered(this.part.name, wanted);
  }

  #choose = (name) => {
    this.#current(name);
    this.form.draw();
  };

  #byPage() {
    const wanted = this.rows.indexOf(this.form.wanted?.record);
    const starts = this.rows.map((_, at) => at).filter((at) => at % ROWS_AT_ONCE === 0);
    const remembered = this.#current(wanted < 0 ? undefined : wanted - (wanted % ROWS_AT_ONCE));
    const start = Math.min(Number(remembered), starts.at(-1) ?? 0);
    this.shown = this.rows.slice(start, start + ROWS_AT_ONCE);
    const end = (at) => Math.min(at + ROWS_AT_ONCE, this.rows.length);
    const pairs = starts.map((at) => [at, `Rows ${at + 1} to ${end(at)}`]);
    const onchange = ({ target }) => this.#choose(target.value);
    const attributes = { class: "row-choice", "aria-label": "Rows on show", onchange };
    return starts.length > 1 && element("select", attributes, options(pairs, start));
  }

  #byTab() {
    const { by, each } = this.control;
    const { label } = this.columns.find((column) => column.key === by);
    const { [by]: known = {}, [each]: everyone = {} } = this.form.choices;
    const used = new Set(this.rows.map((row) => tabName(row[by])));
    const names = [...new Set([...Object.keys(known), ...used])];
    const next = names[names.findLastIndex((name) => used.has(name)) + 1] ?? names.at(-1) ?? "1";
    const wanted = this.rows.find((row) => row === this.form.wanted?.record);
    const remembered = this.#current(wanted && tabName(wanted[by]));
    const current = names.includes(remembered) ? remembered : next;
    if (Object.keys(known).length) this.#current(current);
    const own = this.rows.filter((row) => tabName(row[by]) === current);
    this.shown = own;
    this.common = { [by]: current };
    if (Object.hasOwn(known, current)) {
      // Everyone has a row, which joins the file once something is typed in it.
      const first = Object.keys(everyone).map(
        (name) =>
          own.find((row) => plain(row[each]) === plain(name)) ?? { [by]: current, [each]: name },
      );
      this.fixed = new Set(first);
      this.shown = [...new Set([...first, ...own])];
      this.columns = this.columns.filter((column) => column.key !== by);
    }
    this.title = [`${label} ${current}`, this.fixed && known[current]].filter(Boolean).join(": ");
    const words = (name) => [name, `${name || "None"}${used.has(name) ? " ✓" : ""}`];
    const bar = tabs(label, names.map(words), current, this.#choose);
    bar.classList.add("small");
    bar.prepend(element("span", { class: "kicker" }, label));
    return bar;
  }

  #set(row, column, value) {
    if (column.followed_in) carryName(this.form, this.rows, row, column, value);
    row[column.key] = value;
    if (!this.rows.includes(row)) this.rows.push(row);
  }

  isFixed(row, column) {
    return Boolean(this.fixed?.has(row)) && column.key === this.control.each;
  }

  #head(column) {
    const { form, part } = this;
    if (!column.isExtra) {
      return element("th", { scope: "col", class: classOf(column) }, column.label);
    }
    const head = element("th", { scope: "col", class: "extra" });
    const { heads } = part.values;
    const set = (value) => form.edit(part, head, () => (heads[column.key] = value));
    const attributes = { "aria-label": "The head of a column of your own" };
    const label = element("span", { class: "unseen" }, column.label);
    head.append(label, form.input(part, {}, heads[column.key], set, attributes));
    return form.keepBox(heads, column.key, head);
  }

  #cell(row, column, name) {
    const { form, part } = this;
    if (this.isFixed(row, column)) return element("th", { scope: "row" }, row[column.key]);
    const cell = element("td", { class: classOf(column), "data-label": column.label });
    const set = (value) => form.edit(part, cell, () => this.#set(row, column, value));
    const attributes = { "aria-label": `${column.label}, ${name}`, spellcheck: "false" };
    cell.append(form.input(part, column, row[column.key] ?? "", set, attributes));
    cell.addEventListener("paste", (event) => {
      const text = event.clipboardData.getData("text/plain");
      // A spreadsheet ends even one cell with a line break.
      if (!/[\t\n]/.test(text.replace(/\r?\n$/, ""))) return;
      event.preventDefault();
      pasteAt(this, text, row, column);
    });
    cell.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing || !event.target.matches(TYPED)) return;
      event.preventDefault();
      const next = this.shown[this.shown.indexOf(row) + (event.shiftKey ? -1 : 1)];
      if (next) form.box(next, column.key)?.querySelector(TYPED)?.focus();
      else if (!event.shiftKey && !this.fixed) this.#add();
    });
    return form.keepBox(row, column.key, cell);
  }

  #row(row, at) {
    const isFixed = this.fixed?.has(row);
    const name = isFixed ? row[this.control.each] : `${this.control.noun} ${at + 1}`;
    const remove = () => {
      const index = this.rows.indexOf(row);
      if (index >= 0) this.form.rearrange(this.part, () => this.rows.splice(index, 1));
    };
    const words = isFixed ? `Clear the row of ${name}` : `Remove ${name}`;
    const cells = this.columns.map((column) => this.#cell(row, column, name));
    const end = element("td", { class: "switch" }, iconButton("close", words, remove));
    return this.form.keepBox(row, undefined, element("tr", {}, cells, end));
  }

  #add() {
    const record = { ...this.common };
    this.form.rearrange(this.part, () => this.rows.push(record), { record });
  }

  draw() {
    const { form, part, control } = this;
    const id = newId();
    const end = element("th", { scope: "col" }, element("span", { class: "unseen" }, "Remove"));
    const heads = this.columns.map((column) => this.#head(column));
    const rows = this.shown.map((row, at) => this.#row(row, at));
    const head = element("thead", {}, element("tr", {}, heads, end));
    const table = element("table", { "aria-labelledby": id }, head, element("tbody", {}, rows));
    const helps = this.columns
      .filter((column) => column.help)
      .map(({ label, help }) => element("li", {}, element("strong", {}, `${label}: `), help));
    const hasExtra = this.columns.some((column) => column.isExtra);
    const take = async (files) => {
      const name = await uploadFirst(form, part, files);
      if (name) await form.editor.swap(part.name, fromTop(part, name));
    };
    const section = element(
      "section",
      { class: "block" },
      control.by && this.bar,
      element("h2", { id, class: !this.title && "unseen" }, this.title ?? control.label),
      control.help && element("p", { class: "help" }, control.help),
      !control.by && this.bar,
      element("div", { class: "grid", tabindex: part.locked && 0 }, table),
      div(
        "row wrap",
        !this.fixed && button(`+ Add a ${control.noun}`, () => this.#add()),
        button("Paste from a spreadsheet…", () => askToPaste(this)),
      ),
      element("ul", { class: "help legend" }, helps, hasExtra && element("li", {}, OWN_COLUMNS)),
      problemSlot(),
    );
    return onDrop(section, take);
  }
}

function classOf({ widget = "text", short }) {
  return short ? `${widget} short` : widget;
}

export const drawGrid = (form, part, control) => new Grid(form, part, control).draw();
