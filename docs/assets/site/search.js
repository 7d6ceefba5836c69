// Search within the page's language. bookbuild/web/search.py writes the index.

import { explaining, explainingUnnamed, lastError } from "./errors.js";
import { scores, tokenize } from "./ranking.js";
import { PARTICLE, speller } from "./spelling.js";

/** @typedef {{url: string, page: string, title: string, text: string}} Section */
/** @typedef {import("./errors.js").Failure} Failure */
/** @typedef {{url: string, spellings: string[]}} Term */
/** @typedef {{sections: Omit<Section, "text">[], terms: Term[], errors: Failure[]}} Outline */
/** @typedef {{url: string, heading: string, excerpt: string[]}} Hit */
/** @typedef {{hits: Hit[], unknown: boolean, corrected: string}} Results */
/** @typedef {(typed: string) => Results} Search */

const READING_ERRORS = "python/#errors";
// The words of a question that say nothing of its subject.
const FILLER = /(?<=^what do.*) mean\b|\b(an?|the|is|are|do|does|what|how|to|i|my|in|of|on|up)\b/g;
const ENDING = new RegExp(`^(${PARTICLE}(뭐야|뭔가요|뜻|정의)?|e?s)$`); // or a question, or a plural
const HEADING_WEIGHT = 3; // of a section's title, and of the terms that it teaches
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
 * The sections that teach a glossary term, if the query is little more than that term.
 * @param {Term[]} terms
 * @param {string} query
 */
function teaching(terms, query) {
  const typed = squeeze(query);
  const fitting = terms
    .flatMap(({ url, spellings }) => spellings.map((text) => ({ url, term: squeeze(text) })))
    .filter(({ term }) => typed.startsWith(term) && ENDING.test(typed.slice(term.length)));
  // One spelling can name two things, as "learning curve" does.
  const longest = Math.max(...fitting.map(({ term }) => term.length));
  return fitting.filter(({ term }) => term.length === longest).map(({ url }) => url);
}

/**
 * A section gains the more, the longer a phrase of its own the query holds, in any order.
 * @param {{url: string, parts: string[]}[]} phrases each spelling of each term, as tokens
 * @param {string} query
 * @returns {Map<string, number>} by address
 */
function phraseBoosts(phrases, query) {
  const tokens = new Set([query, ...query.split(" ")].flatMap(tokenize));
  const boosts = new Map();
  for (const { url, parts } of phrases) {
    if (!parts.every((part) => tokens.has(part))) continue;
    boosts.set(url, Math.max(boosts.get(url) ?? 1, 1 + 2 * parts.length));
  }
  return boosts;
}

/**
 * @param {Section[]} sections
 * @param {Term[]} terms
 * @returns {(query: string) => string[]} gives addresses, the best first
 */
function ranker(sections, terms) {
  /** @param {Section} section */
  function termsOf({ url }) {
    const taught = terms.filter((term) => term.url === url);
    return taught.flatMap(({ spellings }) => spellings).join(", ");
  }

  const fields = [
    { texts: sections.map(({ title }) => fold(title)), weight: HEADING_WEIGHT },
    { texts: sections.map((section) => fold(termsOf(section))), weight: HEADING_WEIGHT },
    { texts: sections.map(({ text }) => fold(text)), weight: 1 },
  ];
  const squeezed = sections.map(({ title, text }) => squeeze(title + text));
  const phrases = terms.flatMap(({ url, spellings }) =>
    spellings.map((text) => ({ url, parts: fold(text).split(" ").flatMap(tokenize) })),
  );

  return (query) => {
    const subject = query.replace(FILLER, "").trim() || query;
    const boosts = phraseBoosts(phrases, query);
    const whole = squeeze(query);
    const asksForModule = /linreg|_/.test(query);
    const ranked = scores(fields, subject).flatMap((plainScore, index) => {
      if (!plainScore) return [];
      const { url } = sections[index];
      let score = plainScore * (boosts.get(url) ?? 1);
      if (squeezed[index].includes(whole)) score *= WHOLE_QUERY_BOOST;
      if (url.startsWith("reference/api/") && !asksForModule) score *= DOCSTRING_BOOST;
      return { url, score };
    });
    ranked.sort((one, other) => other.score - one.score);
    const worthShowing = ranked.filter(({ score }) => score > ranked[0].score * LEAST_SHARE);
    return worthShowing.map(({ url }) => url);
  };
}

/**
 * @param {Section} section
 * @param {string} query
 * @returns {Hit}
 */
function hit({ url, page, title, text }, query) {
  const lower = text.toLowerCase();
  const longestFirst = query.split(" ").sort((one, other) => other.length - one.length);
  const parts = [query, ...longestFirst, ...tokenize(query)];
  const found = parts.find((part) => part && lower.includes(part)) ?? "";
  const at = lower.indexOf(found);
  const start = text.lastIndexOf(" ", at - EXCERPT.before) + 1;
  const excerpt = [
    `${start ? "… " : ""}${text.slice(start, at)}`,
    text.slice(at, at + found.length),
    text && `${text.slice(at + found.length, start + EXCERPT.length)}…`,
  ];
  return { url, heading: title === page ? page : `${page} › ${title}`, excerpt };
}

/**
 * Without the texts, it gives only those hits that will still come first once they are here.
 * @param {Outline} outline
 * @param {string[]} [texts] of each section
 * @returns {Search}
 */
export function searcher({ sections: headings, terms, errors }, texts) {
  const sections = headings.map((heading, index) => ({ ...heading, text: texts?.[index] ?? "" }));
  const rank = texts && ranker(sections, terms);
  const spell = speller(
    terms.flatMap(({ spellings }) => spellings.map(fold)),
    fold(sections.map(({ title, text }) => `${title} ${text}`).join(" ")),
  );

  /** @type {(urls: string[], query: string) => Hit[]} */
  function hitsAt(urls, query) {
    const best = [...new Set(urls)].slice(0, MOST_HITS);
    const found = best.flatMap((url) => sections.find((section) => section.url === url) ?? []);
    return found.map((section) => hit(section, query));
  }

  return (typed) => {
    const given = fold(typed.trim().slice(0, LONGEST_QUERY));

    // An error's words alone would find the fix for some other error, so it is never ranked.
    const error = lastError(typed);
    if (error) {
      const urls = explaining(errors, error);
      const unknown = urls.length === 0;
      return { hits: hitsAt(unknown ? [READING_ERRORS] : urls, given), unknown, corrected: "" };
    }

    const explained = explainingUnnamed(errors, typed);
    if (explained.length) return { hits: hitsAt(explained, given), unknown: false, corrected: "" };

    const taught = teaching(terms, given);
    if (!rank) return { hits: hitsAt(taught, given), unknown: false, corrected: "" };

    const query = taught.length ? given : spell(given);
    const urls = [...teaching(terms, query), ...rank(query)];
    return { hits: hitsAt(urls, query), unknown: false, corrected: query === given ? "" : query };
  };
}
