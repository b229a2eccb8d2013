// The folder as a whole, under "Your files": bringing in a ZIP, and deleting files to make room.

import { button, div, element, help, note, openDialog } from "../dom.js";
import { ask } from "../server.js";

const MOST_NAMED = 5;
const MOST_LISTED = 40;
const THOUSAND = 1000;

export const isZip = (file) => /\.zip$/i.test(file.name);

function named(names) {
  const more = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** Adds a ZIP's files to the folder, and gives notes that say what became of them. */
export async function unzip(file) {
  const path = `edit/unzip?${new URLSearchParams({ name: file.name, size: file.size })}`;
  await ask(path);
  const { names, folder, left_out } = await ask(path, { method: "POST", body: file });
  const sentences = [
    `Added ${named(names)}.`,
    folder && `Nothing was replaced: a name was taken, so all are in the folder ${folder}.`,
    left_out.length && `Left out, as hidden or not for printkit: ${named(left_out)}.`,
  ];
  return sentences.filter(Boolean).map((sentence) => note(sentence));
}

function inUnits(bytes) {
  const kilobytes = Math.ceil(bytes / THOUSAND);
  return kilobytes < THOUSAND ? `${kilobytes} KB` : `${(kilobytes / THOUSAND).toFixed(1)} MB`;
}

function askToDelete(name) {
  return openDialog("Delete this file for good?", (answer) => [
    element("p", {}, `${name} cannot be restored after this.`),
    div(
      "row wrap",
      button("Keep it", () => answer(false), { class: "primary", autofocus: true }),
      button("Delete it", () => answer(true)),
    ),
  ]);
}

/** Offers the ZIP, and lists the largest files from [name, bytes] pairs. */
export function showWholeFolder(sizes, onDelete) {
  const item = ([name, bytes]) => {
    const onclick = async () => (await askToDelete(name)) && onDelete(name);
    const deleter = button("Delete", onclick, { class: "quiet", "aria-label": `Delete ${name}` });
    return element("li", {}, name, " ", help(inUnits(bytes)), deleter);
  };
  const part = document.querySelector(".whole-folder");
  part.hidden = !sizes.length;
  part.querySelector("ul").replaceChildren(...sizes.slice(0, MOST_LISTED).map(item));
}
