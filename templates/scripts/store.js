"use strict";
/* global Steps */
/* exported Store */

/**
 * The player's entries, in the browser's storage. docs/screens.md describes the format.
 * Each entry is an item of its own, so that two tabs never write over each other's.
 */
class Store {
  static FORMAT = 1;
  static #ITEM = /^printkit:(?<format>\d+):(?<copy>[^:]*):(?<id>[^:]+):(?<key>.*)$/s;
  static #PROBE = "printkit:probe";

  /** Texts by the name of their blank. */
  entries = new Map();
  /** Any of "unsaved", "damaged" and "newer". */
  troubles = new Set();

  #data;
  #copy;
  #inCopy = new Map();
  #sheetsById;
  #waiting = new Map();
  #steps = new Steps(
    (item, json) => this.#waiting.set(item, json),
    (item) => this.#nameOf(item) !== null,
  );

  /** `saved` is the game that came in the file. Each saved copy has storage of its own. */
  constructor(data, saved) {
    this.#data = data;
    this.#copy = saved?.copy ?? "";
    this.#sheetsById = new Map(Object.entries(data.sheets).map(([name, { id }]) => [id, name]));
    for (const [sheet, { id, former }] of Object.entries(data.sheets)) {
      for (const [key, text] of Object.entries(saved?.sheets[id] ?? saved?.sheets[former] ?? {})) {
        this.#inCopy.set(`${sheet}/${key}`, text);
      }
    }
    this.entries = new Map(this.#inCopy);
    this.trying(() => {
      for (const item of Object.keys(localStorage)) this.take(item, localStorage.getItem(item));
      // Finds out before the first entry whether the browser would store it.
      localStorage.setItem(Store.#PROBE, Store.#PROBE);
      localStorage.removeItem(Store.#PROBE);
    });
  }

  static sheetOf(name) {
    return name.slice(0, name.indexOf("/"));
  }

  #place(name) {
    const sheet = Store.sheetOf(name);
    return [this.#data.sheets[sheet].id, name.slice(sheet.length + 1)];
  }

  item(id, key) {
    return `printkit:${Store.FORMAT}:${this.#copy}:${id}:${key}`;
  }

  #itemOf(name) {
    return this.item(...this.#place(name));
  }

  /** The name of the entry that an item holds, or null if it is not of this game. */
  #nameOf(item) {
    const { copy, id, key } = Store.#ITEM.exec(item)?.groups ?? {};
    const sheet = copy === this.#copy && this.#sheetsById.get(id);
    return sheet ? `${sheet}/${key}` : null;
  }

  /** Reads an item that this or another tab stored. Gives the names of the entries it changes. */
  take(item, json) {
    this.#steps.take(item, json);
    const name = this.#nameOf(item);
    if (name === null) return [];
    if (item !== this.#itemOf(name)) {
      this.troubles.add("newer");
      return [];
    }
    const text = this.parsed(json, (value) => typeof value === "string");
    this.#remember(name, json === null ? (this.#inCopy.get(name) ?? null) : text);
    return [name];
  }

  parsed(json, isSound) {
    try {
      const value = JSON.parse(json);
      if (value === null || isSound(value)) return value;
    } catch {
      // Reported below, as a value of the wrong shape is.
    }
    this.troubles.add("damaged");
    return null;
  }

  #remember(name, text) {
    if (text === null) this.entries.delete(name);
    else this.entries.set(name, text);
  }

  #text(name) {
    return this.entries.get(name) ?? null;
  }

  entriesOf(sheets) {
    const wanted = new Set(sheets);
    return [...this.entries].filter(([name]) => wanted.has(Store.sheetOf(name)));
  }

  /** Takes pairs of name and text. Null takes an entry out. Nothing is stored before `flush`. */
  set(entries) {
    for (const [name, text] of entries) {
      this.#remember(name, text);
      const isNeedless = text === null && !this.#inCopy.has(name);
      this.#waiting.set(this.#itemOf(name), isNeedless ? null : JSON.stringify(text));
    }
  }

  /** As `set`, as a step to undo, whose number it gives. It adds to step `open` if that is last. */
  enter(entries, open = null) {
    const old = entries.map(([name]) => [name, this.#text(name)]);
    this.set(entries);
    const earlier = open !== null && open === this.#steps.last ? this.#lastStep() : [];
    const before = [...new Map([...old, ...earlier])];
    const changed = before.filter(([name, text]) => text !== this.#text(name));
    return this.#steps.add(changed.map(([name, text]) => [this.#itemOf(name), text]));
  }

  #lastStep() {
    return this.#steps.pop().map(([item, text]) => [this.#nameOf(item), text]);
  }

  get canUndo() {
    return this.#steps.last !== null;
  }

  /** Takes back the last step, and gives the names of its entries. */
  undo() {
    const entries = this.#lastStep();
    this.set(entries);
    return entries.map(([name]) => name);
  }

  get hasUnsaved() {
    return this.#waiting.size > 0;
  }

  /** What does not fit waits for the next time. */
  flush() {
    if (this.hasUnsaved) this.troubles.delete("unsaved");
    for (const [item, json] of this.#waiting) {
      this.trying(() => {
        if (json === null) localStorage.removeItem(item);
        else localStorage.setItem(item, json);
        this.#waiting.delete(item);
      });
    }
  }

  trying(useStorage) {
    try {
      useStorage();
    } catch {
      this.troubles.add("unsaved");
    }
  }

  /** The game as a saved copy holds it. */
  saved() {
    const sheets = {};
    for (const [name, text] of this.entries) {
      const [id, key] = this.#place(name);
      (sheets[id] ??= {})[key] = text;
    }
    const copy = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
    return { format: Store.FORMAT, copy, sheets };
  }
}
