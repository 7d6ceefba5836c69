// The mock exam: one paper, an optional timer, and the marks at the end.

import { all, element, format, one, words } from "../site/dom.js";
import { firstSitting } from "../site/merge.js";
import * as store from "../site/store.js";
import { askFirst } from "../site/taps.js";
import { chapters, entries, entryOf, failure, fetchItem, itemOf, readingFor } from "./bank.js";
import { Card } from "./card.js";
import { drawPaper } from "./paper.js";
import { plain } from "./rules.js";
import { restorePlace } from "./scroll.js";
import { idOf, partsOf, sittings, stateOf } from "./sittings.js";

const panel = one(".mock");
const paper = one(".paper", panel);
const results = one(".results", panel);
const bar = one(".exam-bar", panel);
const chooser = /** @type {HTMLFormElement} */ (one("form", panel));
const timer = /** @type {HTMLSelectElement} */ (one("[name=timer]", panel));
const scopes = new Map([...chooser.scope.options].map(({ value, text }) => [value, text]));
const anySeed = () => String(1 + Math.floor(Math.random() * 99_999));
/** @type {Card[]} */
let cards = [];
let watched = false; // whether the reader had the running clock before them at its last tick

/** The paper in the address, or else the one in hand, or else a new one. */
function choosePaper() {
  const query = new URLSearchParams(location.search);
  const asked = partsOf(query);
  if (query.has("seed")) return { ...asked, seed: plain(asked.seed).replace(/^0+\B/, "") };
  const inHand = sittings().find(
    ({ finished, scope }) => !finished && (scope === asked.scope || !query.has("scope")),
  );
  return inHand ?? { ...asked, seed: anySeed() };
}

/** @param {ReturnType<typeof partsOf>} parts */
const titleOf = ({ seed, scope, sitting }) =>
  `${format(words.paper, { seed })} · ${scopes.get(scope) ?? scope}` +
  (sitting > 1 ? ` · ${format(words.sitting, { sitting })}` : "");

const chosen = choosePaper();
const { seed, scope } = chosen;
const id = idOf(chosen);
// A paper that has been started stays as it was, even if the bank has since grown.
const begun = store.get("exams", id)?.items ?? [];
const drawn = begun.some(entryOf)
  ? begun
  : drawPaper(entries, seed, scope).map(({ entry, variant }) => itemOf(entry, variant));
const items = drawn.filter(entryOf);
const UNSAT = { started: 0, minutes: 0, finished: false };
const exam = () => ({ ...UNSAT, ...store.get("exams", id), items: drawn });
/** @param {Partial<ReturnType<typeof exam>>} changes */
const keep = (changes) => store.set("exams", id, { ...exam(), ...changes });

async function load() {
  const nodes = await Promise.all(items.map(fetchItem)).catch(() => undefined);
  if (!nodes) return paper.replaceChildren(failure(load));
  // A lazy picture far down the paper would be missing from a print.
  const images = nodes.flatMap((node) => all("img", node));
  for (const image of images) image.removeAttribute("loading");
  // What is printed is copied before any answer goes in, so that a saved file cannot hold one.
  for (const list of all("[data-copies]", panel))
    for (const node of nodes) {
      const parts = all(list.dataset.copies ?? "", node).map((part) => part.cloneNode(true));
      list.append(element("li", {}, ...parts));
    }
  cards = nodes.map((node, i) => new Card(node, `exam/${id}/${items[i]}`));
  paper.replaceChildren(...nodes);
  await show();
  restorePlace();
  setInterval(tick, 1000);
}

async function show() {
  const { finished, minutes } = exam();
  timer.value = String(minutes);
  timer.disabled = finished;
  results.hidden = !finished;
  one(".hand-in", panel).hidden = finished || !cards.length;
  showOthers();
  tick();
  for (const card of cards) Object.assign(card, { sealed: !finished, handedIn: finished });
  await Promise.all(cards.map((card) => card.show()));
  mark();
}

/** Before the end, this only shows again which answers must be retyped. */
async function mark() {
  const forThePage = cards.filter((card) => !card.comparing);
  await Promise.all(forThePage.map((card) => card.check()));
  one("[role=status]", results).textContent = "";
}

async function handIn() {
  keep({ finished: true });
  await show();
  results.focus({ preventScroll: true });
  results.scrollIntoView();
}

async function offerToHandIn() {
  const verdicts = await Promise.all(cards.map((card) => card.judge()));
  const faults = verdicts.map(({ is, blank }, i) => (blank || !cards[i].answered ? "blank" : is));
  const warnings = [];
  for (const [fault, sentence] of Object.entries(words.hand_in_with)) {
    const numbers = cards.map((_, i) => i + 1).filter((number) => faults[number - 1] === fault);
    if (numbers.length) warnings.push(format(sentence, { numbers: numbers.join(", ") }));
  }
  askFirst([words.hand_in_sure, ...warnings], words.hand_in_confirm, handIn);
}

