// On the home page: where a returning reader left off, and how far they are along each route.

import { all, element, format, one, pageData, words } from "../site/dom.js";
import * as store from "../site/store.js";
import { countOf, ROUND, within } from "./rounds.js";
import { sittings, stateOf, wasSat } from "./sittings.js";

/** @type {Record<string, Record<string, string>>} */
const pages = pageData("places");
const panel = one(".resume");

function showPlace() {
  const { page = "", section = "" } = store.get("places", "last") ?? {};
  const links = [];
  if (Object.hasOwn(pages, page)) {
    const inside = section !== "top" && Object.hasOwn(pages[page], section);
    const title = pages[page].top + (inside ? ` › ${pages[page][section]}` : "");
    const href = `${page}/${inside ? `#${section}` : ""}`;
    links.push(element("span", {}, `${words.resume} `, element("a", { href }, title)));
  }
  const misses = within("misses").length;
  if (misses)
    links.push(element("a", { href: "review/?study=misses" }, `${words.scope_misses} (${misses})`));
  panel.replaceChildren(...links);
  panel.hidden = !links.length;
}

/** @typedef {{complete: boolean, text: string}} State a step's, with what has been done */

/**
 * A paper that was sat completes the step.
 * @type {(scope: string) => State}
 */
function stateOfExam(scope) {
  const own = sittings().filter((sitting) => sitting.scope === scope);
  const sat = own.find(wasSat);
  const shown = sat ?? own[0];
  return { complete: Boolean(sat), text: shown ? stateOf(shown) : "" };
}

/**
 * Having no misses completes the step only after the steps that would have brought them.
 * @type {(earlierComplete: boolean) => State}
 */
function stateOfMisses(earlierComplete) {
  const missed = within("misses").length;
  const complete = earlierComplete && !missed;
  return { complete, text: complete || missed ? `${words.scope_misses} (${missed})` : "" };
}

/**
 * A round's worth of mastered questions completes the step.
 * @type {(scope: string) => State}
 */
function stateOfRounds(scope) {
  const questions = within(scope);
  const mastered = countOf(questions, "mastered");
  const missed = countOf(questions, "missed");
  if (!mastered && !missed) return { complete: false, text: "" };
  const goal = Math.min(ROUND, questions.length);
  const complete = mastered >= goal;
  const progress = format(complete ? words.step_done : words.step_begun, { mastered, goal });
  return { complete, text: missed ? progress + format(words.missed, { missed }) : progress };
}

/**
 * A step goes by its last link: to a mock exam, or to a round of the review.
 * @type {(step: HTMLElement, earlierComplete: boolean) => State}
 */
function stateOfStep(step, earlierComplete) {
  const link = /** @type {HTMLAnchorElement} */ (all("a", step).at(-1));
  const query = new URL(link.href).searchParams;
  const study = query.get("study");
  if (!study) return stateOfExam(query.get("scope") ?? "course");
  return study === "misses" ? stateOfMisses(earlierComplete) : stateOfRounds(study);
}

/** @param {HTMLElement} route */
function showRoute(route) {
  let earlierComplete = true;
  for (const step of all("li", route)) {
    const { complete, text } = stateOfStep(step, earlierComplete);
    earlierComplete &&= complete;
    step.querySelector("small")?.remove();
    if (text) step.append(element("small", {}, complete ? `✓ ${text}` : text));
  }
}

function show() {
  showPlace();
  for (const route of all(".route")) showRoute(route);
}

store.subscribe(show);
show();
