// Draws a list of records as cards, to open, add, move and remove.

import { button, div, element, help, iconButton } from "../dom.js";
import { newId, openDialog, section, smallButton, tile } from "../dom.js";
import { onDrop } from "../drops.js";
import { findFile, uploadAll } from "../form/files.js";
import { problemSlot } from "../form/problems.js";
import { post } from "../server.js";
import { dragging } from "./dragging.js";
import { picturesIn } from "./markdown.js";
import { thumbnail } from "./pictures.js";

/** The key under which a record says where the opened file had it. */
export const ORIGIN = "@";
const OPEN = "~open";
const LONGEST_GLIMPSE = 60;
const MARKDOWN_FILE = /\.(md|markdown)$/i;

function variantOf(list, record) {
  const name = record[list.controls[0].key]?.trim().toLowerCase();
  return list.variants && Object.hasOwn(list.variants, name) ? list.variants[name] : undefined;
}

const isGiven = (list, record) => Object.hasOwn(list.given ?? {}, record[ORIGIN]);

export function controlsOf(list, record) {
  if (isGiven(list, record)) return list.given[record[ORIGIN]].controls;
  return variantOf(list, record)?.controls ?? list.controls;
}

/** What a shut card says: its title, and a few words more. */
export function summaryOf(list, record, choices = {}) {
  const controls = controlsOf(list, record);
  const words = (control) =>
    [record[control.key] || control.usual || []]
      .flat()
      .map((value) => (choices[control.key] ?? control.choices)?.[value] ?? value)
      .join(", ");
  const variant = variantOf(list, record);
  if (variant) {
    const isTelling = (each) => record[each.key] && !["switch", "number"].includes(each.widget);
    const telling = controls.filter(isTelling);
    const best = telling.find((each) => each.in_summary) ?? telling[0];
    const [line] = (best ? words(best) : "").trim().replace(/^#+ /, "").split("\n");
    return [variant.label, line.slice(0, LONGEST_GLIMPSE)];
  }
  const shown = controls.filter((each) => each.in_summary && words(each));
  const more = shown.map((each) => `${each.label} ${words(each)}`).join(" · ");
  const title = controls.find((each) => each.required) ?? controls[0];
  return [words(title) || "No name yet", more];
}

function drawCard(form, part, list, record, at) {
  const records = list.owner[list.key];
  const controls = controlsOf(list, record);
  const isOrdered = !list.given;
  const name = isOrdered ? `${list.noun} ${at + 1}` : summaryOf(list, record)[0];
  if (form.wanted?.record === record && form.wanted.key) record[OPEN] = true;
  const card = element("li", { class: record[OPEN] ? "card open" : "card" });
  const move = (to, selector) => {
    const apply = () => records.splice(to, 0, ...records.splice(at, 1));
    if (to === at) return;
    form.rearrange(part, apply, { record, selector: `${selector}:enabled` });
    form.editor.say(`Moved to place ${to + 1} of ${records.length}.`, { unseen: true });
  };
  const toggle = () => {
    record[OPEN] = !record[OPEN];
    form.draw({ part, record });
    form.box(record).scrollIntoView({ block: "nearest" });
  };
  const [title, more] = [element("strong"), help()];
  const entitle = () => {
    [title.textContent, more.textContent] = summaryOf(list, record, form.choices);
  };
  for (const type of ["input", "change"]) card.addEventListener(type, entitle);
  // A record of no known variant has just been given one.
  card.addEventListener("change", () => controlsOf(list, record) !== controls && form.draw());
  entitle();
  const picture = controls.find((each) => each.widget === "picture");
  const opener = button(
    [picture && thumbnail(part, picture, record[picture.key]), element("span", {}, title, more)],
    toggle,
    { class: "card-title", "aria-expanded": String(Boolean(record[OPEN])) },
  );
  const head = div("card-head", opener);
  if (isOrdered) {
    const handle = element("span", { class: "handle row", title: "Drag to move" }, String(at + 1));
    dragging(handle, card, (to) => move(to, ".card-title"));
    const step = (way, to) =>
      iconButton(way, `Move ${name} ${way}`, () => move(to, `[data-way=${way}]`), {
        disabled: !records[to],
        "data-way": way,
      });
    head.prepend(handle);
    head.append(step("up", at - 1), step("down", at + 1));
  }
  if (!isGiven(list, record)) {
    const remover = iconButton("close", `Remove ${name}`, () => remove(form, part, list, at));
    if (!isOrdered) {
      card.addEventListener("input", () => {
        remover.title = remover.ariaLabel = `Remove ${title.textContent}`;
      });
    }
    head.append(remover);
  }
  card.append(head, div("meters row"), problemSlot());
  if (record[OPEN]) {
    const about = variantOf(list, record)?.help;
    const lead = about && element("p", { class: "lead" }, about);
    const copy = smallButton(`Duplicate this ${list.noun}`, () => duplicate(form, part, list, at));
    const deal = () => form.attempt(() => dealAgain(form, part, list, at));
    const dealer = list.can_deal && smallButton(`Deal this ${list.noun} again`, deal);
    const actions = isOrdered && div("row wrap", copy, dealer);
    card.append(div("card-body", lead, form.record(part, record, controls), actions));
  }
  return form.keepBox(record, undefined, card);
}

function remove(form, part, list, at) {
  const records = list.owner[list.key];
  const [title] = summaryOf(list, records[at]);
  const neighbor = records[at + 1] ?? records[at - 1];
  const wanted = neighbor ? { record: neighbor } : { record: list.owner, key: list.key };
  form.rearrange(part, () => records.splice(at, 1), wanted);
  form.editor.say(`Removed ${title}. Undo brings it back.`);
}

async function dealAgain(form, part, list, at) {
  const records = list.owner[list.key];
  const record = records[at];
  const texts = Object.entries(part.values).filter(([, value]) => typeof value === "string");
  const values = Object.fromEntries(texts);
  const dealt = await post("edit/deal-again", { kind: part.kind, values, records, at });
  const [old] = summaryOf(list, record);
  form.rearrange(part, () => Object.assign(record, dealt), { record });
  form.editor.say(`Dealt ${summaryOf(list, record)[0]}. Undo brings back ${old}.`);
}

function duplicate(form, part, list, at) {
  const copy = structuredClone(list.owner[list.key][at]);
  delete copy[ORIGIN];
  insert(form, part, list, [copy], at + 1);
}

function placeFor(list, records, added) {
  const isLast = (record) => list.last && variantOf(list, record) === list.variants[list.last];
  const at = added.some(isLast) ? -1 : records.findLastIndex(isLast);
  return at < 0 ? records.length : at;
}

function insert(form, part, list, added, at = placeFor(list, list.owner[list.key], added)) {
  const records = list.owner[list.key];
  const record = added.at(-1);
  const apply = () => {
    for (const each of records) delete each[OPEN];
    record[OPEN] = true;
    records.splice(at, 0, ...added);
  };
  const first = controlsOf(list, record).find((each) => !each.folded);
  form.rearrange(part, apply, { record, key: first?.key });
  form.box(record)?.scrollIntoView({ block: "nearest" });
  if (document.activeElement.tagName === "INPUT") document.activeElement.select();
}

function chooseVariant(list) {
  const offered = Object.entries(list.variants).filter(([, variant]) => variant.group);
  const groups = [...new Set(offered.map(([, variant]) => variant.group))];
  return openDialog(`Add a ${list.noun}`, (answer) => {
    const drawGroup = (group) => {
      const tiles = offered
        .filter(([, variant]) => variant.group === group)
        .map(([name, variant]) => tile(variant.label, variant.help, () => answer(name)));
      return section(group, div("variants", tiles));
    };
    return div("groups", groups.map(drawGroup));
  });
}

function newRecord(list, name) {
  if (!name) return structuredClone(list.start ?? {});
  return { [list.controls[0].key]: name, ...structuredClone(list.variants[name].start ?? {}) };
}

/** The Markdown that is in the form, and that is on its way there. */
async function allWriting(form, files) {
  const open = [...form.editor.work.fields()]
    .filter(({ control }) => control.widget === "markdown")
    .map(({ record, control }) => record[control.key]);
  const dropped = files.filter(({ name }) => MARKDOWN_FILE.test(name)).map((file) => file.text());
  return [...open, ...(await Promise.all(dropped))].join("\n");
}

// A dropped file becomes a record of the variant that takes its kind, unless a text shows it.
async function addDropped(form, part, list, files) {
  const added = [];
  const awaited = picturesIn(await allWriting(form, files));
  for (const name of await uploadAll(form, part, files, awaited)) {
    if (awaited.includes(name)) {
      form.editor.changed();
      continue;
    }
    const kind = findFile(form, part, name)?.kind;
    const takes = (each) => kind && (each.holds?.includes(kind) || each.widget === kind);
    const found = Object.entries(list.variants).find(([, each]) => each.controls.some(takes));
    if (!found) form.editor.say(`No ${list.noun} takes ${name}. It is now among your files.`);
    else {
      added.push({ [list.controls[0].key]: found[0], [found[1].controls.find(takes).key]: name });
    }
  }
  if (!added.length) return;
  insert(form, part, list, added);
  await form.onFileChosen();
}

/** `owner` holds the list: the part's own values, or a record of another list. */
export function drawCards(form, part, control, owner) {
  const list = { ...control, owner };
  owner[list.key] ??= [];
  const records = list.owner[list.key];
  const add = async () => {
    const name = list.variants && (await chooseVariant(list));
    if (list.variants && !name) return;
    insert(form, part, list, [newRecord(list, name)]);
  };
  const id = newId();
  const article = /^[aeiou]/.test(list.noun) ? "an" : "a";
  const cards = records.map((each, at) => drawCard(form, part, list, each, at));
  const block = element(
    "section",
    { class: "block", "aria-labelledby": id },
    element(owner === part.values ? "h2" : "h3", { id }, list.label),
    list.help && element("p", { class: "help" }, list.help),
    owner === part.values && form.editor.odds?.element,
    element("ol", {}, cards),
    !list.closed && button(`+ Add ${article} ${list.noun}`, add, { class: "add" }),
    problemSlot(),
  );
  return list.variants ? onDrop(block, (files) => addDropped(form, part, list, files)) : block;
}
