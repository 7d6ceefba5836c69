// Check under each code exercise, and the verdict.

import { all, element, one, pageData, words } from "../site/dom.js";
import * as store from "../site/store.js";
import { allCells, Cell, restoreEdits } from "./cell.js";

/** @typedef {{passed: boolean, message: string, example: string}} Verdict as in verdicts.py */

/** @type {{exercises: Record<string, object>, words: Record<string, string>}} */
const page = pageData("exercise-data");

/** @param {string} text with code between backticks */
const withCode = (text) =>
  text.split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part));

/**
 * An untouched starter gets no diagnosis, which would name the bug that is there to be found.
 * @param {Verdict} verdict
 * @param {boolean} edited
 */
function marked({ passed, message, example }, edited) {
  const title = element("strong", {}, passed ? `✓ ${words.code_right}` : `✗ ${words.code_wrong}`);
  title.dataset.outdated = words.before_edit;
  const text = element("p", {}, title, " ", ...withCode(edited ? message : words.untouched));
  const verdict = element("div", { className: `marked ${passed ? "passed" : "missed"}` }, text);
  if (example) verdict.append(element("pre", {}, element("samp", {}, example)));
  return verdict;
}

/** @param {HTMLElement} node */
function createExercise(node) {
  const id = node.dataset.exercise ?? "";
  const badge = element("p", { className: "solved" }, `✓ ${words.solved}`);
  const showBadge = () => badge.toggleAttribute("hidden", !store.get("exercises", id)?.solved);
  /** @type {Cell} */
  const cell = new Cell(one("[data-code]", node), `exercise/${id}`, {
    label: words.check_code,
    request: () => ({
      name: "bookbuild.browser.attempt:check",
      others: allCells.filter((other) => other !== cell).map((other) => other.asOtherBlock()),
      fields: { exercise: page.exercises[id], words: page.words },
      numpy: true,
    }),
    show({ report, verdict }, code) {
      cell.display(report, code);
      if (!verdict) return;
      const edited = code !== cell.editable.original;
      cell.result.node.prepend(marked(verdict, edited));
      if (verdict.passed) store.set("exercises", id, { solved: true });
      else if (edited) one("details.hint", node).setAttribute("open", "");
      showBadge();
    },
  });
  node.prepend(badge);
  showBadge();
  store.subscribe(showBadge);
  return cell;
}

restoreEdits(all(".exercise").map(createExercise));
