// What counts as a miss, and what counts as mastered.

import { format, words } from "../site/dom.js";
import { othersOf } from "../site/merge.js";
import * as store from "../site/store.js";

const LATER = 10 * 60_000;
const opened = Date.now();

/**
 * Ten minutes after a moment, or 0 if that is past. Another device's clock may be far ahead.
 * @param {number} moment
 */
export function waitAfter(moment) {
  const isRecent = Math.abs(Date.now() - moment) < LATER;
  return isRecent ? moment + LATER : 0;
}

/** @param {string} id */
export function standing(id) {
  const answer = store.get("answers", id);
  if (!answer) return "new";
  return answer.mastered ? "mastered" : "missed";
}

/**
 * Until when a right answer may be just the key repeated, and so cannot clear a miss; or 0.
 * @param {string} id
 */
export function waitToClear(id) {
  const answer = store.get("answers", id);
  const missedOnThisPage = answer && !answer.mastered && answer.at >= opened;
  return missedOnThisPage ? waitAfter(answer.at) : 0;
}

/** @param {number} moment */
export function clearsFrom(moment) {
  const minute = new Date(Math.ceil(moment / 60_000) * 60_000);
  const time = minute.toLocaleTimeString(document.documentElement.lang, { timeStyle: "short" });
  return format(words.clears_from, { time });
}

/**
 * @param {string} id
 * @param {boolean} right
 */
export function recordResult(id, right) {
  const before = store.get("answers", id);
  const misses = before?.misses ?? 0;
  if (right) {
    const cleared = before?.mastered ? before.cleared : before?.at;
    store.set("answers", id, { mastered: true, misses, cleared });
  } else store.set("answers", id, { mastered: false, misses: misses + 1 });
}

/**
 * @param {string} key
 * @returns {import("../site/schema.js").Attempt & {seen: number}}
 */
export function attemptAt(key) {
  return { given: [], looked: false, done: false, seen: 0, ...store.get("attempts", key) };
}

/** @param {import("../site/schema.js").Attempt} attempt */
export const isAnswered = ({ given }) => given.some((text) => text.trim());

/**
 * Readies an attempt that has been counted for another go. Its answer is kept, and so is a look at
 * the key.
 * @param {string} key
 */
export function reopen(key) {
  const { given, done, counted, looked, seen, others = [] } = attemptAt(key);
  if (!done && !counted) return;
  const earlier = othersOf([given, ...others], []);
  store.set("attempts", key, { given: [], done: false, looked, seen, others: earlier });
}
