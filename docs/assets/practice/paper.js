// Draws an exam paper from a seed. It reads none of the wording, so a seed gives the same paper in
// both languages; and it ranks each question by a hash, so a new question changes little.

/** @typedef {import("./bank.js").Entry} Entry */

/** @type {Record<string, number>} the most of each kind, while others remain, in the order of the paper */
const PLAN = {
  "true-false": 3,
  choice: 4,
  term: 3,
  plot: 1,
  number: 2,
  drill: 4,
  output: 2,
  order: 1,
  blanks: 3,
  written: 2,
};
const REQUIRED = ["keras", "bug"]; // tags that a paper has, if its scope has them

/**
 * FNV-1a with MurmurHash3's final mix, so that seeds 7 and 8 have nothing in common.
 * @param {string} text
 */
function hash(text) {
  let h = 0x811c9dc5;
  for (const letter of text) h = Math.imul(h ^ letter.charCodeAt(0), 0x01000193);
  h = Math.imul(h ^ (h >>> 16), 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
  return (h ^ (h >>> 16)) >>> 0;
}

/** @type {(entry: Entry, scope: string) => boolean} */
function isWithin({ course, week, tags }, scope) {
  if (scope === "all") return !tags.includes("wording");
  return course && (scope === "course" || scope === `week${week}`);
}

/** @type {(p: Entry, q: Entry) => boolean} */
const clash = (p, q) => p === q || p.giveaways.includes(q.id) || q.giveaways.includes(p.id);

/**
 * @param {Entry[]} entries
 * @param {string} seed
 * @param {string} scope "course", "all", or a week such as "week3"
 */
export function drawPaper(entries, seed, scope = "course") {
  let pool = entries.filter((entry) => isWithin(entry, scope));
  const part = scope === "all" ? "chapter" : "week"; // each gets an even share
  const length = scope.startsWith("week") ? 15 : 25;
  /** @type {Entry[]} */
  const drawn = [];
  /** @param {(other: Entry) => boolean} test */
  const count = (test) => drawn.filter(test).length;
  /** @param {string} tag */
  const lacks = (tag) => !count(({ tags }) => tags.includes(tag));
  /**
   * The cheapest entry is drawn next. The weightiest reasons come first.
   * @param {Entry} entry
   */
  const cost = (entry) => {
    const fillsAGap = REQUIRED.some((tag) => entry.tags.includes(tag) && lacks(tag));
    const fromItsPart = count((other) => other[part] === entry[part]);
    const ofItsKind = count(({ kind }) => kind === entry.kind);
    const overThePlan = Math.max(ofItsKind + 1 - PLAN[entry.kind], 0);
    const fromItsSection = count(({ link }) => link === entry.link);
    const chance = hash(`${seed} ${entry.id}`) / 2 ** 32;
    return (
      (fillsAGap ? 0 : 1e6) +
      (fromItsPart ? 1e5 : 0) +
      overThePlan * 1e4 +
      fromItsPart * 100 +
      fromItsSection * 0.25 +
      chance
    );
  };
  while (pool.length && drawn.length < length) {
    const costs = pool.map(cost);
    const best = pool[costs.indexOf(Math.min(...costs))];
    drawn.push(best);
    pool = pool.filter((entry) => !clash(entry, best));
  }
  const kinds = Object.keys(PLAN);
  return drawn
    .sort((p, q) => kinds.indexOf(p.kind) - kinds.indexOf(q.kind) || p.week - q.week)
    .map((entry) => ({ entry, variant: hash(`${entry.id} ${seed}`) }));
}
