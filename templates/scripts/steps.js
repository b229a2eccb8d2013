"use strict";
/* exported Steps */

/**
 * What Undo can take back. A step maps the storage item of each entry that it changed to the text
 * before. Files share steps as they share games, so that none takes back a step out of its turn.
 */
class Steps {
  static #PREFIX = "printkit-step:";
  /** For all games together: so many steps, in a fifth of the characters that a browser stores. */
  static #MOST = 2000;
  static #ROOM = 1_000_000;

  /** By number, which grows with time: the texts `before`, and the step's `size` in storage. */
  #steps = new Map();
  #write;
  #isOwn;

  /** `write` stores an item, and `isOwn` says whether one is an entry on this file's sheets. */
  constructor(write, isOwn) {
    this.#write = write;
    this.#isOwn = isOwn;
  }

  /** Reads an item that this or another tab stored, if it is a step. */
  take(item, json) {
    if (!item?.startsWith(Steps.#PREFIX)) return;
    const number = Number(item.slice(Steps.#PREFIX.length));
    this.#steps.delete(number);
    try {
      const before = Object.entries(JSON.parse(json) ?? {});
      const isSound = before.every(([, text]) => text === null || typeof text === "string");
      if (before.length && isSound) this.#steps.set(number, { before, size: json.length });
    } catch {
      // A damaged step cannot be taken back, and does the game no harm.
    }
  }

  #store(number, before) {
    const item = Steps.#PREFIX + number;
    const json = before.length ? JSON.stringify(Object.fromEntries(before)) : null;
    this.take(item, json);
    this.#write(item, json);
  }

  get #newestFirst() {
    return [...this.#steps.keys()].sort((a, b) => b - a);
  }

  /** The number of the last step on this file's sheets, or null. */
  get last() {
    const isHere = (number) => this.#steps.get(number).before.some(([item]) => this.#isOwn(item));
    return this.#newestFirst.find(isHere) ?? null;
  }

  /** Takes pairs of item and text, and gives the step's number. The oldest steps make room. */
  add(before) {
    if (!before.length) return null;
    const older = this.#newestFirst;
    const number = Math.max(Date.now(), (older[0] ?? 0) + 1);
    let used = 0;
    older.forEach((each, newer) => {
      used += this.#steps.get(each).size;
      if (used > Steps.#ROOM || newer >= Steps.#MOST) this.#store(each, []);
    });
    this.#store(number, before);
    return number;
  }

  /** Takes out the last step, and gives its pairs. What it did on other sheets stays a step. */
  pop() {
    const number = this.last;
    const { before } = this.#steps.get(number);
    this.#store(number, before.filter(([item]) => !this.#isOwn(item)));
    return before.filter(([item]) => this.#isOwn(item));
  }
}
