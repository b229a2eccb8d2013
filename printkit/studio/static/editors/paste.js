// Pastes a spreadsheet's cells into a grid. Where their first row may be heads, the user is asked.

import { button, div, element, help, newId, openDialog, options } from "../dom.js";
import { post } from "../server.js";
import { ORIGIN } from "./cards.js";
import { forgetName, plain } from "./renaming.js";

const OWN = "+";
const LEFT_OUT = "-";
const UNDECIDED = "";
const NUMBER = /^[-+−]?\d*$/;
const SAMPLE_ROWS = 3;

function addColumn(grid, head) {
  const { heads } = grid.part.values;
  const key = `${OWN}${Object.keys(heads).length}`;
  heads[key] = head;
  return key;
}

// For each pasted column: the key of the grid's that its head names, OWN for a field that the
// grid lacks, or undefined.
function keysByHead(grid, { rows: [heads], names }) {
  const keys = [];
  for (const [at, head] of heads.entries()) {
    const free = grid.allColumns.filter(({ key }) => !keys.includes(key));
    const same =
      free.find(({ key }) => key === names[at]) ??
      free.find(({ label }) => plain(label) === plain(head));
    keys.push(same?.key ?? (names[at] ? OWN : undefined));
  }
  return keys;
}

function askForColumns(grid, rows, proposed) {
  const offered = [
    [UNDECIDED, "Choose…"],
    ...grid.allColumns.map(({ key, label }) => [key, label]),
    [OWN, "A column of my own"],
    [LEFT_OUT, "Leave it out"],
  ];
  const selects = proposed.map((key) =>
    element("select", { id: newId(), required: true }, options(offered, key)),
  );
  const keepApart = ({ target }) => {
    const same = selects.find((each) => each !== target && each.value === target.value);
    if (same && ![OWN, LEFT_OUT].includes(target.value)) same.value = UNDECIDED;
  };
  const items = selects.map((select, at) => {
    const [first, ...next] = rows.slice(0, SAMPLE_ROWS).map((row) => row[at]);
    const sample = help(next.filter(Boolean).join(", "));
    const label = element("label", { for: select.id }, first || "Empty", sample);
    return element("li", { class: "row" }, label, select);
  });
  return openDialog("Which column is which?", (answer) => {
    const choice = (words, hasHeads) =>
      button(words, () => {
        if (!selects.every((each) => each.reportValidity())) return;
        answer({ hasHeads, keys: selects.map((each) => each.value) });
      });
    return [
      element("ul", { class: "offers", onchange: keepApart }, items),
      div(
        "row wrap",
        choice("The first row is headings", true),
        choice("Paste the first row too", false),
      ),
    ];
  });
}

/** Resolves to {hasHeads, keys}, or to undefined if the user gives up. */
function layoutOf(grid, pasted, columns) {
  const { rows } = pasted;
  const byHead = keysByHead(grid, pasted);
  // One word alone may well be a pilot called Speed.
  if (byHead.length > 1 && byHead.every(Boolean)) return { hasHeads: true, keys: byHead };
  const inPlace = byHead.map((_, at) => columns[at]?.key ?? OWN);
  if (rows.length === 1 || rows[0].every((cell) => NUMBER.test(cell))) {
    return { hasHeads: false, keys: inPlace };
  }
  const proposed = byHead.some(Boolean) ? byHead.map((key) => key ?? UNDECIDED) : inPlace;
  return askForColumns(grid, rows, proposed);
}

function records(grid, { rows, answers }, { hasHeads, keys }) {
  const placed = keys.map((key, at) =>
    key === OWN ? addColumn(grid, hasHeads ? rows[0][at] : "") : key,
  );
  const isSwitch = (key) =>
    grid.allColumns.some((each) => each.key === key && each.widget === "switch");
  const value = (key, cell) =>
    isSwitch(key) && Object.hasOwn(answers, cell) ? answers[cell] : cell;
  return rows.slice(hasHeads ? 1 : 0).map((row) => {
    const pairs = placed.map((key, at) => [key, value(key, row[at])]);
    return Object.fromEntries(pairs.filter(([key]) => key !== LEFT_OUT));
  });
}

// Each record goes over the row that `target` gives for it, or else into a new one.
async function paste(grid, text, columns, target, before = () => {}) {
  const { form, part } = grid;
  await form.attempt(async () => {
    const pasted = await post("edit/paste", { kind: part.kind, text });
    const layout = await layoutOf(grid, pasted, columns);
    if (!layout) return;
    let count = 0;
    form.rearrange(part, () => {
      before();
      for (const record of records(grid, pasted, layout)) {
        const row = target(record, count++) ?? { ...grid.common };
        forgetName(row);
        for (const [key, value] of Object.entries(record)) {
          row[key] = value || grid.common[key] || "";
        }
        if (!(ORIGIN in row) && !grid.rows.includes(row)) grid.rows.push(row);
      }
    });
    form.editor.say(`Pasted ${count === 1 ? "1 row" : `${count} rows`}.`);
  });
}

// Where rows go by name, a pasted name finds its own.
function named(grid, record) {
  const { by, each } = grid.control;
  if (plain(record[by] || grid.common[by]) !== plain(grid.common[by])) return undefined;
  return grid.shown.find((row) => plain(row[each]) === plain(record[each]));
}

/** From this cell on, down and to the right. */
export function pasteAt(grid, text, row, column) {
  const { each } = grid.control;
  const rows = each ? grid.shown : grid.rows;
  const start = rows.indexOf(row);
  const target = (record, at) => (each in record ? named(grid, record) : rows[start + at]);
  return paste(grid, text, grid.columns.slice(grid.columns.indexOf(column)), target);
}

export async function askToPaste(grid) {
  const { each, noun } = grid.control;
  const area = element("textarea", { id: newId(), rows: 8, class: "source", autofocus: true });
  const label = "Copy the cells, with their headings, and paste them here";
  const way = await openDialog("Paste from a spreadsheet", (answer) => [
    div("field", element("label", { for: area.id }, label), area),
    div(
      "row wrap",
      button("Add these rows", () => answer("add"), { class: "primary" }),
      !each && button(`Replace every ${noun}`, () => answer("replace")),
    ),
  ]);
  if (!way || !area.value.trim()) return;
  const target = (record, at) => each && (each in record ? named(grid, record) : grid.shown[at]);
  await paste(grid, area.value, grid.columns, target, () => {
    if (way === "replace") grid.rows.length = 0;
  });
}
