// Marks a question's blanks. Code that is neither the key nor listed is run, by browser/blanks.py.

import { all, format, words } from "../site/dom.js";
import { plain, RULES } from "./rules.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */
/** @typedef {import("./rules.js").Mark} Mark */
/** @typedef {{run: boolean, onWait: (status: string) => void}} Python */

const PATIENCE = 10_000; // milliseconds, for code that takes a few with the key
/** @type {Mark} */
const PENDING = { is: "pending", finding: "pending" };

/** Python takes one call at a time. @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @type {(request: Record<string, unknown>, onWait: Python["onWait"]) => Promise<Mark>} */
async function runBlank(request, onWait) {
  let timer = 0;
  let endless = false;
  try {
    const { call, stop } = await import("../python/python.js");
    const giveUp = () => {
      endless = true;
      stop();
    };
    /** @param {{download?: {done: number, total: number}, running?: true}} message */
    const onMessage = ({ download, running }) => {
      if (download) {
        const percent = Math.floor((100 * download.done) / download.total);
        onWait(format(words.blank_download, { percent }));
      } else onWait(words.blank_running);
      if (running) timer = window.setTimeout(giveUp, PATIENCE);
    };
    return await call("bookbuild.browser.blanks:mark", request, { numpy: true, onMessage });
  } catch {
    return endless ? { is: "wrong", finding: "endless" } : PENDING;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {Field[]} fields all of a question's blanks
 * @param {Python} options without `run`, what needs Python is pending
 */
export function markBlanks(fields, { run, onWait }) {
  /** @type {import("./rules.js").Rubric[]} */
  const rubrics = fields.map((field) => JSON.parse(field.dataset.rubric ?? ""));
  const typed = fields.map((field) => plain(field.value));
  /** @type {Mark[]} */
  const marks = rubrics.map((rubric, i) =>
    typed[i] ? RULES[rubric.rule](typed[i], rubric) : { is: "unread", finding: "empty" },
  );
  const given = marks.map(({ is }, i) => (is === "wrong" ? typed[i] : rubrics[i].key));
  // A listed slip may be right beside another change, as when a minus sign moves.
  const alone = marks.filter(({ is }) => is === "wrong").length === 1;
  const final = marks.map((mark, number) => {
    const { program, slips } = rubrics[number];
    const mayYetBeRight = mark.is === "wrong" && program.code && !(mark.slip && alone);
    if (!mayYetBeRight) return mark;
    if (!run) return PENDING;
    const ran = queue.then(() => runBlank({ program, number, given, slips }, onWait));
    queue = ran;
    return ran.then((found) => (mark.slip && found.is !== "right" ? mark : found));
  });
  return Promise.all(final);
}

/** @type {(field: Field, mark: Mark) => Element | string} what to tell the reader */
export function noteOf(field, { slip, finding = "", detail }) {
  const explanations = all("[data-slip]", field.closest(".blank") ?? field);
  const explanation = explanations.find((why) => why.dataset.slip === slip);
  if (explanation) return explanation;
  const sentence = words.findings[finding] ?? "";
  return detail ? `${sentence} (${detail})` : sentence;
}
