// The files that an editor has open, with their unsaved values.
//
// The tab stores each change at once, so that two tabs each have their own after a reload. The
// server keeps them too, for when the tab is gone.

import { address, ask, post } from "../server.js";
import { controlsOf } from "./cards.js";

const MOST_UNDONE = 100;

const storageKey = (name) => JSON.stringify(["draft", address(name)]);
const fetchPart = (query) => ask(`edit/part?${new URLSearchParams(query)}`);
const snapshot = (part) => [part, JSON.stringify(part.values)];

function* fieldsOf(part, record, controls, list) {
  for (const control of controls) {
    if (!control.controls) yield { part, list, record, control };
    for (const each of (control.controls && record[control.key]) || []) {
      yield* fieldsOf(part, each, controlsOf(control, each), control);
    }
  }
}

export class OpenFiles {
  /** The form's parts by name: {id, name, kind, opened, version, controls, values, unsaved}. */
  parts = new Map();
  #about;
  /** The steps to undo, each with a snapshot of every part that it changed. */
  #earlier = [];
  #lastEdited;

  constructor(about) {
    this.#about = about;
  }

  get main() {
    return this.parts.get(this.#about.name);
  }

  get unsaved() {
    return [...this.parts.values()].filter((part) => part.unsaved);
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** Each {part, list, record, control} that holds a value. */
  *fields() {
    for (const part of this.parts.values()) yield* fieldsOf(part, part.values, part.controls);
  }

  async open(name, kind) {
    const part = await fetchPart({ name, kind });
    const kept = JSON.parse(sessionStorage.getItem(storageKey(name)));
    const isOfThisFile = kept?.kind === kind && kept.freed_at >= part.freed_at;
    if (isOfThisFile) await this.#takeOver(kept);
    this.parts.set(name, isOfThisFile ? kept : part);
  }

  /** Gives a stored part a new id, since a duplicated tab starts with the other's storage. */
  async #takeOver(part) {
    const query = new URLSearchParams({ name: part.name, id: part.id });
    const { id, digest } = await ask(`edit/take-over?${query}`);
    Object.assign(part, { id, taken_from: digest || part.taken_from });
    this.mark(part, true);
  }

  /**
   * As they are saved. Each keeps its id and its source, so that the server drops its draft.
   * Undo brings back whatever was unsaved.
   */
  async reopen(parts) {
    const step = parts.filter((part) => part.unsaved).map(snapshot);
    for (const old of parts) {
      const part = await fetchPart({ name: old.name, kind: old.kind, afresh: "" });
      if (!old.unsaved) {
        this.#earlier = this.#earlier.filter((each) => !each.some(([was]) => was === old));
      }
      const { id, taken_from } = old;
      this.parts.set(old.name, Object.assign(part, id && { id, taken_from }));
      this.mark(part, false);
    }
    if (step.length) this.#earlier.push(step);
    this.#lastEdited = undefined;
  }

  /** Makes a change that can be undone. Changes in a row to one `field` are undone together. */
  change(part, apply, field) {
    if (!field || field !== this.#lastEdited) {
      this.#earlier = [...this.#earlier, []].slice(-MOST_UNDONE);
    }
    this.#lastEdited = field;
    this.changeToo(part, apply);
  }

  /** Makes a change that is undone together with the latest. */
  changeToo(part, apply) {
    const step = this.#earlier.at(-1);
    if (!step.some(([was]) => was === part)) step.push(snapshot(part));
    apply();
    this.mark(part, true);
  }

  undo() {
    for (const [part, values] of this.#earlier.pop()) {
      part.values = JSON.parse(values);
      this.parts.set(part.name, part);
      this.mark(part, true);
    }
    this.#lastEdited = undefined;
  }

  mark(part, unsaved) {
    part.unsaved = unsaved;
    sessionStorage.removeItem(storageKey(part.name));
    try {
      if (unsaved) sessionStorage.setItem(storageKey(part.name), JSON.stringify(part));
    } catch {
      // The browser has no room for so large a file, and the server's copy must do.
    }
  }

  send(path, more, signal) {
    const drafts = [...this.parts.values()]
      .filter((part) => !part.locked)
      .map((part) => ({ ...part, controls: undefined }));
    const { name, kind } = this.#about;
    return post(path, { name, kind, drafts, sent_at: Date.now(), ...more }, signal);
  }

  learn(versions) {
    for (const [name, version] of Object.entries(versions)) this.parts.get(name).version = version;
  }

  /** Gives the names under which other versions were kept. */
  async save(keep) {
    const { versions, copies } = await this.send("edit/save", { keep });
    this.learn(versions);
    this.#lastEdited = undefined;
    return copies;
  }
}
