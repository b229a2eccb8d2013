// Builds the elements that all pages share. Text is only ever set as text.

export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else if (value === true) made.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) {
      made.setAttribute(name, value);
    }
  }
  made.append(...children.flat().filter(Boolean));
  return made;
}

let ids = 0;
export const newId = () => `id-${++ids}`;

export const div = (classes, ...children) => element("div", { class: classes }, ...children);
export const row = (...children) => div("row", ...children);
export const help = (words) => element("span", { class: "help" }, words);
export const note = (...children) => element("p", { class: "note" }, ...children);

/** A problem as a paragraph, with its file and place. */
export function problemElement({ file, place, text }) {
  const where = [file, place].filter(Boolean).join(", ");
  return element("p", { class: "problem", id: newId() }, where ? `${where}: ${text}` : text);
}

/** A small heading with what it heads. */
export function section(heading, ...children) {
  return element("section", {}, element("h3", { class: "kicker" }, heading), ...children);
}

export function button(words, onclick, attributes = {}) {
  return element("button", { type: "button", onclick, ...attributes }, words);
}

export const smallButton = (words, onclick) => button(words, onclick, { class: "quiet small" });

export function iconButton(icon, label, onclick, attributes = {}) {
  const named = { class: "icon-button", "aria-label": label, title: label, ...attributes };
  return button(element("span", { class: `icon ${icon}` }), onclick, named);
}

/** A button with a bold title over a line of help. */
export function tile(title, words, onclick) {
  return button([element("strong", {}, title), help(words)], onclick, { class: "tile" });
}

/** A button that opens the system's file chooser, and hands `take` the files. */
export function fileButton(words, take, { label, accept, multiple } = {}) {
  const input = element("input", { type: "file", hidden: true, accept, multiple });
  input.addEventListener("change", () => {
    take([...input.files]);
    input.value = "";
  });
  return [button(words, () => input.click(), { "aria-label": label }), input];
}

/** Options for a select or a datalist, from [value, words] pairs. */
export function options(pairs, chosen) {
  return pairs.map(([value, words]) =>
    element("option", { value, selected: value === chosen }, words),
  );
}

/** A bar of buttons from [name, words] pairs, with the `current` one pressed. */
export function tabs(label, pairs, current, choose) {
  const buttons = pairs.map(([name, words]) =>
    button(words, () => choose(name), { "aria-pressed": String(name === current) }),
  );
  return element("div", { class: "tabs row wrap", role: "group", "aria-label": label }, buttons);
}

/**
 * Opens a modal dialog. `fill` gives its content, and gets a function that closes it with an
 * answer. Resolves to that answer, or to undefined.
 */
export function openDialog(title, fill) {
  return new Promise((resolve) => {
    const id = newId();
    const answer = (value) => {
      dialog.close();
      resolve(value);
    };
    const closer = iconButton("close", "Close", () => answer());
    const head = div("dialog-head row apart", element("h2", { id }, title), closer);
    const dialog = element("dialog", { class: "ask", "aria-labelledby": id }, head, fill(answer));
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve();
    });
    document.body.append(dialog);
    dialog.showModal();
  });
}
