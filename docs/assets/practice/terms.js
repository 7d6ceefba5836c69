// Marks a typed term. The page knows the key's spellings and the listed slips. It cannot know what
// any other answer means, so it leaves that to the reader.

/** @typedef {import("./rules.js").Rule} Rule */

/** @param {string} choices patterns, with a bar between them, in which a space is optional */
const anyOf = (choices) => `(?:${choices.replaceAll(" ", " ?")})`;

// What may stand around a term without changing its meaning.
const ENGLISH_FILLER = anyOf(
  "the|an?|one|it|it's|its|this|that|is|are|called|i think|answer|raises|you get",
);
const KOREAN_FILLER = anyOf("정?답은?|그것은|그건|이것은|아마도?");
const ENGLISH_ENDING = anyOf("e?s|d");
const PARTICLE = anyOf("[은는이가을를]");
const COPULA = anyOf("이?다|입니다|이에요|예요|에요|이?요|이?야|임");
const VERB = anyOf("하다|한다|합니다|해요?|함|된다|됩니다|돼요?|됨");
const NAMING = anyOf(`이?라고 (?:${VERB}|부른다|부릅니다|불러요)`);
const OCCURRING = anyOf(`${PARTICLE}? 발생${VERB}?`);

const QUOTES = "[\"'`]*";
const OPENING = `(?:${ENGLISH_FILLER}[ :]+|${KOREAN_FILLER}[ :]*|1 ?)*${QUOTES}`;
const BETWEEN = "[ ,/()]*";
const ENDING = anyOf([PARTICLE, COPULA, VERB, NAMING, OCCURRING].join("|"));
const CLOSING = `\\)?${QUOTES} ?${ENDING}?[ .!?]*`;

/**
 * A pattern for a spelling, in any spacing or hyphenation.
 * @param {string} spelling
 */
function patternOf(spelling) {
  const letters = spelling.match(/[^-\s]/g) ?? [];
  const escaped = letters.map((letter) => letter.replace(/[\\^$.*+?()[\]{}|]/, "\\$&"));
  return escaped.join("[-\\s._]*");
}

/**
 * Whether an answer is one of a term's spellings, and says no more. It may go on to give another
 * of them, or the term's symbol, as in "bias (b)".
 * @param {string} typed
 * @param {string[]} spellings
 * @param {string[]} [symbols]
 */
function isSpellingOf(typed, spellings, symbols = []) {
  const term = `(?:${spellings.map(patternOf).join("|")})${ENGLISH_ENDING}?`;
  const termOrSymbol = [term, ...symbols.map(patternOf)].join("|");
  const again = `(?:${BETWEEN}(?:${termOrSymbol})){0,3}`;
  const whole = new RegExp(`^${OPENING}${term}${again}${CLOSING}$`, "i");
  return whole.test(typed.normalize("NFC").replace(/\s+/g, " "));
}

/** @type {Rule} */
export function markTerm(typed, { key, also, slips, symbols }) {
  if (isSpellingOf(typed, [key, ...also], symbols)) return { is: "right" };
  const slip = slips.find((text) => isSpellingOf(typed, [text]));
  return slip ? { is: "wrong", slip, disputable: true } : { is: "unsure", disputable: true };
}

/**
 * An exception's name is a term, and its message may follow. The name of another one is wrong.
 * @type {Rule}
 */
export function markException(typed, rubric) {
  const name = typed.replace(/(Error) *:.*/s, "$1");
  const mark = markTerm(name, rubric);
  const namesAnother = mark.is === "unsure" && /^[a-z]+Error$/i.test(name);
  return namesAnother ? { is: "wrong", disputable: true } : mark;
}
