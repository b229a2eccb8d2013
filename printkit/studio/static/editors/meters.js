// Shows the odds that the server works out for a list's records, and asks for the pool to use.

import { div, element, help, newId } from "../dom.js";
import { fillSlot, problemSlot } from "../form/problems.js";

function fill(box, meters = []) {
  if (box.children.length !== meters.length) {
    const parts = () => ["span", "strong", "i"].map((tag) => element(tag));
    const meter = () => element("span", { class: "meter row wrap" }, parts());
    box.replaceChildren(...meters.map(meter));
  }
  meters.forEach(({ label, share, text }, at) => {
    const [name, value, bar] = box.children[at].children;
    name.textContent = label;
    value.textContent = text;
    bar.style.setProperty("--share", share);
  });
}

export class Odds {
  #form;
  #input;
  #overall = div("meters row");
  #caption = element("p", { class: "kicker" });
  #problems = problemSlot();
  /** Each record's last meters, which stay while the file has a problem. */
  #byRecord = new WeakMap();

  constructor(form, control, onChange) {
    this.#form = form;
    const oninput = () => {
      form.remembered("probe", this.pool);
      onChange();
    };
    const attributes = { id: newId(), placeholder: control.usual, value: form.remembered("probe") };
    this.#input = element("input", { ...attributes, oninput });
    const label = element("label", { for: this.#input.id }, control.label);
    const asking = div("row wrap", label, this.#input, help(control.help));
    this.element = div("probe", asking, this.#problems, this.#caption, this.#overall);
  }

  get pool() {
    return this.#input.value;
  }

  get #records() {
    const { values, controls } = this.#form.editor.work.main;
    return values[controls.find((each) => each.widget === "list")?.key] ?? [];
  }

  /** Takes the server's answer, which has no `facts` while the file or the pool is wrong. */
  update(facts, problems = []) {
    fillSlot(this.#problems, problems);
    this.#input.ariaInvalid = String(problems.length > 0);
    this.#form.root.classList.toggle("outdated", !facts);
    if (!facts) return;
    this.#caption.textContent = facts.overall.label;
    fill(this.#overall, facts.overall.meters);
    this.#records.forEach((record, at) => this.#byRecord.set(record, facts.meters[at]));
    this.showOnCards();
  }

  showOnCards() {
    for (const record of this.#records) {
      const box = this.#form.box(record)?.querySelector(".meters");
      if (box) fill(box, this.#byRecord.get(record));
    }
  }
}