/** Time that runs out while the reader is away, or on an untouched paper, hands nothing in. */
function tick() {
  const { started, minutes, finished } = exam();
  const left = Math.ceil((started + minutes * 60_000 - Date.now()) / 1000);
  const running = minutes > 0 && !finished;
  const clock = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  const time = left > 0 ? clock : words.time_up;
  one("[role=timer]", bar).textContent = running ? time : "";
  const ranOut = running && left <= 0 && watched && !document.hidden;
  watched = running && left > 0 && !document.hidden;
  if (ranOut && cards.some((card) => card.answered)) handIn();
}

function showOthers() {
  const links = sittings()
    .filter((other) => other.id !== id && other.items.some(entryOf))
    .map((other) => {
      const link = element("a", { href: `?seed=${other.id}` }, titleOf(other));
      return element("li", {}, link, `: ${stateOf(other)}`);
    });
  one(".sittings", panel).hidden = !links.length;
  one(".sittings ul", panel).replaceChildren(...links);
  const again = firstSitting(id, (other) => !store.get("exams", other)?.finished);
  one(".resit", panel).setAttribute("href", `?seed=${again}`);
}

function showScore() {
  const state = stateOf({ id, ...exam() });
  one("span", bar).textContent = state;
  one(".mark", results).textContent = state;
  if (!exam().finished) return;
  const unmarked = cards.some((card) => !card.revealed);
  one("[name=mark-again]", results).hidden = !unmarked;
  one(".topics", results).hidden = unmarked;
  one("[name=self-mark]", results).hidden = !cards.some((card) => card.comparing);
  const sat = cards.map(({ node }, i) => {
    const entry = /** @type {import("./bank.js").Entry} */ (entryOf(items[i]));
    return { entry, marked: node.dataset.marked };
  });
  const rows = Object.entries(chapters).flatMap(([chapter, title]) => {
    const own = sat.filter(({ entry }) => entry.chapter === chapter);
    const missed = own.filter(({ marked }) => marked === "wrong").map(({ entry }) => entry);
    const right = own.filter(({ marked }) => marked === "right").length;
    const reading = element("small", {}, ...readingFor(missed));
    const topic = element("td", {}, title, element("br"), reading);
    const score = element("td", {}, `${right}\u00a0/\u00a0${own.length}`);
    return own.length ? element("tr", {}, topic, score) : [];
  });
  one("tbody", results).replaceChildren(...rows);
}

/** After Back, the browser puts its own values in the controls. */
function fillControls() {
  chooser.seed.value = seed;
  chooser.scope.value = scopes.has(scope) ? scope : "course";
  timer.value = String(exam().minutes);
}

one("[name=new]", panel).onclick = () => {
  chooser.seed.value = anySeed();
  chooser.submit();
};
chooser.scope.onchange = () => chooser.requestSubmit();
for (const button of all("[data-prints]", panel))
  button.onclick = () => {
    panel.classList.toggle("prints-key", button.dataset.prints === "key");
    print();
  };
addEventListener("keydown", () => panel.classList.remove("prints-key")); // as for Ctrl+P
one("[name=hand-in]", panel).onclick = offerToHandIn;
one("[name=mark-again]", panel).onclick = mark;
one("[name=self-mark]", panel).onclick = () =>
  cards.find((card) => card.comparing)?.verdict.focus();
timer.addEventListener("change", () => {
  keep({ minutes: Number(timer.value), started: Date.now() });
  tick();
});
paper.addEventListener("attempt", () => {
  if (!exam().finished) keep({}); // the paper is now begun, and is the latest
});
paper.addEventListener("shown", showScore);
paper.addEventListener("waiting", (event) => {
  one("[role=status]", results).textContent = /** @type {CustomEvent} */ (event).detail;
});
addEventListener("pageshow", fillControls);
fillControls();

if (/^\d{1,9}$/.test(seed) && scopes.has(scope)) {
  history.replaceState(history.state, "", `?seed=${id}${location.hash}`);
  /** @type {HTMLAnchorElement} */ (one(".language-switch")).search = location.search;
  /** @type {HTMLAnchorElement} */ (one(".to-misses", panel)).search += `&then=${scope}`;
  for (const node of all(".paper-name", panel)) node.textContent = titleOf(chosen);
  one(".withdrawn", panel).hidden = items.length === drawn.length;
  document.addEventListener("visibilitychange", tick);
  store.subscribe(show);
  load();
} else {
  const fault = scopes.has(scope) ? words.bad_seed : words.bad_scope;
  paper.replaceChildren(element("p", { role: "alert" }, fault));
  timer.disabled = true;
}
