"use strict";
/* global Fields */
/* exported Moves */

/** Makes moves, as `Move` in sums.py lists them, and turns away taps on what is locked. */
class Moves {
  static #TIME_TO_READ = 6000;
  #fields;
  #accept;
  #locks = new Map();
  #strikes = new Map();
  #switches = new Map();
  #refusal = document.querySelector(".refusal");
  #timer;

  constructor(fields, accept) {
    this.#fields = fields;
    this.#accept = accept;
    // These hear of an event before the game does.
    for (const type of ["click", "keydown"]) {
      document.addEventListener(type, (event) => this.#guard(event), true);
    }
    for (const type of ["input", "change"]) {
      document.addEventListener(type, (event) => this.#onSwitch(event), true);
    }
    // A blank is not locked under the player's fingers, as by the first digit of a last result.
    document.addEventListener("focusout", ({ target }) => this.#showLock(target.name));
  }

  lock(name, reason) {
    this.#locks.set(name, reason);
    this.#showLock(name, document.activeElement);
  }

  strike(name, [struck, reason]) {
    const options = (struck ?? "").split(" ");
    this.#strikes.set(name, reason);
    for (const input of this.#fields.inputs(name)) {
      input.classList.toggle("used", options.includes(input.value));
    }
    this.#showLock(name);
  }

  switch(name, move) {
    this.#switches.set(name, move);
  }

  #whyLocked(input) {
    return this.#locks.get(input.name) || (input.matches(".used") && this.#strikes.get(input.name));
  }

  #showLock(name, spared) {
    for (const input of this.#fields.inputs(name)) {
      const isLocked = Boolean(this.#whyLocked(input));
      if (Fields.isMark(input)) input.ariaDisabled = isLocked ? "true" : null;
      else input.readOnly = isLocked && (input.readOnly || input !== spared);
    }
  }

  #guard(event) {
    const { target, type, key } = event;
    const isEntry = type === "click" || /^(.|Delete|Backspace)$/u.test(key);
    if (!isEntry || (key && (event.ctrlKey || event.metaKey))) return;
    const isLocked = target.readOnly || (target.name && target.ariaDisabled);
    const [label, , refusal, price] = this.#switches.get(target.name) || [];
    // A tick does not show the label and the price that the move's button has.
    const inFull = refusal && price ? `${label} · ${price}\n${refusal}` : refusal;
    const reason = (isLocked && this.#whyLocked(target)) || inFull;
    this.#refuse(reason);
    if (!reason) return;
    event.preventDefault();
    event.stopPropagation();
  }

  #onSwitch(event) {
    const move = this.#switches.get(event.target.name);
    if (!move) return;
    event.stopPropagation();
    if (event.type === "change") this.make(`${event.target.name}@switch`, move);
  }

  #refuse(reason) {
    clearTimeout(this.#timer);
    this.#refusal.textContent = reason || "";
    if (reason) this.#timer = setTimeout(() => this.#refuse(null), Moves.#TIME_TO_READ);
  }

  /** `name` is that of the formula that gave the move. */
  make(name, [, writes, refusal, , , leadsTo]) {
    if (refusal) return this.#refuse(refusal);
    if (writes.length) this.#accept(name, writes);
    this.#fields.inputs(leadsTo)[0]?.closest(".page").scrollIntoView();
  }
}
