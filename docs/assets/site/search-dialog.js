// The search's dialog. What it searches is fetched on first use.

import { all, element, fetchData, format, one, words } from "./dom.js";
import { searcher } from "./search.js";

const dialog = /** @type {HTMLDialogElement} */ (one("dialog.search"));
const input = /** @type {HTMLInputElement} */ (one("input", dialog));
const status = one("[role=status]", dialog);
const root = dialog.dataset.root ?? "";

/** @type {Promise<void> | undefined} */
let loading;
/** @type {import("./search.js").Search | undefined} */
let search;
let hasTexts = false;

/** @param {import("./search.js").Hit} hit */
function item({ url, heading, excerpt: [before, found, after] }) {
  const excerpt = element("small", {}, before, element("mark", {}, found), after);
  const link = element("a", { href: root + url }, element("strong", {}, heading), excerpt);
  return element("li", {}, link);
}

/** @param {import("./search.js").Results} results */
function outcome({ hits, unknown, corrected }) {
  if (!input.value.trim()) return "";
  if (unknown) return words.search_unknown;
  if (!hasTexts) return words.search_waiting;
  if (!hits.length) return words.search_none;
  const template = corrected ? words.search_corrected : words.search_count;
  return format(template, { count: hits.length, query: corrected });
}

function show() {
  const results = search?.(input.value) ?? { hits: [], unknown: false, corrected: "" };
  const focused = all("a", dialog).indexOf(/** @type {HTMLElement} */ (document.activeElement));
  one("ol", dialog).replaceChildren(...results.hits.map(item));
  all("a", dialog)[focused]?.focus();
  status.textContent = outcome(results);
}

/** The outline is a seventh of the download, so a term or an error is found from it first. */
async function fetchIndex() {
  const texts = fetchData(`${root}assets/search/texts.json`);
  texts.catch(() => {}); // a failure is heard below
  const outline = await fetchData(`${root}assets/search/outline.json`);
  search = searcher(outline);
  show();
  search = searcher(outline, await texts);
  hasTexts = true;
  show();
}

function load() {
  loading ??= fetchIndex().catch(() => {
    loading = undefined;
    status.textContent = words.search_failed;
  });
  return loading;
}

function open() {
  dialog.showModal();
  input.select();
  load();
}

one(".open-search").addEventListener("click", open);
document.addEventListener("keydown", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const typing = target.matches(":read-write, select");
  if (event.key === "/" && !typing && !dialog.open) {
    event.preventDefault();
    open();
  }
});
input.addEventListener("input", () => {
  show();
  load();
});
one("form", dialog).addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!dialog.querySelector("a")) await load();
  if (dialog.open) all("a", dialog)[0]?.click();
});
dialog.addEventListener("click", ({ target, offsetX, offsetY }) => {
  // A click on the backdrop comes to the dialog itself, from beyond its edges.
  const beside = offsetX < 0 || offsetX > dialog.offsetWidth;
  const aboveOrBelow = offsetY < 0 || offsetY > dialog.offsetHeight;
  const onBackdrop = target === dialog && (beside || aboveOrBelow);
  const onControl = /** @type {Element} */ (target).closest("a, button");
  if (onBackdrop || onControl) dialog.close();
});
dialog.addEventListener("keydown", (event) => {
  // In a search field, the browser's own Escape would only wipe the query.
  if (event.key === "Escape" && !event.isComposing) {
    event.preventDefault();
    dialog.close();
  }
  const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!move || event.isComposing) return;
  event.preventDefault();
  const stops = [input, ...all("a", dialog)];
  const current = stops.indexOf(/** @type {HTMLElement} */ (event.target));
  stops[current + move]?.focus();
});
