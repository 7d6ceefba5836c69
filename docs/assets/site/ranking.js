// Scores sections for a query, by BM25. It reads through the text for each query, which takes
// milliseconds, where building an index of it first would take a slow phone over a second.

/** @typedef {{texts: string[], weight: number}} Field one text for each section, in lower case */

const SUFFIX = "(?:ations?|ing|e[sd]?|s)"; // so that standardize finds standardisation
const SHORTEST_STEM = 4;
const WITH_SUFFIX = new RegExp(`(.{${SHORTEST_STEM}})${SUFFIX}$`);
const HANGUL = /^[가-힣]/;
const UNFINISHED_WEIGHT = 0.3; // of a longer word that the last one typed could become
// BM25's constants: how soon repeats stop adding, how much length counts, and what any match earns.
const SATURATION = 1.2;
const LENGTH_SHARE = 0.7;
const FLOOR = 0.5;

/**
 * Latin text splits into stems. Hangul splits into overlapping pairs of syllables, across spaces,
 * so that neither spacing nor a particle stops a match.
 * @param {string} text in lower case
 */
export function tokenize(text) {
  const runs = text.match(/[가-힣][가-힣 ]*|[a-z0-9]+/g) ?? [];
  return runs.flatMap((run) => (HANGUL.test(run) ? syllablePairs(run) : stem(run)));
}

/** @param {string} word */
function stem(word) {
  return word.replace("iz", "is").replace(WITH_SUFFIX, "$1");
}

/** @param {string} hangul */
function syllablePairs(hangul) {
  const joined = hangul.replaceAll(" ", "");
  if (joined.length === 1) return [joined];
  const pairs = [];
  for (let at = 0; at + 2 <= joined.length; at++) pairs.push(joined.slice(at, at + 2));
  return pairs;
}

/**
 * The patterns that find a token in a text, each with what its matches are worth.
 * @param {string} token
 * @param {boolean} isLast the last word may be unfinished
 * @returns {[pattern: string, worth: number][]}
 */
function patternsFor(token, isLast) {
  if (HANGUL.test(token)) {
    const anywhere = [...token].join(" ?");
    return [[anywhere, token.length === 1 ? UNFINISHED_WEIGHT : 1]];
  }
  const start = `(?<![a-z0-9])${token.replace("is", "i[sz]")}`;
  const end = `${token.length >= SHORTEST_STEM ? `${SUFFIX}?` : ""}(?![a-z0-9])`;
  /** @type {[string, number]} */
  const whole = [start + end, 1];
  return isLast ? [whole, [`${start}(?!${end})`, UNFINISHED_WEIGHT]] : [whole];
}

/**
 * Each text's score for one pattern. A match counts the more, the fewer texts have one, and the
 * shorter its own text is.
 * @param {string[]} texts
 * @param {string} pattern
 */
function bm25(texts, pattern) {
  const expression = new RegExp(pattern, "g");
  const counts = texts.map((text) => text.match(expression)?.length ?? 0);
  const matching = counts.filter(Boolean).length;
  const rarity = Math.log(1 + (texts.length - matching + 0.5) / (matching + 0.5));
  const usualLength = texts.reduce((sum, text) => sum + text.length, 0) / texts.length;
  return counts.map((count, section) => {
    if (!count) return 0;
    const length = 1 - LENGTH_SHARE + (LENGTH_SHARE * texts[section].length) / usualLength;
    return rarity * (FLOOR + (count * (SATURATION + 1)) / (count + SATURATION * length));
  });
}

/**
 * Each section's score: the sum over the query's tokens, times how many of them it has.
 * @param {Field[]} fields
 * @param {string} query in lower case
 */
export function scores(fields, query) {
  const sections = fields[0].texts.map(() => ({ sum: 0, tokens: new Set() }));
  const tokens = tokenize(query);
  for (const token of new Set(tokens)) {
    for (const [pattern, worth] of patternsFor(token, token === tokens.at(-1))) {
      for (const { texts, weight } of fields) {
        bm25(texts, pattern).forEach((score, section) => {
          sections[section].sum += worth * weight * score;
          if (score) sections[section].tokens.add(token);
        });
      }
    }
  }
  return sections.map(({ sum, tokens }) => sum * tokens.size);
}
