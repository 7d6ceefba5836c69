// Which questions a round of the review asks.

import { entries, itemOf } from "./bank.js";
import { standing, waitToClear } from "./progress.js";

/** @typedef {import("./bank.js").Entry} Entry */

export const ROUND = 10;

/** @param {string} scope `course`, `misses`, `all`, a week such as `week4`, or a chapter */
export function within(scope) {
  if (scope === "misses") return entries.filter(({ id }) => standing(id) === "missed");
  const questions = entries.filter(({ variants }) => !variants);
  if (scope === "all") return questions;
  return questions.filter(({ course, week, chapter }) => {
    const inTheCourse = course && (scope === "course" || scope === `week${week}`);
    return inTheCourse || scope === chapter;
  });
}

/**
 * @param {Entry[]} questions
 * @param {ReturnType<typeof standing>} state
 */
export const countOf = (questions, state) =>
  questions.filter(({ id }) => standing(id) === state).length;

/**
 * Misses that can be cleared come first, and mastered questions last. Among equals, the weakest
 * section is preferred, and each section that has been asked gives way to the others.
 * @param {string} scope
 */
export function drawRound(scope) {
  const pool = within(scope).map((entry) => {
    const section = entries.filter(({ link }) => link === entry.link);
    const strength = (countOf(section, "mastered") - countOf(section, "missed")) / section.length;
    const turns = { missed: waitToClear(entry.id) ? 2 : 0, new: 1, mastered: 3 };
    const turn = turns[standing(entry.id)];
    return { entry, cost: 100 * turn + strength + Math.random() / 4 };
  });
  const items = [];
  while (pool.length && items.length < ROUND) {
    pool.sort((one, other) => one.cost - other.cost);
    const [{ entry }] = pool.splice(0, 1);
    items.push(itemOf(entry));
    for (const other of pool) {
      if (other.entry.link === entry.link) other.cost += 1;
    }
  }
  return items;
}
