// The input for Markdown, with buttons for those who do not know it.

import { button, div, element } from "../dom.js";
import { onDrop } from "../drops.js";
import { uploadAll } from "../form/files.js";
import { prose } from "../form/inputs.js";
import { choosePicture } from "./pictures.js";

const TABLE = "| Roll | What happens |\n|---|---|\n| 1 | This |\n| 2 | That |";
// As in ![[a.png|300]], ![](<a b.png>) and ![](a(1).png "title").
const SHOWN_PICTURE = /!\[\[([^\]|]+)|!\[[^\]]*\]\((?:<([^>]+)>|((?:[^\s()]|\(\S*?\))+))/g;

/** The names of the pictures that a Markdown text shows, or would if it had their files. */
export function picturesIn(text) {
  return [...text.matchAll(SHOWN_PICTURE)].map((found) => {
    const name = found.slice(1).find(Boolean).trim();
    try {
      return decodeURIComponent(name);
    } catch {
      return name;
    }
  });
}

// Unlike setting the value, this keeps the browser's own undo.
function type(area, words) {
  area.focus();
  document.execCommand("insertText", false, words);
}

function wrap(area, mark) {
  const chosen = area.value.slice(area.selectionStart, area.selectionEnd);
  const [, before, words, after] = chosen.match(/^(\s*)(.*?)(\s*)$/s);
  const start = area.selectionStart + before.length + mark.length;
  const inner = words || "words";
  type(area, before + mark + inner + mark + after);
  area.setSelectionRange(start, start + inner.length);
}

function startLines(area, mark) {
  const start = area.value.slice(0, area.selectionStart).lastIndexOf("\n") + 1;
  const lines = area.value.slice(start, area.selectionEnd);
  area.setSelectionRange(start, area.selectionEnd);
  type(area, lines.replace(/^/gm, mark));
}

// After the line that the cursor is on, so as not to cut a sentence in two.
function addBlock(area, block) {
  const end = `${area.value}\n`.indexOf("\n", area.selectionEnd);
  area.setSelectionRange(end, end);
  const isAfterWords = end > 0 && area.value[end - 1] !== "\n";
  type(area, `${isAfterWords ? "\n" : ""}\n${block}\n`);
}

function addPictures(area, names) {
  const picture = (name) => `![](${/[\s()]/.test(name) ? `<${name}>` : name})`;
  if (names.length) addBlock(area, names.map(picture).join("\n\n"));
}

export function markdown(what) {
  const { form, part } = what;
  const area = prose(what);
  const choose = async () => {
    const name = await choosePicture(form, part, {}, "");
    if (name) addPictures(area, [name]);
  };
  const tools = {
    Heading: () => startLines(area, "## "),
    Bold: () => wrap(area, "**"),
    Italic: () => wrap(area, "*"),
    List: () => startLines(area, "- "),
    Box: () => addBlock(area, "> [!note] A title\n> Words in a box."),
    Table: () => addBlock(area, TABLE),
    Picture: choose,
    Blank: () => type(area, " __________ "),
    Ticks: () => type(area, " [ ]x5 "),
    "Drawing space": () => addBlock(area, "[draw 50mm: What to draw]"),
  };
  const buttons = Object.entries(tools).map(([name, use]) => button(name, use, { class: "quiet" }));
  const take = async (files) => {
    const awaited = picturesIn(area.value);
    const names = await uploadAll(form, part, files, awaited);
    const others = names.filter((name) => !awaited.includes(name));
    addPictures(area, others);
    if (names.length) form.editor.changed();
  };
  area.addEventListener("paste", (event) => {
    const { files, types } = event.clipboardData;
    if (!files.length || types.includes("text/plain")) return;
    event.preventDefault();
    take([...files]);
  });
  const attributes = { class: "tools", role: "group", "aria-label": "Formatting" };
  return onDrop(div("writing", area, element("div", attributes, buttons)), take);
}
