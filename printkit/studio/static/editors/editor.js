// An editor's page: it keeps the form, its files and its preview in step.

import { button, element } from "../dom.js";
import { ignoreStrayDrops } from "../drops.js";
import { folderOf } from "../form/files.js";
import { Preview } from "../preview/preview.js";
import { attempt, goTo } from "../server.js";
import { EditorForm } from "./editor-form.js";
import { guardLinks } from "./leaving.js";
import { inFull, locate } from "./locate-problems.js";
import { Odds } from "./meters.js";
import { OpenFiles } from "./open-files.js";
import { PreviewTabs } from "./preview-tabs.js";
import { Saving } from "./saving.js";

const PAUSE_MILLISECONDS = 20;

const find = (selector) => document.querySelector(selector);
const about = JSON.parse(find(".editor").dataset.about);

class Editor {
  work = new OpenFiles(about);
  #form = new EditorForm(find(".form"), about.editable, this);
  #views = new PreviewTabs(this.#form, about, () => this.check());
  #preview = new Preview(find(".preview"), {
    onAnswer: (answer) => this.#views.follow(answer),
    onProblems: (problems) => this.#place(problems),
    beforeTaking: (isToPrint) => this.#beforeTaking(isToPrint),
  });
  odds = about.probe && new Odds(this.#form, about.probe, () => this.check());
  #places = {};
  #isAtRisk = false;
  #hasAnswer = false;
  #newest = new AbortController();
  #saving = new Saving(this);

  async start() {
    await Promise.all([this.work.open(about.name, about.kind), this.#form.listFiles()]);
    await this.openInnerFiles();
    for (const [name, kind] of about.beside) await this.work.open(name, kind);
    if (this.work.unsaved.length) this.say("Your unsaved changes are back.", { discard: true });
    this.#form.draw();
    this.#listen();
    await this.check();
  }

  #listen() {
    find(".save").addEventListener("click", () => this.#saving.save());
    find(".undo").addEventListener("click", async () => {
      this.work.undo();
      await this.openInnerFiles();
      this.#form.draw();
      this.changed();
    });
    guardLinks(this.work, () => this.#saving.save());
    find(".to-fix").addEventListener("click", () => this.#form.draw(this.#form.problems[0]));
    window.addEventListener("keydown", (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#saving.save();
    });
    window.addEventListener("focus", () => this.attempt(() => this.#lookAgain()));
    window.addEventListener("beforeunload", (event) => this.#isAtRisk && event.preventDefault());
    find(".panel").addEventListener("pointerdown", () => find(".said").replaceChildren());
    ignoreStrayDrops();
  }

  async #lookAgain() {
    const names = () => this.#form.files.map((file) => file.name).join("/");
    const before = names();
    await this.#form.listFiles();
    if (names() !== before) this.#form.draw();
    // A workbook is changed in another program, and has no draft to check.
    for (const each of this.work.parts.values()) {
      if (!each.locked) continue;
      await this.work.reopen([each]);
      if (this.work.parts.get(each.name).version !== each.version) this.#form.draw();
    }
    await this.check();
  }

  /** Each {record, control} that names a file to open in place, with that file's `name`. */
  #links() {
    return [...this.work.fields()]
      .filter(({ control }) => control.opens)
      .map((each) => ({ ...each, name: this.#form.innerName(each.record, each.control) }));
  }

  async openInnerFiles() {
    for (const { name, control } of this.#links()) {
      const isThere = this.#form.files.some((file) => file.name === name);
      if (isThere && !this.work.parts.has(name)) await this.work.open(name, control.holds[0]);
    }
  }

  /** Has another file take the place of the one that is called `old`. */
  async swap(old, name) {
    const link = this.#links().find((each) => each.name === old);
    await this.#form.listFiles();
    if (!link) {
      const { href } = this.#form.files.find((file) => file.name === name) ?? {};
      if (href) goTo(href);
      else this.say(`${name} is damaged, or has no row of heads that printkit knows.`);
      return;
    }
    const typed = name.slice(folderOf(about.name).length);
    this.#form.edit(this.work.main, null, () => (link.record[link.control.key] = typed));
    await this.#form.onFileChosen();
  }

  /** Does something that the server may refuse, and says so if it does. */
  attempt(action) {
    return attempt(action, ({ message }) => this.say(message, { isProblem: true }));
  }

  say(words, { isProblem = false, unseen = false, discard = false } = {}) {
    const kind = isProblem ? "problem" : "note row apart";
    const revert =
      discard && button("Discard them", () => this.reopen(this.work.unsaved), { class: "quiet" });
    find(".said").replaceChildren(element("p", { class: unseen ? "unseen" : kind }, words, revert));
  }

  changed() {
    find(".said").replaceChildren();
    this.showState();
    this.check();
  }

  showState() {
    const isUnsaved = this.work.unsaved.length > 0;
    const count = this.#form.problems.length;
    const isLocked = [...this.work.parts.values()].every((each) => each.locked);
    find(".state").textContent = isUnsaved ? "Not saved yet" : "Saved";
    find(".state").hidden = find(".save").disabled = isLocked;
    find(".save").classList.toggle("primary", isUnsaved);
    find(".undo").disabled = !this.work.canUndo;
    find(".to-fix").hidden = !count;
    find(".to-fix").textContent = `${count} to fix`;
  }

  #place(problems) {
    const located = problems.map((problem) => locate(problem, this.work, this.#places));
    this.#form.problems = located.filter(Boolean);
    // A file opens at its first mistake, unless the user has already gone somewhere.
    const isOpening = !this.#hasAnswer && document.activeElement === document.body;
    this.#hasAnswer = true;
    if (isOpening && this.#form.problems.length) this.#form.draw(this.#form.problems[0]);
    const hidden = this.#form.showProblems();
    this.showState();
    if (this.work.main.trouble && !this.work.main.unsaved) return [];
    return [...problems.filter((_, at) => !located[at]), ...hidden.map(inFull)];
  }

  /** Has the server make files of the values, and shows their pages. The newest call counts. */
  async check() {
    this.#newest.abort();
    this.#newest = new AbortController();
    const { signal } = this.#newest;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
    if (signal.aborted) return;
    await this.attempt(async () => {
      const asking = this.work.send("edit/check", { probe: this.odds?.pool ?? "" }, signal);
      const answer = await asking.catch((error) => {
        if (signal.aborted) return;
        this.#isAtRisk = this.work.unsaved.length > 0;
        throw error;
      });
      if (!signal.aborted) await this.#show(answer);
    });
  }

  async #show({ texts, places, elsewhere, facts, probeProblems, isKept, versions }) {
    this.#isAtRisk = !isKept;
    this.work.learn(versions);
    const { parts } = this.work;
    for (const each of parts.values()) this.work.mark(each, Object.hasOwn(texts, each.name));
    const outdated = elsewhere.map((name) => parts.get(name));
    const untouched = outdated.filter((each) => !each.unsaved);
    if (untouched.length) return this.reopen(untouched);
    this.#saving.offerChoice(outdated);
    this.#places = places;
    this.odds?.update(facts, probeProblems);
    if (facts) this.#useFacts(facts);
    this.showState();
    this.#views.show(this.#preview, texts);
  }

  #useFacts({ choices = {}, settings = {} }) {
    const isSame = JSON.stringify(choices) === JSON.stringify(this.#form.choices);
    this.#form.choices = choices;
    this.#views.fromFile = settings;
    // Drawing anew would take the cursor from under someone's fingers.
    if (!isSame && !document.activeElement.matches("input, textarea")) this.#form.draw();
  }

  async reopen(parts) {
    await this.attempt(async () => {
      const isDropping = parts.some((each) => each.unsaved);
      await this.work.reopen(parts);
      await this.openInnerFiles();
      find(".said").replaceChildren();
      if (isDropping) this.say("Your changes are gone. Undo brings them back.");
      this.#form.draw();
      await this.check();
    });
  }

  async #beforeTaking(isToPrint) {
    if (isToPrint) this.#views.turnToPaper();
    await (this.work.unsaved.length ? this.#saving.save() : this.check());
  }
}

const editor = new Editor();
editor.attempt(() => editor.start());
