// "Your files": lists the folder's files, and starts, uploads, removes and restores them.

import { button, div, element, fileButton, help, iconButton } from "../dom.js";
import { newId, note, openDialog, options, problemElement } from "../dom.js";
import { ignoreStrayDrops, onDrop } from "../drops.js";
import { fillSlot, problemSlot } from "../form/problems.js";
import { ask, attempt, goTo, post, upload } from "../server.js";
import { thumbnail } from "./pictures.js";
import { isZip, showWholeFolder, unzip } from "./whole-folder.js";

const MOST_SHOWN = 40;
const NOT_KNOWN =
  "is in your folder, but it is damaged or holds nothing that printkit knows. " +
  "A table needs a row of heads, such as pilot, or name and skill.";

const section = document.querySelector(".your-files");
const kinds = new Map(
  [...section.querySelectorAll("[data-kind]")].map((each) => [each.dataset.kind, each]),
);

function say(...elements) {
  const said = section.querySelector(".said");
  said.replaceChildren(...elements);
  said.scrollIntoView({ block: "nearest" });
}

const sayRefusal = ({ problems }) => say(...problems.map(problemElement));
const trying = (action) => () => attempt(action, sayRefusal);
const unsavedMark = () => element("span", { class: "unsaved" }, "Not saved yet");

function ownFile({ name, kind, title, href, unsaved }) {
  const tile = kinds.get(kind);
  const words = element(
    "span",
    {},
    element("span", { class: "kicker" }, tile.dataset.label),
    element("strong", {}, title || name),
    help(title && name),
    unsaved && unsavedMark(),
  );
  return element(
    "li",
    {},
    element("a", { href, class: "row" }, tile.querySelector(".thumb").cloneNode(true), words),
    iconButton("close", `Remove ${name}`, trying(() => remove(name))),
  );
}

async function restore(removed) {
  const { name } = await post("edit/restore", { name: removed });
  say(note(`Restored ${name}.`));
  await list();
}

async function remove(name) {
  const { name: removed } = await post("edit/remove", { name });
  const back = button("Undo", trying(() => restore(removed)), { class: "quiet" });
  say(note(`Removed ${name}. `, back));
  await list();
  back.focus();
}

async function deleteForGood(name) {
  await post("edit/delete", { name });
  say(note(`Deleted ${name}.`));
  await list();
}

function removedFile(name) {
  const attributes = { class: "quiet", "aria-label": `Restore ${name}` };
  const back = button("Restore", trying(() => restore(name)), attributes);
  return element("li", {}, name, back);
}

function otherFile({ name, kind, unsaved }) {
  const picture = kind === "picture" && thumbnail({ name: "" }, {}, name);
  return element("li", { class: "row" }, picture, name, unsaved && unsavedMark());
}

async function list() {
  const { files, removed, sizes } = await ask("edit/files");
  const own = files.filter((file) => file.href);
  const others = files.filter((file) => file.kind && !file.href);
  const more =
    others.length > MOST_SHOWN ? [element("li", {}, `and ${others.length - MOST_SHOWN} more`)] : [];
  section.querySelector(".own").replaceChildren(...own.map(ownFile));
  section.querySelector(".none").hidden = own.length > 0;
  section.querySelector(".others").hidden = !others.length;
  section
    .querySelector(".others ul")
    .replaceChildren(...others.slice(0, MOST_SHOWN).map(otherFile), ...more);
  section.querySelector(".removed").hidden = !removed.length;
  section.querySelector(".removed ul").replaceChildren(...removed.map(removedFile));
  showWholeFolder(sizes, (name) => attempt(() => deleteForGood(name), sayRefusal));
  return files;
}

async function take(dropped) {
  const said = [];
  const names = [];
  const onRefusal = ({ problems }) => said.push(...problems.map(problemElement));
  const add = async (file) =>
    isZip(file) ? said.push(...(await unzip(file))) : names.push(await upload(file));
  for (const file of dropped) await attempt(() => add(file), onRefusal);
  await attempt(async () => {
    const files = await list();
    const added = names.map((name) => files.find((file) => file.name === name) ?? { name });
    if (dropped.length === 1 && added[0]?.href) goTo(added[0].href);
    const outcome = ({ name, kind }) =>
      kind ? note(`Added ${name}.`) : problemElement({ text: `${name} ${NOT_KNOWN}` });
    say(...said, ...added.map(outcome));
  }, sayRefusal);
}

function make({ kind, label, examples }) {
  const value = `My ${label.toLowerCase()}`;
  const title = element("input", { id: newId(), value, autofocus: true });
  const starters = Object.entries({ "": "A short example", ...JSON.parse(examples) });
  const example = element("select", { id: newId() }, options(starters));
  const field = (words, input) => div("field", element("label", { for: input.id }, words), input);
  const slot = problemSlot();
  const onsubmit = (event) => {
    event.preventDefault();
    const create = async () => {
      const { href } = await post("edit/new", { kind, title: title.value, example: example.value });
      document.querySelector("dialog.ask").close();
      goTo(href);
    };
    attempt(create, ({ problems }) => fillSlot(slot, problems));
  };
  const fields = [field("Name", title), starters.length > 1 && field("Start from", example)];
  const maker = element("button", { class: "primary" }, "Make it");
  const form = element("form", { onsubmit }, fields, slot, maker);
  openDialog(`New ${label.toLowerCase()}`, () => form);
  title.select();
}

for (const tile of kinds.values()) tile.addEventListener("click", () => make(tile.dataset));
for (const dealer of section.querySelectorAll("[data-deal]")) {
  const deal = async () => goTo((await post("edit/deal", { kind: dealer.dataset.deal })).href);
  dealer.addEventListener("click", trying(deal));
}
section.querySelector(".drop").append(...fileButton("Choose files…", take, { multiple: true }));
onDrop(section, take);
ignoreStrayDrops();
for (const type of ["pageshow", "focus"]) window.addEventListener(type, trying(list));
// A printable's form links here to start a file for one of its fields.
kinds.get(new URLSearchParams(location.search).get("new"))?.click();
if (location.search) history.replaceState(null, "", location.pathname);
