// Shows the odds that the server works out for a list's records, and asks for the pool to use.

import { div, element, help, newId, row } from "../dom.js";
import { fillSlot, problemSlot } from "../form/problems.js";

function fill(box, meters = []) {
  if (box.children.length !== meters.length) {
    const meter = () =>
      element("span", { class: "meter" }, element("span"), element("strong"), element("i"));
    box.replaceChildren(...meters.map(meter));
  }
  meters.forEach(({ label, share, words }, at) => {
    const [name, value, bar] = box.children[at].children;
    name.textContent = label;
    value.textContent = words;
    bar.style.setProperty("--share", share);
  });
}

export class Probe {
  #input;
  #overall = div("meters");
  #caption = element("p", { class: "kicker" });
  #problems = problemSlot();

  constructor(control, value, onChange) {
    const attributes = { id: newId(), placeholder: control.usual, title: control.help, value };
    this.#input = element("input", { ...attributes, oninput: () => onChange(this.value) });
    const label = element("label", { for: this.#input.id }, control.label);
    const asking = row(label, this.#input, help(control.help));
    this.element = div("probe", asking, this.#problems, this.#caption, this.#overall);
  }

  get value() {
    return this.#input.value;
  }

  showProblems(problems = []) {
    fillSlot(this.#problems, problems);
    this.#input.ariaInvalid = String(problems.length > 0);
  }

  /** `byRecord` holds each record's last meters, which stay while the file has a problem. */
  show(form, overall, byRecord, records) {
    this.#caption.textContent = overall?.label ?? "";
    fill(this.#overall, overall?.meters);
    for (const record of records) {
      const box = form.box(record)?.querySelector(".meters");
      if (box) fill(box, byRecord.get(record));
    }
  }
}
