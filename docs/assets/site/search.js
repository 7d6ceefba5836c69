// Search within the page's language. bookbuild/web/search.py writes the index.

import { explaining, explainingUnnamed, lastError } from "./errors.js";
import { PARTICLE, speller } from "./spelling.js";

/** @typedef {{url: string, page: string, title: string, text: string}} Section */
/** @typedef {import("./errors.js").Failure} Failure */
/** @typedef {{url: string, spellings: string[]}} Term */
/** @typedef {{sections: Section[], terms: Term[], errors: Failure[]}} Index */
/** @typedef {{url: string, heading: string, excerpt: string[]}} Hit */
/** @typedef {{hits: Hit[], unknown: boolean, corrected: string}} Results */
/** @typedef {(typed: string) => Results} Search */

const READING_ERRORS = "python/#errors";
const SUFFIX = /(.{4})(?:ations?|ing|e[sd]?|s)$/; // so that standardize finds standardisation
// The words of a question that say nothing of its subject.
const FILLER = /(?<=^what do.*) mean\b|\b(an?|the|is|are|do|does|what|how|to|i|my|in|of|on|up)\b/g;
const ENDING = new RegExp(`^(${PARTICLE}(뭐야|뭔가요|뜻|정의)?|e?s)$`); // or a question, or a plural
const WHOLE_QUERY_BOOST = 3;
const DOCSTRING_BOOST = 0.1; // they are short and full of terms, but the lessons come first
const LEAST_SHARE = 1 / 50; // of the best score
const MOST_HITS = 12;
const LONGEST_QUERY = 300;
const EXCERPT = { before: 25, length: 110 }; // in characters

/** @param {string} text */
const fold = (text) => text.normalize("NFKC").toLowerCase();

/** @param {string} text */
const squeeze = (text) => fold(text).replace(/[^\p{L}\p{N}]/gu, "");

/**
 * Latin text splits into stems. Hangul splits into overlapping pairs of syllables, across spaces,
 * so that neither spacing nor a particle stops a match.
 * @param {string} text
 */
function tokenize(text) {
  const runs = fold(text).match(/[가-힣][가-힣 ]*|[a-z0-9]+/g) ?? [];
  return runs.flatMap((run) => (/^[가-힣]/.test(run) ? syllablePairs(run) : stem(run)));
}

