// Choosing one of the user's files, and uploading more. A file names others from its own folder.

import { div, element, fileButton } from "../dom.js";
import { onDrop } from "../drops.js";
import { address, upload } from "../server.js";
import { select } from "./inputs.js";

export const folderOf = (name) => name.slice(0, name.lastIndexOf("/") + 1);

/** The path from the studio's folder, for a name as it is typed in a part. */
export function fromTop(part, typed) {
  const steps = [];
  for (const step of (folderOf(part.name) + typed.trim().replaceAll("\\", "/")).split("/")) {
    if (step === ".." && steps.length && steps.at(-1) !== "..") steps.pop();
    else if (step !== ".") steps.push(step);
  }
  return steps.join("/");
}

/** The listed file that a name in a part means, if there is one. */
export function findFile(form, part, typed) {
  return form.files.find((file) => file.name === fromTop(part, typed));
}

/** The files that `fit`, by the names that a part would give them. */
export function filesFor(form, part, fit) {
  const folder = folderOf(part.name);
  return form.files
    .filter((file) => fit(file) && file.name.startsWith(folder))
    .map((file) => file.name.slice(folder.length));
}

/**
 * Uploads files to a part's folder, and gives the names that the part would give them.
 * One that is `awaited` in an inner folder, as a note's attachments are, goes there.
 */
export async function uploadAll(form, part, files, awaited = [], key = undefined) {
  const folder = folderOf(part.name);
  const names = [];
  await form.attempt(async () => {
    for (const file of files) {
      const inner = folderOf(awaited.find((name) => name.endsWith(`/${file.name}`)) ?? "");
      names.push((await upload(file, folder + inner)).slice(folder.length));
    }
    await form.listFiles();
  }, key);
  return names;
}

/** For a place that takes one file. Gives its name, or undefined if it was refused. */
export async function uploadFirst(form, part, files, key = undefined) {
  const [name] = await uploadAll(form, part, files.slice(0, 1), [], key);
  return name;
}

/** A select of the built-in files and the user's own, with links to edit, start or add one. */
export function fileChoice(what) {
  const { form, part, control, value } = what;
  const { label, holds, suffixes = [] } = control;
  const set = (name) => {
    what.set(name);
    return form.onFileChosen();
  };
  const take = async (files) => {
    const name = await uploadFirst(form, part, files, control.key);
    if (name) await set(name);
  };

  const editable = holds.find((kind) => form.editable.includes(kind));
  const endsRight = (name) => suffixes.some((suffix) => name.toLowerCase().endsWith(suffix));
  // A file of no known kind is offered too, so that the user can learn what is wrong with it.
  const fits = ({ name, kind }) => holds.includes(kind) || (endsRight(name) && !(editable && kind));
  const own = filesFor(form, part, fits);
  const choices = { ...what.choices, ...Object.fromEntries(own.map((name) => [name, name])) };
  const chooser = select({ ...what, set, choices });
  const ownOptions = [...chooser.options].filter((option) => own.includes(option.value));
  if (own.length) chooser.append(element("optgroup", { label: "Your files" }, ownOptions));
  chooser.selectedIndex = [...chooser.options].findIndex((option) => option.defaultSelected);

  const link = (words, href, name) => {
    const full = form.linkTarget ? `${name}, in a new tab` : name;
    const attributes = { href, target: form.linkTarget, "aria-label": full };
    return href && !control.opens && element("a", attributes, words);
  };
  const starter = editable && !folderOf(part.name) && address(`edit/?new=${editable}`);
  const actions = div(
    "file-actions",
    link("Edit", findFile(form, part, value)?.href, `Edit the file for ${label}`),
    link("New", starter, `New file for ${label}`),
    fileButton("Add a file", take, { label: `Add a file for ${label}`, accept: suffixes.join() }),
  );
  return onDrop(div("file-choice", chooser, actions), take);
}
