// Works out which value in an editor each of the readers' problems is about.

import { controlsOf, summaryOf } from "./cards.js";
import { UNKNOWN } from "./editor-form.js";

const NO_USE = "printkit has no place for this. Type it in the right field, and remove it here.";
const CODE_POINT = /\bU\+((?:10|[0-9A-F])?[0-9A-F]{4})\b/;
const COLUMN = /\bcolumn [A-Z]+\b/;

// A place such as "[[page]] 2 (text), story.md, line 3" goes from the outside in.
function inPart(part, places, place, field) {
  const [first, ...rest] = place.split(", ");
  const words = first.match(/[\p{L}\p{N}_-]+/gu) ?? [];
  const [key, index] = places[words.slice(0, 2).join(" ")] ?? [];
  const column = places[place.match(COLUMN)?.[0]]?.[0];
  const list = part.controls.find((each) => each.key === key);
  const record = list && part.values[key][index];
  if (column && !record) return { part, record: part.values.heads, key: column, rest: [] };
  const holder = record ?? part.values;
  const controls = record ? controlsOf(list, record) : part.controls;
  const control = controls.find((each) => each.key === (column ?? field));
  const unknown = UNKNOWN + field in holder ? UNKNOWN + field : undefined;
  const found = unknown ?? control?.key;
  if (!record && !found) return { part, record: holder, rest: place ? [place] : [] };
  // What is left tells where it lies in another file.
  const file = rest.findIndex((step) => step.includes("."));
  const beyond = file < 0 ? [] : rest.slice(file);
  const label = control?.label ?? unknown?.slice(UNKNOWN.length);
  return { part, list, record: holder, key: found, label, rest: beyond };
}

// What turns up only as the pages are drawn has no place, but names a picture or a letter.
function byMention(work, text) {
  const code = text.match(CODE_POINT)?.[1];
  const isNamed = (control, value) =>
    control.widget === "picture" && value.includes(".") && text.startsWith(value.split("/").at(-1));
  const hasLetter = (value) => code && value.includes(String.fromCodePoint(parseInt(code, 16)));
  for (const { part, list, record, control } of work.fields()) {
    const values = [record[control.key] ?? []].flat();
    if (values.some((value) => isNamed(control, value) || hasLetter(value))) {
      return { part, list, record, key: control.key, label: control.label, text };
    }
  }
  return undefined;
}

/** The {part, record, key} that a problem is about, or undefined. */
export function locate(problem, work, places) {
  const { file, field } = problem;
  if (!file) return byMention(work, problem.text);
  let part = [...work.parts.values()].find((each) => each.name === file);
  if (!part || part.trouble) return undefined;
  let found = inPart(part, places[part.name] ?? {}, problem.place, field);
  const inner = [...work.parts.values()].find(
    (each) => each.name.split("/").at(-1) === found.rest[0],
  );
  if (inner && inner !== part && places[inner.name]) {
    part = inner;
    found = inPart(part, places[part.name], found.rest.slice(1).join(", "), field);
  }
  if (found.key?.startsWith(UNKNOWN) && found.record !== part.values.heads) {
    return { ...found, text: NO_USE };
  }
  const list = part.controls.find((each) => each.widget === "list" && each.key === found.key);
  if (list && !part.values[list.key].length) {
    return { ...found, text: `Add at least one ${list.noun}.` };
  }
  const where = found.rest.join(", ");
  return { ...found, text: where ? `${where}: ${problem.text}` : problem.text };
}

/** For a problem that is shown away from its place. */
export function inFull({ list, record, label, text }) {
  const name =
    list &&
    (list.by ? `${list.by} ${record[list.by]}, ${record[list.each]}` : summaryOf(list, record)[0]);
  return { file: "", place: [name, label].filter(Boolean).join(", "), text };
}