/** @param {string} word */
function stem(word) {
  return word.replace("iz", "is").replace(SUFFIX, "$1");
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
 * The sections that teach a glossary term, if the query is little more than that term.
 * @param {Index} index
 * @param {string} query
 */
function teaching(index, query) {
  const typed = squeeze(query);
  const fitting = index.terms
    .flatMap(({ url, spellings }) => spellings.map((text) => ({ url, term: squeeze(text) })))
    .filter(({ term }) => typed.startsWith(term) && ENDING.test(typed.slice(term.length)));
  // One spelling can name two things, as "learning curve" does.
  const longest = Math.max(...fitting.map(({ term }) => term.length));
  return fitting.filter(({ term }) => term.length === longest).map(({ url }) => url);
}

/**
 * By how much to multiply each section's score for a query.
 * @param {Index} index
 * @returns {(query: string) => Map<string, number>}
 */
function booster(index) {
  const texts = index.sections.map(({ url, title, text }) => ({
    url,
    text: squeeze(title + text),
  }));
  const phrases = index.terms.flatMap(({ url, spellings }) =>
    spellings.map((text) => ({ url, parts: text.split(" ").flatMap(tokenize) })),
  );
  return (query) => {
    /** @type {Map<string, number>} */
    const boosts = new Map();

    // A section gains the more, the longer a phrase of its own the query holds, in any order.
    const tokens = new Set([query, ...query.split(" ")].flatMap(tokenize));
    for (const { url, parts } of phrases) {
      if (!parts.every((part) => tokens.has(part))) continue;
      const gain = 1 + 2 * parts.length;
      boosts.set(url, Math.max(boosts.get(url) ?? 1, gain));
    }

    const typed = squeeze(query);
    const asksForModule = /linreg|_/.test(query);
    for (const { url, text } of texts) {
      let boost = boosts.get(url) ?? 1;
      if (text.includes(typed)) boost *= WHOLE_QUERY_BOOST;
      if (url.startsWith("reference/api/") && !asksForModule) boost *= DOCSTRING_BOOST;
      boosts.set(url, boost);
    }
    return boosts;
  };
}

/**
 * @param {Index} index
 * @returns {Promise<(query: string) => string[]>} gives addresses, the best first
 */
async function ranker(index) {
  /** @type {typeof import("minisearch")} */
  const library = await import(new URL("../minisearch/index.js", import.meta.url).href);
  const fields = ["title", "terms", "text"];
  const engine = new library.default({ idField: "url", fields, tokenize });
  for (const section of index.sections) {
    const taught = index.terms.filter(({ url }) => url === section.url);
    const terms = taught.flatMap(({ spellings }) => spellings).join(", ");
    engine.add({ ...section, terms });
  }
  const boostsFor = booster(index);

  return (query) => {
    const boosts = boostsFor(query);
    const subject = query.replace(FILLER, "").trim() || query;
    const ranked = engine.search(subject, {
      boost: { title: 3, terms: 3 },
      prefix: (_, position, terms) => position === terms.length - 1, // still being typed
      fuzzy: (term) => (term.length > 4 ? 0.2 : false),
      boostDocument: (url) => boosts.get(url) ?? 1,
    });
    const worthShowing = ranked.filter(({ score }) => score > ranked[0].score * LEAST_SHARE);
    return worthShowing.map(({ id }) => id);
  };
}

/**
 * @param {Section} section
 * @param {string} query
 * @returns {Hit}
 */
function hit({ url, page, title, text }, query) {
  const lower = text.toLowerCase();
  const found = [query, ...tokenize(query)].find((token) => lower.includes(token)) ?? "";
  const at = lower.indexOf(found);
  const start = text.lastIndexOf(" ", at - EXCERPT.before) + 1;
  const excerpt = [
    `${start ? "… " : ""}${text.slice(start, at)}`,
    text.slice(at, at + found.length),
    `${text.slice(at + found.length, start + EXCERPT.length)}…`,
  ];
  return { url, heading: title === page ? page : `${page} › ${title}`, excerpt };
}

/**
 * @param {Index} index
 * @returns {Promise<Search>}
 */
export async function searcher(index) {
  const rank = await ranker(index);
  const sections = new Map(index.sections.map((section) => [section.url, section]));
  const spell = speller(
    index.terms.flatMap(({ spellings }) => spellings.map(fold)),
    fold(index.sections.map(({ title, text }) => `${title} ${text}`).join(" ")),
  );

  /** @type {(urls: string[], query: string) => Hit[]} */
  function hitsAt(urls, query) {
    const best = [...new Set(urls)].slice(0, MOST_HITS);
    const found = best.flatMap((url) => sections.get(url) ?? []);
    return found.map((section) => hit(section, query));
  }

  return (typed) => {
    const given = fold(typed.trim().slice(0, LONGEST_QUERY));

    // An error's words alone would find the fix for some other error, so it is never ranked.
    const error = lastError(typed);
    if (error) {
      const urls = explaining(index.errors, error);
      const unknown = urls.length === 0;
      return { hits: hitsAt(unknown ? [READING_ERRORS] : urls, given), unknown, corrected: "" };
    }

    const explained = explainingUnnamed(index.errors, typed);
    if (explained.length) return { hits: hitsAt(explained, given), unknown: false, corrected: "" };

    const isTerm = teaching(index, given).length > 0;
    const query = isTerm ? given : spell(given);
    const urls = [...teaching(index, query), ...rank(query)];
    return { hits: hitsAt(urls, query), unknown: false, corrected: query === given ? "" : query };
  };
}
