// Thumbnails, and the dialog to choose a picture: an own file, a built-in scene or an emoji.

import { button, div, element, fileButton, newId, openDialog, section } from "../dom.js";
import { onDrop } from "../drops.js";
import { filesFor, fromTop, uploadFirst } from "../form/files.js";
import { address } from "../server.js";

const EMOJI = [..."🏁🔥⚡💀🐉🌋🌊🌵🌲🚧🚀🤖👽🦊🐺🐍"];
const IS_FILE = /\.\w{2,5}$/;

/** A small picture of what a value names. */
export function thumbnail(part, control, value = "") {
  const id = value.trim().toLowerCase();
  const box = element("span", { class: "thumb", "aria-hidden": "true" });
  const onerror = () => box.replaceChildren("?");
  const image = (path) =>
    element("img", { src: address(path), alt: "", loading: "lazy", draggable: "false", onerror });
  if (control.figures && Object.hasOwn(control.choices, id)) {
    box.append(image(`art/${control.figures}/${id}.svg`));
  } else if (IS_FILE.test(id)) {
    box.append(image(`edit/thumbnail?${new URLSearchParams({ name: fromTop(part, value) })}`));
  } else box.append(value);
  return box;
}

/** Resolves to the chosen value, or to undefined. */
export function choosePicture(form, part, control, value) {
  return openDialog("Choose a picture", (answer) => {
    const tile = ([each, label]) =>
      button([thumbnail(part, control, each), element("span", {}, label)], () => answer(each), {
        "aria-pressed": String(each === value),
        "aria-label": label || each,
      });
    const group = (title, pairs, more) => section(title, div("choices", pairs.map(tile)), more);
    const take = async (files) => answer(await uploadFirst(form, part, files));
    const own = filesFor(form, part, (file) => file.kind === "picture").map((name) => [name, name]);
    const adder = fileButton("Add a picture…", take);
    const drop = div("drop row wrap", "Drop a picture here, or ", adder);
    const emoji = EMOJI.map((each) => [each, ""]);
    const body = div(
      "picker",
      !control.closed && group("Your pictures", own, drop),
      control.choices && group("Scenes", Object.entries(control.choices)),
      control.emoji && group("Emoji", emoji, anyEmoji(answer)),
    );
    const none = value && !control.required && button("Use no picture", () => answer(""));
    return [none, control.closed ? body : onDrop(body, take)];
  });
}

function anyEmoji(answer) {
  const input = element("input", { id: newId() });
  const onsubmit = (event) => {
    event.preventDefault();
    answer(input.value);
  };
  const label = element("label", { for: input.id }, "Or any other");
  const use = element("button", {}, "Use it");
  return element("form", { class: "row any-emoji", onsubmit }, label, input, use);
}

/** The input for a picture: a button that shows it, opens the dialog, and takes a drop. */
export function picture({ form, part, control, value, set, attributes }) {
  const choose = (chosen) => {
    if (chosen === undefined) return;
    set(chosen);
    form.draw();
  };
  const words = control.choices?.[value] ?? (value || control.usual);
  const name = element("span", { class: value ? "name" : "name help" }, words);
  const opener = button(
    [thumbnail(part, control, value), name],
    async () => choose(await choosePicture(form, part, control, value)),
    { class: "picture", title: words, ...attributes },
  );
  if (control.closed) return opener;
  return onDrop(opener, async (files) => choose(await uploadFirst(form, part, files)));
}
