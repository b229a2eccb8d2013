"use strict";
/* global Operations */
/* exported Sums */

/** Works out formulas. After an entry, it works out again only those that follow from it. */
class Sums {
  /** A pattern has a 1 for each of its numbers. An escape such as \u001f holds no number. */
  static #GAP = /(?<!\\u(?:0|00|00[01])?)1/;
  #formulas = new Map();
  #given = new Map();
  #results = new Map();
  #readers = new Map();
  #sheets;
  #programs;
  #acrossSheets;
  #entries;
  #fields;

  constructor(data, entries, fields) {
    this.#entries = entries;
    this.#fields = fields;
    const patterns = data.patterns.map((pattern) => JSON.stringify(pattern).split(Sums.#GAP));
    const unpacked = (formulas) =>
      formulas.map(([at, ...numbers]) => Sums.#unpacked(patterns, data.fillings[at], numbers));
    const inFull = ({ formulas, repeats }) => [
      ...unpacked(formulas),
      ...repeats.flatMap(([numbers, part]) => Sums.#repeated(numbers, unpacked(part))),
    ];
    this.#sheets = data.sheets;
    this.#programs = data.programs.map(inFull);
    this.#acrossSheets = inFull(data.across);
  }

  /**
   * Takes up these sheets' formulas, and gives their names.
   * A file with any across sheets has no later ones.
   */
  add(sheets) {
    const names = sheets.flatMap((sheet) => {
      const { program, given } = this.#sheets[sheet];
      for (const [key, value] of Object.entries(given)) this.#given.set(`${sheet}/${key}`, value);
      return this.#declare(`${sheet}/`, this.#programs[program]);
    });
    return [...names, ...this.#declare("", this.#acrossSheets)];
  }

  /** A key and its formula, from a pattern of JSON with gaps and the numbers that fill them. */
  static #unpacked(patterns, [pattern, ...places], numbers) {
    return JSON.parse(String.raw({ raw: patterns[pattern] }, ...places.map((at) => numbers[at])));
  }

  /** A copy of the keys and formulas for each number. See `Sums.repeat` in Python. */
  static #repeated(numbers, formulas) {
    const json = JSON.stringify(formulas);
    return numbers.flatMap((number) =>
      JSON.parse(json.replaceAll("{this}", number).replaceAll("{previous}", number - 1)),
    );
  }

  #declare(scope, formulas) {
    for (const [key, formula] of formulas) this.#formulas.set(scope + key, { scope, formula });
    return formulas.map(([key]) => scope + key);
  }

  has(name) {
    return this.#formulas.has(name) || this.#given.has(name);
  }

  /** What its formula gives, whatever the player entered there. Null leaves it as printed. */
  result(name) {
    const result = this.#result(name);
    return result === Operations.UNREADABLE ? "" : result;
  }

  #result(name) {
    if (!this.#formulas.has(name)) return this.#given.get(name) ?? null;
    if (!this.#results.has(name)) this.#results.set(name, this.#work(name, null));
    return this.#results.get(name);
  }

  #work(name, entered) {
    const { scope, formula } = this.#formulas.get(name);
    const reading = (key) => {
      const read = scope + key;
      if (!this.#readers.has(read)) this.#readers.set(read, new Set());
      this.#readers.get(read).add(name);
      return read;
    };
    return Operations.evaluate(formula, {
      value: (key) => this.#value(reading(key)),
      typed: (key) => this.#entries.get(reading(key)) || null,
      name: (key) => scope + key,
      entered: () => entered,
    });
  }

  #value(name) {
    if (this.#entries.has(name)) return this.#entries.get(name).trim() || null;
    const result = this.#result(name);
    if (result === Operations.UNREADABLE) throw result;
    const value = result ?? this.#fields.printed(name);
    return value === "" ? null : value;
  }

  /** What a blank shows for an entry, which its formula of `show_as` may put in other words. */
  shown(name, entry) {
    const showing = `${name}@shown`;
    return (entry && this.has(showing) && this.#work(showing, entry)) || entry;
  }

  /** The names and entries that a formula of `pass_on` makes of a player's entry. */
  writes(name, entered) {
    const writes = this.#work(name, entered || null);
    return writes === Operations.UNREADABLE ? [] : this.inFull(name, writes);
  }

  /** The pairs of key and entry from this name's formula, with full names for the keys. */
  inFull(name, writes) {
    const { scope } = this.#formulas.get(name);
    return writes.filter(([key]) => key !== null).map(([key, entry]) => [scope + key, entry]);
  }

  /** Forgets all that follows from these names, and gives both. */
  forget(names) {
    const stale = new Set(names);
    for (const name of stale) {
      this.#results.delete(name);
      for (const reader of this.#readers.get(name) ?? []) stale.add(reader);
      this.#readers.delete(name);
    }
    return stale;
  }
}
