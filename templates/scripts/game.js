"use strict";
/* global Arrivals, Displays, Fields, Moves, Operations, Panels, Store, Strays, Sums */
/* global bringOverFormerGames */
/* exported Game */

/** Keeps the page, the player's entries and the sums in step. Fires "change" after each step. */
class Game extends EventTarget {
  static #WORKING = "~";
  #sums;
  /** Each has a method for the purposes in `Sums` that it shows. */
  #displays;
  #strays;
  #sentences;
  /** The sheets that have yet to arrive. */
  #awaited;
  #isShowing = false;
  #beingTyped = null;
  /** All that is typed in one blank at one go is one step. */
  #typingStep = null;

  constructor(data, saved) {
    super();
    const main = document.querySelector("main");
    this.#sentences = data.sentences;
    this.fields = new Fields();
    this.#strays = new Strays(data);
    this.#awaited = new Set(Object.keys(data.sheets).filter((sheet) => !(sheet in data.bare)));
    this.store = new Store(data, saved);
    this.store.trying(() => bringOverFormerGames(this.store, data, saved));
    this.#sums = new Sums(data, this.store.entries, this.fields);
    const moves = new Moves(this.fields, (name, writes) => {
      this.#enter(this.#sums.inFull(name, writes).map(([key, each]) => [key, Game.#text(each)]));
    });
    this.#displays = [new Displays(this.fields), moves, new Panels(this.fields, moves)];
    Arrivals.listen((find) => this.#add(find));
    this.#show(this.store.entriesOf(Object.keys(data.bare)).map(([name]) => name));

    for (const type of ["input", "change"]) {
      main.addEventListener(type, ({ target }) => this.#onEntry(target));
    }
    for (const type of ["change", "focusout"]) {
      main.addEventListener(type, () => this.#afterTyping());
    }
    main.addEventListener("click", ({ target }) => this.#unmark(target));
    main.addEventListener("keydown", ({ key, target }) => {
      if (key === "Delete" || key === "Backspace") this.#unmark(target);
    });
    addEventListener("storage", ({ key, newValue }) => {
      this.#show(this.#sums.forget(this.store.take(key, newValue)));
    });
  }

  /** Takes sheets into the game, and shows their entries and sums. */
  #add(find) {
    const blanks = this.fields.add(find);
    const here = new Set([...blanks, ...this.#displays[0].add(find)].map(Store.sheetOf));
    const sheets = [...here].filter((sheet) => this.#awaited.has(sheet));
    for (const sheet of sheets) this.#awaited.delete(sheet);
    const entered = this.store.entriesOf(sheets).map(([name]) => name);
    this.#show(new Set([...this.#sums.add(sheets), ...blanks, ...entered]));
  }

  /** A formula's value as a blank holds it. */
  static #text(value) {
    if (typeof value === "boolean") return value ? Fields.TICKED : "";
    return Operations.asText(value);
  }

  /** What the blank holds while the player leaves it alone. */
  #untouched(name) {
    return Game.#text(this.#sums.result(name)) ?? this.fields.printed(name);
  }

  #current(name) {
    return this.store.entries.get(name) ?? this.#untouched(name);
  }

  #onEntry(input) {
    const { name } = input;
    if (this.#isShowing || !this.fields.inputs(name).length) return;
    const typed = this.fields.text(name);
    const text = input.dataset.kind === "number" ? Operations.ungrouped(typed) : typed;
    const isMark = Fields.isMark(input);
    if (!isMark && input === document.activeElement) this.#beingTyped = name;
    // A click on a choice changes the page before it changes the entry, and then fires twice.
    if (text !== this.#current(name)) this.#entered(name, text, isMark);
  }

  #entered(name, text, isMark) {
    const passing = `${name}@writes`;
    const writes = this.#sums.has(passing) ? this.#sums.writes(passing, text) : [[name, text]];
    const entries = writes.map(([key, value]) => {
      const entry = Game.#text(value) ?? "";
      // Emptying a sum, or putting a mark back as it was, returns the blank to its formula.
      const isEmptied = !entry && (this.#sums.has(key) || !this.fields.printed(key));
      const isAsItWas = (isMark || key !== name) && entry === this.#untouched(key);
      const isWithdrawn = isAsItWas || (isEmptied && !isMark);
      return [key, isWithdrawn ? null : entry];
    });
    this.#enter(entries, name);
  }

  /** A second tap takes back an either-or choice. */
  #unmark(input) {
    const isMarked = input.type === "radio" && input.value === this.#current(input.name);
    if (isMarked) this.#entered(input.name, "", true);
  }

  #afterTyping() {
    const name = this.#beingTyped;
    this.#beingTyped = null;
    this.#typingStep = null;
    if (name) this.#show([name]);
  }

  /** `source` is the name of the blank in which the player made these entries, if there is one. */
  #enter(entries, source) {
    const isTyping = source === this.#beingTyped;
    const step = this.store.enter(entries, isTyping ? this.#typingStep : null);
    this.#typingStep = isTyping ? step : null;
    const names = entries.map(([name]) => name);
    this.#saveAndShow(source ? [...names, source] : names);
  }

  /** Gives these names, and those of all that follows from them. */
  #saveAndShow(names) {
    this.store.flush();
    const stale = this.#sums.forget(names);
    this.#show(stale);
    return [...stale];
  }

  #show(names) {
    const displayed = [];
    this.#isShowing = true;
    for (const each of names) {
      if (this.#awaited.has(Store.sheetOf(each))) continue;
      const [name, purpose] = each.split("@");
      const display = this.#displays.find((one) => purpose in one);
      if (!purpose) this.#showField(name);
      else if (display) displayed.push([display, purpose, name, this.#sums.result(each)]);
      if (!purpose || purpose === "elsewhere") this.#strays.set(name, this.#strayText(name));
    }
    this.#isShowing = false;
    this.#strays.draw();
    for (const [display, purpose, name, value] of displayed) display[purpose](name, value);
    this.dispatchEvent(new Event("change"));
  }

  #showField(name) {
    if (!this.fields.inputs(name).length) return;
    const sum = this.#sums.shown(name, Game.#text(this.#sums.result(name)));
    const text = this.#sums.shown(name, this.#current(name));
    for (const input of this.fields.inputs(name)) {
      const hasSum = Fields.isMark(input) ? sum !== null : Boolean(sum);
      const isOverridden = hasSum && !Game.#isSame(text, sum);
      input.classList.toggle("overridden", isOverridden);
      Game.#setAttribute(input, "title", isOverridden && this.#wayBack(input, sum));
      const isNumber = input.getAttribute("data-kind") === "number";
      const isWrong = isNumber && text !== "" && Operations.read(text) === Operations.UNREADABLE;
      Game.#setAttribute(input, "aria-invalid", isWrong && "true");
    }
    if (name === this.#beingTyped && document.hasFocus()) return;
    for (const input of this.fields.show(name, text)) {
      input.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }

  /** The entry, unless its blank or another shows it. A working value is not the player's text. */
  #strayText(name) {
    const text = this.store.entries.get(name);
    if (!text || name.includes(Game.#WORKING)) return null;
    const [input] = this.fields.inputs(name);
    const isShown = input && (!Fields.isMark(input) || this.fields.text(name));
    return isShown || this.#sums.result(`${name}@elsewhere`) ? null : text;
  }

  static #isSame(text, sum) {
    if (text === sum) return true;
    const number = Operations.read(text);
    return typeof number === "number" && number === Operations.read(sum);
  }

  /** Says how to return an overridden blank to its sum. */
  #wayBack(input, sum) {
    const { changedMark, changedSum } = this.#sentences;
    return Fields.isMark(input) ? changedMark : changedSum.map((piece) => piece ?? sum).join("");
  }

  static #setAttribute(element, name, value) {
    if (value) element.setAttribute(name, value);
    else element.removeAttribute(name);
  }

  /** Whether the sheet has entries, and no other sheet rests on them. */
  canClearAlone(sheet) {
    return this.store.entriesOf([sheet]).length > 0 && !this.#sums.result(`${sheet}/~@tie`);
  }

  startOver(sheets) {
    this.#enter(this.store.entriesOf(sheets).map(([name]) => [name, null]));
  }

  /** Takes back the last step, and gives the inputs that may have changed. */
  undo() {
    this.#afterTyping();
    return this.#saveAndShow(this.store.undo()).flatMap((name) => this.fields.inputs(name));
  }
}
