// "Your files": making a file, opening one, and taking those that are dropped.

import { ignoreStrayDrops, onDrop } from "../drops.js";
import { element, problemElement } from "../elements.js";
import { Refusal, ask as request, post, upload } from "../server.js";
import { ask, button, fileButton, iconButton, newId } from "./dom.js";
import { thumbnail } from "./pickers.js";

const MOST_SHOWN = 40;
const NOT_KNOWN =
  "is in your folder, but it is damaged or holds nothing that printkit knows. " +
  "A table needs a row of heads, such as pilot, or name and skill.";

const shelf = document.querySelector(".shelf");
const kinds = new Map(
  [...shelf.querySelectorAll("[data-kind]")].map((each) => [each.dataset.kind, each]),
);

function say(...elements) {
  shelf.querySelector(".said").replaceChildren(...elements);
}

async function attempt(action, tell = say) {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    tell(...error.problems.map(problemElement));
  }
}

const unsavedMark = () => element("span", { class: "unsaved" }, "Not saved yet");

function ownFile({ name, kind, title, href, unsaved }) {
  const tile = kinds.get(kind);
  const words = element(
    "span",
    {},
    element("span", { class: "kicker" }, tile.dataset.label),
    element("strong", {}, title || name),
    element("span", { class: "help" }, title && name),
    unsaved && unsavedMark(),
  );
  return element(
    "li",
    {},
    element("a", { href }, tile.querySelector(".thumb").cloneNode(true), words),
    iconButton("close", `Remove ${name}`, () => attempt(() => remove(name))),
  );
}

async function restore(removed) {
  const { name } = await post("edit/restore", { name: removed });
  say(element("p", { class: "note" }, `Restored ${name}.`));
  await list();
}

async function remove(name) {
  const { name: removed } = await post("edit/remove", { name });
  const back = button("Undo", () => attempt(() => restore(removed)), { class: "quiet" });
  say(element("p", { class: "note" }, `Removed ${name}. `, back));
  await list();
  back.focus();
}

function removedFile(name) {
  const attributes = { class: "quiet", "aria-label": `Restore ${name}` };
  const back = button("Restore", () => attempt(() => restore(name)), attributes);
  return element("li", {}, name, back);
}

function otherFile({ name, kind, unsaved }) {
  const picture = kind === "picture" && thumbnail({ name: "" }, {}, name);
  return element("li", {}, picture, name, unsaved && unsavedMark());
}

async function list() {
  const { files, removed } = await request("edit/files");
  const own = files.filter((file) => file.href);
  const others = files.filter((file) => file.kind && !file.href);
  const more =
    others.length > MOST_SHOWN ? [element("li", {}, `and ${others.length - MOST_SHOWN} more`)] : [];
  shelf.querySelector(".own").replaceChildren(...own.map(ownFile));
  shelf.querySelector(".none").hidden = own.length > 0;
  shelf.querySelector(".others").hidden = !others.length;
  shelf
    .querySelector(".others ul")
    .replaceChildren(...others.slice(0, MOST_SHOWN).map(otherFile), ...more);
  shelf.querySelector(".removed").hidden = !removed.length;
  shelf.querySelector(".removed ul").replaceChildren(...removed.map(removedFile));
  return files;
}

async function take(dropped) {
  const said = [];
  const names = [];
  for (const file of dropped) {
    await attempt(
      async () => names.push(await upload(file)),
      (...problems) => said.push(...problems),
    );
  }
  await attempt(async () => {
    const files = await list();
    const added = names.map((name) => files.find((file) => file.name === name) ?? { name });
    if (dropped.length === 1 && added[0]?.href) location.assign(added[0].href);
    for (const { name, kind } of added) {
      const unknown = `${name} ${NOT_KNOWN}`;
      said.push(
        element("p", { class: kind ? "note" : "problem" }, kind ? `Added ${name}.` : unknown),
      );
    }
    say(...said);
  });
}

function make({ kind, label, examples }) {
  const title = element("input", {
    id: newId(),
    value: `My ${label.toLowerCase()}`,
    autofocus: true,
  });
  const options = Object.entries({ "": "A short example", ...JSON.parse(examples) });
  const example = element(
    "select",
    { id: newId() },
    options.map(([value, words]) => element("option", { value }, words)),
  );
  const field = (words, input) =>
    element("div", { class: "field" }, element("label", { for: input.id }, words), input);
  const problems = element("div", { role: "status" });
  const onsubmit = (event) => {
    event.preventDefault();
    const create = async () => {
      const { href } = await post("edit/new", { kind, title: title.value, example: example.value });
      document.querySelector("dialog.ask").close();
      location.assign(href);
    };
    attempt(create, (...each) => problems.replaceChildren(...each));
  };
  ask(`New ${label.toLowerCase()}`, () => [
    element(
      "form",
      { onsubmit },
      field("Name", title),
      options.length > 1 && field("Start from", example),
      problems,
      element("button", { class: "primary" }, "Make it"),
    ),
  ]);
  title.select();
}

for (const tile of kinds.values()) tile.addEventListener("click", () => make(tile.dataset));
shelf.querySelector(".drop").append(fileButton("Choose files…", take, undefined, true));
onDrop(shelf, take);
ignoreStrayDrops();
for (const type of ["pageshow", "focus"]) window.addEventListener(type, () => attempt(list));
// A printable's form links here to start a file for one of its fields.
kinds.get(new URLSearchParams(location.search).get("new"))?.click();
if (location.search) history.replaceState(null, "", location.pathname);
