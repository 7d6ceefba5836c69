// The papers that the reader has sat. A sitting's id is its address after ?seed=, such as
// 7&scope=week3&sitting=2. The whole course and the first sitting go without saying.

import { format, words } from "../site/dom.js";
import * as store from "../site/store.js";
import { entryOf } from "./bank.js";
import { attemptAt, isAnswered } from "./progress.js";

/** @param {URLSearchParams} query */
export const partsOf = (query) => ({
  seed: query.get("seed") ?? "",
  scope: query.get("scope") ?? "course",
  sitting: Number(query.get("sitting")),
});

/** @param {ReturnType<typeof partsOf>} parts */
export function idOf({ seed, scope, sitting }) {
  let id = seed;
  if (scope !== "course") id += `&scope=${scope}`;
  if (sitting > 1) id += `&sitting=${sitting}`;
  return id;
}

/** The latest first. */
export function sittings() {
  const found = [...store.entries("exams")].map(([id, exam]) => {
    const parts = partsOf(new URLSearchParams(`seed=${id}`));
    return { id, ...exam, ...parts };
  });
  return found.sort((one, other) => other.at - one.at);
}

/** @typedef {{id: string, items: string[], finished: boolean}} Sitting */

/** @param {Sitting} sitting */
const attemptsOf = ({ id, items }) =>
  items.filter(entryOf).map((item) => ({
    ...attemptAt(`exam/${id}/${item}`),
    written: entryOf(item)?.kind === "written",
  }));

/**
 * Whether the reader has sat the paper: handed it in, with at least half of it answered.
 * @param {Sitting} sitting
 */
export function wasSat(sitting) {
  const attempts = attemptsOf(sitting);
  const answered = attempts.filter(isAnswered).length;
  return sitting.finished && answered > 0 && answered >= attempts.length / 2;
}

/**
 * How far a sitting has got, or its mark. There is none while an answer has yet to be run.
 * @param {Sitting} sitting
 */
export function stateOf(sitting) {
  const attempts = attemptsOf(sitting);
  const total = attempts.length;
  const answered = attempts.filter(isAnswered).length;
  if (!sitting.finished) return format(words.exam_answered, { done: answered, total });
  const unmarked = attempts.filter(({ done }) => !done);
  const forTheReader = unmarked.filter(({ written, awaiting }) => written || awaiting === "reader");
  if (forTheReader.length < unmarked.length) return words.exam_unmarked;
  const right = attempts.filter((attempt) => attempt.right).length;
  const mark = format(words.exam_mark, { right, total });
  return unmarked.length ? mark + format(words.exam_waiting, { waiting: unmarked.length }) : mark;
}
