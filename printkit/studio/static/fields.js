// The fields of templates/fields.html. A value is text, a list of texts, or true or false.

import { onDrop } from "./drops.js";
import { element, problemElement } from "./elements.js";
import { upload } from "./server.js";

const MOST_PROBLEMS = 5;

function commaList(text) {
  return text
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
}

function hasOption(select, value) {
  return [...select.options].some((option) => option.value === value);
}

// An input for each name on offer, and for any other that is chosen, so that it can be taken back.
function drawOffers(box, chosen, draw) {
  const holder = box.querySelector("[data-names]");
  const names = new Map(JSON.parse(holder.dataset.names));
  for (const id of chosen) if (!names.has(id)) names.set(id, id);
  for (const label of holder.querySelectorAll("label")) label.remove();
  const label = ([id, name]) => element("label", { class: "tick" }, draw(id), name);
  holder.prepend(...[...names].map(label));
}

// Each widget reads its value from a field's element, and writes one from a list of texts.
const WIDGETS = {
  text: {
    read: (box) => box.querySelector("input").value,
    write: (box, [text = ""]) => (box.querySelector("input").value = text),
  },
  list: {
    read: (box) => commaList(box.querySelector("input").value),
    write: (box, texts) => (box.querySelector("input").value = texts.join(", ")),
  },
  switch: {
    read: (box) => box.querySelector("input").checked,
    write: (box, [text]) => (box.querySelector("input").checked = text === "true"),
  },
  ticks: {
    read: (box) => [
      ...[...box.querySelectorAll(":checked")].map((tick) => tick.value),
      ...commaList(box.querySelector(".other")?.value ?? ""),
    ],
    write(box, texts) {
      const type = box.querySelector("[data-one]") ? "radio" : "checkbox";
      const tick = (value) =>
        element("input", { type, name: box.dataset.name, value, checked: texts.includes(value) });
      drawOffers(box, texts, tick);
      const other = box.querySelector(".other");
      if (other) other.value = "";
    },
  },
  tally: {
    read: (box) =>
      [...box.querySelectorAll("input")]
        .filter((input) => input.value.trim())
        .map(({ name, value }) => `${name}=${value.trim()}`),
    write(box, texts) {
      const counts = new Map(texts.map((text) => text.split("=")));
      const count = (name) => {
        const value = counts.get(name) ?? "";
        return element("input", { name, value, inputmode: "numeric", placeholder: "0" });
      };
      drawOffers(box, counts.keys(), count);
    },
  },
  choice: {
    read: (box) =>
      box.querySelector(".other:not([hidden])")?.value ?? box.querySelector("select").value,
    write(box, [text = ""]) {
      const [select, other] = [box.querySelector("select"), box.querySelector(".other")];
      if (hasOption(select, text)) {
        select.value = text;
      } else if (other) {
        select.querySelector("[data-other]").selected = true;
        other.value = text;
      }
      showExtras(box);
    },
  },
  file: {
    read: (box) => box.querySelector("select").value,
    write(box, [name = ""]) {
      const [select, own] = [box.querySelector("select"), box.querySelector("optgroup")];
      if (name && !hasOption(select, name)) {
        own.append(element("option", { value: name }, name));
        own.hidden = false;
      }
      select.value = name;
      showExtras(box);
    },
  },
};

// What goes with the chosen option: a box to type another, or the link to a file's editor.
function showExtras(box) {
  const edit = box.querySelector(".edit");
  if (edit) {
    const editor = box.querySelector("option:checked")?.dataset.editor;
    edit.hidden = !editor;
    edit.href = editor ?? "";
  }
  const other = box.querySelector("select ~ .other");
  if (other) other.hidden = !box.querySelector("[data-other]").selected;
}

export class Field {
  #widget;
  // These stay until the field is used again, whatever a preview finds meanwhile.
  #uploadProblems = [];

  constructor(box) {
    this.box = box;
    this.name = box.dataset.name;
    this.#widget = WIDGETS[box.dataset.widget];
    box.addEventListener("input", () => {
      this.#uploadProblems = [];
      showExtras(box);
    });
    if (this.#widget === WIDGETS.file) this.#takeFiles();
    if (box.querySelector("[data-names]")) this.value = [];
  }

  /** The names of the fields that must be empty, given what this one holds. */
  get replaced() {
    return String(this.value).trim() ? JSON.parse(this.box.dataset.replaces) : [];
  }

  /** Offers these [value, name] pairs from now on. */
  offer(names) {
    const { dataset } = this.box.querySelector("[data-names]");
    if (JSON.stringify(JSON.parse(dataset.names)) === JSON.stringify(names)) return;
    const { value } = this;
    dataset.names = JSON.stringify(names);
    this.value = value;
  }

  get value() {
    return this.#widget.read(this.box);
  }

  set value(value) {
    this.#widget.write(this.box, [value].flat().map(String));
  }

  showProblems(found) {
    const problems = [...this.#uploadProblems, ...found];
    const [list, shown] = [this.box.querySelector(".problems"), problems.slice(0, MOST_PROBLEMS)];
    const lines = shown.map(problemElement);
    if (problems.length > shown.length) {
      lines.push(problemElement({ text: `And ${problems.length - shown.length} more.` }));
    }
    // A screen reader would say the same problem again at each key.
    if (lines.map((line) => line.textContent).join("") === list.textContent) return;
    list.replaceChildren(...lines);
    for (const control of this.box.querySelectorAll("select, input:not([type])")) {
      control.ariaInvalid = problems.length ? "true" : null;
    }
    if (!problems.length) return;
    this.unfold();
    // The form must not scroll away from where the user is typing.
    const active = document.activeElement;
    if (this.box.contains(active) || !active.matches("input:not([type])")) {
      list.scrollIntoView({ block: "nearest" });
    }
  }

  get label() {
    return this.box.querySelector("legend, label").textContent.trim();
  }

  get hasProblemsInView() {
    const { top, bottom } = this.box.querySelector(".problems").getBoundingClientRect();
    const panel = this.box.closest(".panel").getBoundingClientRect();
    return bottom > panel.top && top < panel.bottom;
  }

  unfold() {
    const fold = this.box.closest("details");
    if (fold) fold.open = true;
  }

  #takeFiles() {
    const chooser = this.box.querySelector("[type=file]");
    this.box.querySelector("button").addEventListener("click", () => chooser.click());
    chooser.addEventListener("input", (event) => event.stopPropagation());
    chooser.addEventListener("change", async () => {
      await this.#add(chooser.files[0]);
      chooser.value = "";
    });
    onDrop(this.box, ([file]) => this.#add(file));
  }

  async #add(file) {
    if (!file) return;
    try {
      this.value = await upload(file);
      this.box.dispatchEvent(new Event("input", { bubbles: true }));
    } catch (error) {
      this.#uploadProblems = error.problems;
      this.showProblems([]);
    }
  }
}
