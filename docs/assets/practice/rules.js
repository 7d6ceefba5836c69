// How a typed number, piece of code or output is read, and compared with its key.

import { markException, markTerm } from "./terms.js";

/**
 * Undoes what phone keyboards and Korean input methods do to ASCII. Only full-width characters
 * are folded: NFKC on the whole text would read 2² as 22.
 * @param {string} typed
 */
export const plain = (typed) =>
  typed
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[−–—‐﹣]/g, "-")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[^\S\n]/g, " ")
    .trim();

const NAME = /^[\p{L}∂][^=]*=/u;
const UNIT =
  / *(점|시간|개|번|회|명|줄|배|(point|mark|hour|time|epoch|update|line)s?)?(입니다)?\.?$/i;
const SPACED_SIGN = /^([-+]) +/;
const DECIMAL = /^[-+]?(\d+\.?\d*|\.\d+)$/;

/** @param {string} text */
const unbracketed = (text) => text.trim().replace(/^\(([^()]*)\)$/, "$1");

/**
 * A number as people type it, such as 23/10, 93점, b=64 or (-24). Otherwise NaN.
 * @param {string} typed
 */
function asNumber(typed) {
  const bare = unbracketed(plain(typed).replace(NAME, "").replace(UNIT, ""));
  const parts = bare.split("/").map((part) => unbracketed(part).trim().replace(SPACED_SIGN, "$1"));
  if (parts.length > 2 || !parts.every((part) => DECIMAL.test(part))) return Number.NaN;
  const [numerator, denominator = 1] = parts.map(Number);
  return numerator / denominator;
}

/**
 * Code or output, apart from its spacing and its kind of quote.
 * @param {string} typed
 */
const asTokens = (typed) =>
  (plain(typed).match(/[\w.]+|\S/g) ?? [])
    .map((token) => token.replace('"', "'").replace(/^(\d+)\.$/, "$1.0"))
    .join(" ");

/** @param {string} typed */
const numbersIn = (typed) => (plain(typed).match(/-?\d+\.?\d*/g) ?? []).map(Number).join();

/**
 * @typedef {object} Rubric a Blank, in bookbuild/activities/question.py
 * @property {string} rule
 * @property {string} key
 * @property {string[]} also
 * @property {string[]} slips
 * @property {string[]} symbols
 * @property {boolean} quoted
 * @property {{code?: string}} program
 */
/**
 * @typedef {object} Mark
 * @property {"right" | "wrong" | "unread" | "pending" | "unsure"} is unread must be retyped, pending
 *   run, and unsure judged by the reader
 * @property {string} [finding] the key of its message among `words.findings`
 * @property {string} [slip]
 * @property {string} [detail]
 * @property {boolean} [disputable] the reader may say that it means the same as the key
 */
/** @typedef {(typed: string, rubric: Rubric) => Mark} Rule for text that `plain` has read */

/** @type {(rubric: Rubric, isTyped: (text: string) => boolean) => Mark} */
const matching = ({ key, also, slips }, isTyped) =>
  [key, ...also].some(isTyped) ? { is: "right" } : { is: "wrong", slip: slips.find(isTyped) };

/** @type {Record<string, Rule>} */
export const RULES = {
  term: markTerm,
  exception: markException,
  number(typed, rubric) {
    const value = asNumber(typed);
    if (!Number.isFinite(value)) return { is: "unread", finding: "not_a_number" };
    return matching(rubric, (text) => Math.abs(asNumber(text) - value) < 1e-9);
  },
  code(typed, rubric) {
    const bare = rubric.quoted ? typed.replace(/^(["'])(.*)\1$/, "$2") : typed;
    return matching(rubric, (text) => asTokens(text) === asTokens(bare));
  },
  output(typed, rubric) {
    const mark = RULES.code(typed, rubric);
    if (mark.is === "right" || mark.slip) return mark;
    const numbers = numbersIn(typed);
    const sameNumbers = numbers !== "" && numbers === numbersIn(rubric.key);
    return sameNumbers ? { ...mark, finding: "other_form" } : mark;
  },
};
