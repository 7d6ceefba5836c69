// The review's questions: short rounds, one question at a time, and the progress made.

import { all, button, element, format, one, words } from "../site/dom.js";
import * as store from "../site/store.js";
import { entryOf, readingFor } from "./bank.js";
import { attemptAt, clearsFrom, reopen, waitAfter, waitToClear } from "./progress.js";
import { countOf, drawRound, within } from "./rounds.js";
import { restorePlace } from "./scroll.js";
import { Slot } from "./slot.js";

/** @typedef {import("../site/schema.js").Fields<"rounds">} Round */

const panel = one(".study");
const picker = /** @type {HTMLSelectElement} */ (one("select", panel));
const previous = one(".previous", panel);
const next = one(".next", panel);
const counter = one(".counter", panel);
const ending = one(".ending", panel);
const slot = new Slot(one(".slot", panel), "review");
const scopes = [...picker.options].map(({ value }) => value);

/**
 * Draws a round. After a round of misses, the reader goes on with what they were studying.
 * @param {string} scope
 * @param {string} [returnTo]
 * @returns {Round}
 */
function draw(scope, returnTo = scopeToGoOnWith()) {
  const round = { scope, items: drawRound(scope), position: 0 };
  return scope === "misses" ? { ...round, returnTo } : round;
}

/** @param {Round} round */
function start(round) {
  for (const item of round.items) reopen(`review/${item}`);
  store.set("rounds", "review", round);
}

/** @returns {Round | undefined} the round in hand, less what the book no longer has */
function inHand() {
  const kept = store.get("rounds", "review");
  if (!kept) return undefined;
  const scope = scopes.includes(kept.scope) ? kept.scope : "all";
  const items = kept.items.filter(entryOf);
  const position = kept.items.slice(0, kept.position).filter(entryOf).length;
  return { ...kept, scope, items, position };
}

function scopeToGoOnWith() {
  const round = inHand();
  const scope = round?.scope === "misses" ? round.returnTo : round?.scope;
  return scope && scope !== "misses" && scopes.includes(scope) ? scope : "course";
}

/** @param {(position: number) => number} step */
function move(step) {
  const round = /** @type {Round} */ (inHand());
  store.set("rounds", "review", { ...round, position: step(round.position) });
  showAndGoThere();
}

async function showAndGoThere() {
  await show();
  counter.focus({ preventScroll: true });
  const { top } = counter.getBoundingClientRect();
  if (top < 60 || top > innerHeight / 2) counter.scrollIntoView();
}

/** @param {string} scope */
function choose(scope) {
  start(draw(scope));
  showAndGoThere();
}

/**
 * Fills a line of the ending with a button for each question, or empties it if there are none.
 * @type {(selector: string, label: string, questions: {number: number}[]) => void}
 */
function listQuestions(selector, label, questions) {
  const buttons = questions.map(({ number }) => button(`${number + 1}`, () => move(() => number)));
  one(selector, ending).replaceChildren(...(buttons.length ? [label, ...buttons] : []));
}

/** @param {Round} round */
function showScore({ items }) {
  const asked = items.map((item, number) => {
    const entry = /** @type {import("./bank.js").Entry} */ (entryOf(item));
    return { entry, number, ...attemptAt(`review/${item}`) };
  });
  const marked = asked.filter(({ done }) => done);
  const missed = marked.filter(({ right, looked }) => !right || looked);
  const unmarked = asked.filter(({ done, awaiting }) => !done && awaiting);
  const skipped = asked.filter(({ done, awaiting }) => !done && !awaiting);
  const right = marked.length - missed.length;
  const score = items.length ? format(words.exam_mark, { right, total: items.length }) : "";
  one(".mark", ending).textContent = unmarked.length ? words.round_waiting : score;
  listQuestions(".unmarked", words.round_unmarked, unmarked);
  listQuestions(".skipped", words.round_skipped, skipped);
  one(".reading", ending).replaceChildren(...readingFor(missed.map(({ entry }) => entry)));
}

function showMissesLeft() {
  const misses = within("misses");
  const waits = misses.map(({ id }) => {
    const { looked, seen } = attemptAt(`review/${id}`);
    return Math.max(waitToClear(id), looked ? waitAfter(seen) : 0);
  });
  const when = waits.some(Boolean) ? clearsFrom(Math.max(...waits)) : words.clears_now;
  const left = format(words.misses_left, { misses: misses.length, when });
  one(".left", ending).textContent = misses.length ? left : words.no_misses;
  one("[name=misses]", ending).hidden = !misses.length;
}

async function show() {
  if (!inHand()) store.setBookmark("rounds", "review", draw("course"));
  const round = /** @type {Round} */ (inHand());
  const item = round.items[round.position];
  picker.value = round.scope;
  counter.textContent = item ? `${round.position + 1} / ${round.items.length}` : words.round_over;
  previous.hidden = round.position === 0;
  next.hidden = !item;
  slot.node.hidden = !item;
  ending.hidden = Boolean(item);
  showProgress();
  if (item) await slot.show(item);
  else {
    showScore(round);
    showMissesLeft();
  }
}

function showProgress() {
  const misses = within("misses");
  one("[value=misses]", picker).textContent = `${words.scope_misses} (${misses.length})`;
  for (const row of all(".progress li")) {
    const chapter = row.dataset.chapter ?? "";
    const questions = within(chapter);
    const mastered = countOf(questions, "mastered");
    const missed = misses.filter((entry) => entry.chapter === chapter);
    one("progress", row).setAttribute("value", String(mastered));
    one(".tally", row).textContent =
      format(words.mastered, { mastered, total: questions.length }) +
      (missed.length ? format(words.missed, { missed: missed.length }) : "");
    const reading = readingFor(missed);
    // Redrawing a link that has not changed would take the focus from it.
    if (one(".reading", row).textContent !== element("p", {}, ...reading).textContent)
      one(".reading", row).replaceChildren(...reading);
  }
}

picker.addEventListener("change", () => {
  start(draw(picker.value));
  show();
});
previous.addEventListener("click", () => move((position) => Math.max(position - 1, 0)));
next.addEventListener("click", () => move((position) => position + 1));
one("[name=misses]", ending).onclick = () => choose("misses");
one("[name=another]", ending).onclick = () => choose(scopeToGoOnWith());
panel.addEventListener("shown", () => {
  next.classList.toggle("primary", Boolean(slot.card?.attempt.done));
});
panel.addEventListener("attempt", () => {
  const round = store.get("rounds", "review");
  if (round) store.set("rounds", "review", round);
});
document.addEventListener("attempt", showProgress);
// Python may finish with an answer after the reader has moved on, or has come back to it.
document.addEventListener("checked", (event) => {
  const card = /** @type {CustomEvent} */ (event).detail;
  if (!card.node.isConnected || slot.node.hidden) show();
});
for (const row of all(".progress li"))
  one("button", row).addEventListener("click", () => choose(row.dataset.chapter ?? ""));

// A link such as review/?study=week4 starts a round, unless one of that scope is under way.
// One such as review/?study=misses&then=week4 also says what follows the misses.
const query = new URLSearchParams(location.search);
const asked = query.get("study") ?? "";
if (scopes.includes(asked)) {
  const { scope, items = [], position = 0 } = inHand() ?? {};
  const underWay = scope === asked && position > 0 && position < items.length;
  if (!underWay) start(draw(asked, query.get("then") ?? undefined));
  history.replaceState(null, "", location.pathname + location.hash);
  panel.scrollIntoView();
}
store.subscribe(show);
addEventListener("pageshow", show); // after Back, the browser puts its own value in the picker
show().then(restorePlace);
