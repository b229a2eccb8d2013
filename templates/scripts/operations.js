"use strict";
/* exported Operations */

/** What formulas are made of. printkit/play/formulas.py says what each operation means. */
const Operations = (() => {
  /** Thrown for a text that should be a number. All that follows from it stays empty. */
  const UNREADABLE = Symbol("unreadable");
  const MINUS = "−";
  const ANY_DASH = /[\p{Pd}−]/gu;
  const THOUSANDS = /(?<=\d)[,\s](?=\d{3}(?!\d))/g;
  const TERMS = /^[+-]?\s*\d{1,12}(\s*[+-]\s*\d{1,12})*$/;

  /** Reads 3, +3, −3, 1,000 and 5+5. A sign with no digits, as for "none", is no number yet. */
  function number(value) {
    if (typeof value !== "string") return value;
    const text = value.normalize("NFKC").replace(ANY_DASH, "-").replace(THOUSANDS, "").trim();
    if (/^[+-]?$/.test(text)) return null;
    if (!TERMS.test(text)) throw UNREADABLE;
    return sum(text.replace(/\s/g, "").match(/[+-]?\d+/g).map(Number));
  }

  const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
  const isKnown = (value) => value !== null;
  const holds = (value) => value !== null && value !== false;
  const asText = (value) => (typeof value === "number" ? `${value}`.replace("-", MINUS) : value);

  const inLanguage = new Intl.NumberFormat([document.body.lang || "en", "en"], {
    useGrouping: "always",
    numberingSystem: "latn",
  });
  const worded = (value) =>
    typeof value === "number" ? inLanguage.format(value).replace("-", MINUS) : value;

  /** A typed number as every edition reads it: German's 1.000 becomes 1000. */
  function ungrouped(text) {
    const mark = inLanguage.formatToParts(1000).find(({ type }) => type === "group")?.value;
    return text.replace(/(?<=\d)[.’](?=\d{3}(?!\d))/g, (found) => (found === mark ? "" : found));
  }

  const arithmetic = (operation) => (values) => {
    const numbers = values.map(number);
    return numbers.every(isKnown) ? operation(...numbers) : null;
  };

  /** Lowercase words with one space between them, and no accents or apostrophes. */
  function plain(text) {
    const bare = text.normalize("NFKD").replace(/[\p{M}'’]/gu, "").replaceAll("×", "x");
    return bare.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ").trim();
  }
  const squeezed = (text) => plain(text).replaceAll(" ", "");

  function named([text, things]) {
    const wanted = squeezed(text ?? "");
    if (!wanted) return null;
    const having = (test) => things.filter((names) => names.map(squeezed).some(test));
    let found = having((name) => name === wanted);
    if (!found.length && /\D/.test(wanted)) found = having((name) => name.startsWith(wanted));
    return found.length === 1 ? things.indexOf(found[0]) : null;
  }

  function mentions([text, ...names]) {
    if (text === null) return 0;
    const longestFirst = names.map(squeezed).filter(Boolean).sort((a, b) => b.length - a.length);
    const anyName = longestFirst.map((name) => [...name].join(" ?")).join("|");
    const pattern = new RegExp(`(?: (\\d) ?x?)? (?:${anyName})s?(?: x ?(\\d+))?(?= )`, "gu");
    const found = text.split(/[,;\n]/).flatMap((part) => [...` ${plain(part)} `.matchAll(pattern)]);
    return sum(found.map(([, before, after]) => Number(after ?? before ?? 1)));
  }

  function matched([text, pattern]) {
    const bare = text?.normalize("NFKC").replace(ANY_DASH, "-").replace(/\s/g, "");
    const found = bare && new RegExp(`^(?:${pattern})$`, "i").exec(bare);
    return found ? found.slice(1).map((group) => group ?? null) : null;
  }

  function rank([own, field]) {
    if (own === null) return null;
    const isAhead = (other) => {
      const at = other.findIndex((each, place) => each !== own[place]);
      return at >= 0 && other[at] > own[at];
    };
    return 1 + field.filter(isKnown).filter(isAhead).length;
  }

  const item = (table, place) => (table && Object.hasOwn(table, place) ? table[place] : null);

  /** Each takes the values of all its terms. */
  const ON_VALUES = {
    add: arithmetic((a, b) => a + b),
    subtract: arithmetic((a, b) => a - b),
    multiply: arithmetic((a, b) => a * b),
    divide: arithmetic((a, b) => Math.floor(a / b)),
    remainder: arithmetic((a, b) => ((a % b) + b) % b),
    above: arithmetic((a, b) => a > b),
    equal: arithmetic((a, b) => a === b),
    absolute: arithmetic(Math.abs),
    largest: arithmetic(Math.max),
    signed: arithmetic((a) => (a > 0 ? `+${a}` : asText(a))),
    total(values) {
      const numbers = values.map(number).filter(isKnown);
      return numbers.length ? sum(numbers) : null;
    },
    count: (values) => values.filter(holds).length,
    known: ([value]) => isKnown(value),
    list: (values) => values,
    at: ([table, ...places]) => places.reduce(item, table),
    choose: ([option, options, cases]) => item(cases, options.indexOf(option)),
    join: ([between, ...values]) => values.filter(isKnown).map(asText).join(between) || null,
    sentence: (values) => values.map(worded).join(""),
    named,
    matched,
    mentions,
    rank,
  };

  /** Each works out only the terms that it needs. */
  const ON_TERMS = {
    when: ([condition, then, otherwise], work) => work(holds(work(condition)) ? then : otherwise),
    every: (terms, work) => terms.every((term) => holds(work(term))),
    some: (terms, work) => terms.some((term) => holds(work(term))),
    readable([term], work) {
      const value = attempt(() => work(term));
      return value === UNREADABLE ? null : value;
    },
    first(terms, work) {
      for (const term of terms) {
        const value = work(term);
        if (isKnown(value)) return value;
      }
      return null;
    },
  };

  /** `sheet` has the operations that read the page: `value`, `typed`, `name` and `entered`. */
  function evaluate(formula, sheet) {
    const work = (term) => {
      if (!Array.isArray(term)) return term;
      const [name, terms] = term;
      if (name in ON_TERMS) return ON_TERMS[name](terms, work);
      const values = terms.map(work);
      return name in ON_VALUES ? ON_VALUES[name](values) : sheet[name](...values);
    };
    return attempt(() => work(formula));
  }

  function attempt(work) {
    try {
      return work();
    } catch (error) {
      if (error !== UNREADABLE) throw error;
      return UNREADABLE;
    }
  }

  const read = (text) => attempt(() => number(text));
  return { UNREADABLE, asText, evaluate, read, ungrouped };
})();
