// The preview pane's buttons to print and save, and the command that does the same.

import { element, note } from "../dom.js";
import { PrintDialog } from "./print-dialog.js";
import { Progress } from "./progress.js";

const COPIED_MILLISECONDS = 1500;

function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

function extent({ total, least, pages, is_two_sided }) {
  if (total === null) return `At least ${counted(Math.max(least, pages.length + 1), "page")}`;
  if (is_two_sided) return `${counted(Math.ceil(total / 2), "sheet")}, printed on both sides`;
  return counted(total, "page");
}

export class PrintAndSave {
  #pane;
  #settled;
  #beforeTaking;
  #saving;
  #printing;
  #commands = {};
  #format = "pdf";
  #waiting = new Set();
  #lastSave = Promise.resolve();

  /** `settled` resolves to the preview's newest answer, or to null while there is a problem. */
  constructor(pane, settled, beforeTaking = () => {}) {
    this.#beforeTaking = beforeTaking;
    this.#pane = pane;
    this.#settled = settled;
    this.#saving = new Progress(this.#part(":scope > .progress"));
    this.#printing = new PrintDialog(this.#part(".printing"));
    for (const button of this.#buttons) {
      button.addEventListener("click", () => this.#take(button.dataset));
    }
    // The browser's own shortcut would print the studio, and not the pages.
    window.addEventListener("keydown", (event) => {
      if (event.key !== "p" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
      event.preventDefault();
      if (!this.#part(".printing").open) this.#part("[data-print]").click();
    });
    this.#part(".command button").addEventListener("click", ({ target }) => this.#copy(target));
  }

  showExtent(answer) {
    const words = extent(answer);
    this.#part(".caption").replaceChildren(element("strong", {}, answer.title), " ", words);
    this.#part(".printing .extent").textContent = words;
  }

  offer(answer) {
    this.showExtent(answer);
    this.#part(".differences").textContent = answer.differences.join(" ");
    for (const button of this.#buttons) button.hidden = !(button.dataset.format in answer.commands);
    // The command would print the saved file, which is not what is shown.
    const unsaved = Object.keys(answer.commands).map((format) => [format, ""]);
    this.#allow(answer.isDraft ? Object.fromEntries(unsaved) : answer.commands);
  }

  withhold(hasPages) {
    const [head, words] = hasPages
      ? ["Something needs a look", "These are the last pages that worked."]
      : ["No pages yet", "The form says what is needed."];
    this.#part(".caption").replaceChildren(element("strong", {}, head), " ", words);
    this.#allow({});
  }

  #part(selector) {
    return this.#pane.querySelector(selector);
  }

  get #buttons() {
    return this.#pane.querySelectorAll("[data-format]");
  }

  #allow(commands) {
    if (JSON.stringify(commands) !== JSON.stringify(this.#commands)) this.#saving.clear();
    this.#commands = commands;
    for (const button of this.#buttons) button.disabled = !(button.dataset.format in commands);
    this.#showCommand();
  }

  #showCommand() {
    const command = this.#commands[this.#format] ?? Object.values(this.#commands)[0];
    this.#part(".command code").textContent = command ?? "";
    this.#part(".command").hidden = !command;
  }

  async #copy(button) {
    const code = this.#part(".command code");
    getSelection().selectAllChildren(code);
    await navigator.clipboard.writeText(code.textContent);
    button.textContent = "Copied";
    setTimeout(() => (button.textContent = "Copy"), COPIED_MILLISECONDS);
  }

  async #take({ format, print }) {
    await this.#beforeTaking(print !== undefined);
    const answer = await this.#settled();
    if (!answer || answer.isDraft) return;
    this.#format = format;
    this.#showCommand();
    if (print === undefined) this.#queue(answer, format);
    else await this.#printing.open(answer);
  }

  // One after another, and a double click saves once.
  #queue(answer, format) {
    const key = JSON.stringify([answer.order, format]);
    if (this.#waiting.has(key)) return;
    this.#waiting.add(key);
    this.#lastSave = this.#lastSave.then(async () => {
      await this.#save(answer, format);
      this.#waiting.delete(key);
    });
  }

  async #save({ order, notes }, format) {
    for (const { name, href } of await this.#saving.make({ order, format }, notes)) {
      const link = element("a", { href, download: name }, name);
      this.#saving.say(note(link, " is on its way to your downloads."));
      link.click();
    }
  }
}
