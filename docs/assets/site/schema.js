// What the store holds. The checks below are the only statement of it: the types follow from them.

/**
 * @template T
 * @typedef {(value: unknown) => value is T} Check
 */

/** @type {Check<string>} */
const text = (value) => typeof value === "string";

/** @type {Check<boolean>} */
const flag = (value) => typeof value === "boolean";

/** @type {Check<number>} */
export const isCount = /** @returns {value is number} */ (value) =>
  Number.isSafeInteger(value) && Number(value) >= 0;

/** @type {Check<Record<string, any>>} */
export const isTable = /** @returns {value is Record<string, any>} */ (value) =>
  value instanceof Object && !Array.isArray(value);

/**
 * @template T
 * @param {Check<T>} check
 * @returns {Check<T[]>}
 */
const listOf = (check) => /** @returns {value is T[]} */ (value) =>
  Array.isArray(value) && value.every(check);

/**
 * @template {string} T
 * @param {T[]} choices
 * @returns {Check<T>}
 */
const oneOf =
  (...choices) =>
  /** @returns {value is T} */
  (value) =>
    choices.some((choice) => choice === value);

const SCHEMA = {
  // How the reader stands with a question or drill, by its id.
  answers: {
    required: { mastered: flag, misses: isCount },
    optional: {
      cleared: isCount, // the `at` of the last miss, once a right answer has cleared it
    },
  },
  // One go at a question, by `page/`, `review/`, `drill/` or `exam/<sitting>/` and then the item.
  attempts: {
    required: {
      // A choice's index, each blank's text, the steps' order, or a written answer and its ticks.
      given: listOf(text),
      looked: flag, // at the key
      done: flag,
    },
    optional: {
      seen: isCount, // when the reader last looked at the key
      awaiting: oneOf("page", "reader"), // who has yet to mark an answer that was put forward
      counted: flag, // `answers` already holds its result, though it awaits its mark
      right: flag, // the mark of an attempt that is done
      marks: listOf(isTable), // of its blanks, so that they need no Python a second time
      others: listOf(listOf(text)), // earlier answers
    },
  },
  // The questions in hand, by `review` or a drill's id.
  rounds: {
    required: { scope: text, items: listOf(text), position: isCount },
    optional: {
      returnTo: text, // the scope of the round that follows a round of misses
    },
  },
  // A sitting, by its address after `?seed=`, such as `7&scope=week3&sitting=2`.
  exams: {
    required: { items: listOf(text), started: isCount, minutes: isCount, finished: flag },
    optional: {},
  },
  // Where the reader left off, by `last`.
  places: {
    required: { page: text, section: text },
    optional: {},
  },
  // The reader's code. python/edits.js gives the ids.
  edits: {
    required: {
      code: text,
      base: text, // the book's code, from which it was made
    },
    optional: {
      block: text, // where it was typed: `page#section/number` or `exercise/id`
      others: listOf(text), // versions that were replaced, or that lost an import
    },
  },
  // By an exercise's id.
  exercises: {
    required: { solved: flag },
    optional: {},
  },
};

/** @typedef {keyof typeof SCHEMA} Section */
/**
 * @template Checks
 * @typedef {{[Field in keyof Checks]: Checks[Field] extends Check<infer T> ? T : never}} Checked
 */
/**
 * @template {Section} S
 * @typedef {Checked<(typeof SCHEMA)[S]["required"]> &
 *   Partial<Checked<(typeof SCHEMA)[S]["optional"]>>} Fields
 */
/**
 * A record as it is kept. `at` is its last change in milliseconds, or 0 if it took no work.
 * @template {Section} S
 * @typedef {Fields<S> & {at: number}} Dated
 */
/** @typedef {{[S in Section]: Map<string, Dated<S>>}} Work */
/** @typedef {Fields<"attempts">} Attempt */

export const SECTIONS = /** @type {Section[]} */ (Object.keys(SCHEMA));

/**
 * @param {Section} section
 * @param {unknown} record
 */
export function fits(section, record) {
  if (!isTable(record) || !isCount(record.at)) return false;
  const { required, optional } = SCHEMA[section];
  const present = Object.entries(optional).filter(([field]) => record[field] !== undefined);
  return [...Object.entries(required), ...present].every(([field, check]) => check(record[field]));
}
