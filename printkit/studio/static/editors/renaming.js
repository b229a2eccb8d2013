// Carries a corrected name into the tables whose rows go by it, as results go by a pilot's.

// On a row whose name is empty or taken for now: the name that its followers still have.
const FORMER = "~former";

export const plain = (words = "") => words.trim().toLowerCase();

/** For a row that now stands for someone else. */
export function forgetName(row) {
  delete row[FORMER];
}

/** Call it within a change, before `row` gets the new `name` in its `column`. */
export function carryName(form, rows, row, { key, followed_in: kind }, name) {
  const { work } = form.editor;
  const has = (words) => (other) => plain(other[key]) === plain(words);
  const others = rows.filter((other) => other !== row);
  const tables = [...work.parts.values()].filter((part) => part.kind === kind && part.values.rows);
  // Of two rows with one name, the results stay with the one that is not changed.
  const former = row[FORMER] ?? (others.some(has(row[key])) ? "" : (row[key] ?? ""));
  const isTaken =
    plain(name) !== plain(former) &&
    [others, ...tables.map((table) => table.values.rows)].some((each) => each.some(has(name)));
  row[FORMER] = former;
  if (!plain(name) || isTaken) return;
  forgetName(row);
  for (const table of plain(former) ? tables : []) {
    const followers = table.values.rows.filter(has(former));
    if (!followers.length || table.locked) continue;
    work.changeToo(table, () => followers.forEach((each) => (each[key] = name.trim())));
  }
}
