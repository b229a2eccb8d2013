"use strict";
/* exported Fields */

/** The page's named inputs. Each name holds one text, which is empty for no entry or mark. */
class Fields {
  static TICKED = "yes";
  #fields = new Map();

  /** Takes the inputs that `find` gives for a selector, and gives their names. */
  add(find) {
    const inputs = find("input[name], textarea[name]");
    for (const input of inputs) {
      if (!this.#fields.has(input.name)) this.#fields.set(input.name, { inputs: [], printed: "" });
      const field = this.#fields.get(input.name);
      field.inputs.push(input);
      field.printed ||= input.getAttribute("data-original") ?? Fields.#inFile(input);
      // Or a reload would bring old sums back, as if the player had typed them.
      input.autocomplete = "off";
    }
    return inputs.map((input) => input.name);
  }

  static isMark(input) {
    return input.type === "checkbox" || input.type === "radio";
  }

  static #markText(input) {
    return input.type === "radio" ? input.value : Fields.TICKED;
  }

  static #inFile(input) {
    if (!Fields.isMark(input)) return input.defaultValue;
    return input.defaultChecked ? Fields.#markText(input) : "";
  }

  get names() {
    return this.#fields.keys();
  }

  /** Several for an either-or choice, none for a working value, and otherwise one. */
  inputs(name) {
    return this.#fields.get(name)?.inputs ?? [];
  }

  /** What the sheet came with. */
  printed(name) {
    return this.#fields.get(name)?.printed ?? "";
  }

  text(name) {
    const inputs = this.inputs(name);
    if (!Fields.isMark(inputs[0])) return inputs[0].value;
    const marked = inputs.find((input) => input.checked);
    return marked ? Fields.#markText(marked) : "";
  }

  /** Gives the inputs that this changed. */
  show(name, text) {
    return this.inputs(name).filter((input) => {
      const [property, wanted] = Fields.isMark(input)
        ? ["checked", text === Fields.#markText(input)]
        : ["value", text];
      if (input[property] === wanted) return false;
      input[property] = wanted;
      return true;
    });
  }

  /** Writes a text into the markup itself, where it shows without scripts too. */
  bake(name, text) {
    for (const input of this.inputs(name)) {
      input.dataset.original = this.printed(name);
      if (Fields.isMark(input)) input.defaultChecked = text === Fields.#markText(input);
      else input.defaultValue = text;
    }
  }
}
