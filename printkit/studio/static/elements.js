// Making elements. Text is only ever set as text.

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

/** A problem as a paragraph, with its file and place. */
export function problemElement({ file, place, text }) {
  const where = [file, place].filter(Boolean).join(", ");
  return element("p", { class: "problem" }, where ? `${where}: ${text}` : text);
}
