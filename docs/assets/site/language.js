// The language switch keeps the reader's place. Both languages have the same headings, code,
// figures, tables and formulas in the same order, so a place is a section, a run of text between
// two of those, and how far through the run. It travels as #at-3-1-0.25.

import { all, one } from "./dom.js";

const HEADINGS = "h1, h2, h3";
const WHOLE = ".highlight, figure, table, .katex-display, .question, .stage, .jp-RenderedImage";
const SHARED = `${HEADINGS}, ${WHOLE}, summary, .admonition-title`;
const BLOCKS = `${SHARED}, p, li, dt, dd`;

const LEAST_PROGRESS = 0.001; // into a block, so that rounding cannot name the one before

/** Whether a block is measured itself: it is no part of a whole, and holds no other blocks. */
function isLeaf(/** @type {HTMLElement} */ block) {
  if (block.parentElement?.closest(WHOLE)) return false;
  return block.matches(WHOLE) || all(BLOCKS, block).length === 0;
}

/** The page's blocks, by section and then by run. */
function outline() {
  /** @type {HTMLElement[][][]} */
  const sections = [];
  for (const block of all(BLOCKS, one("article")).filter(isLeaf)) {
    if (block.matches(HEADINGS)) sections.push([]);
    const runs = sections.at(-1);
    if (block.matches(SHARED)) runs?.push([]);
    runs?.at(-1)?.push(block);
  }
  return sections;
}

/**
 * The closed box that hides a block. A box does not hide its own summary.
 * @param {HTMLElement} block
 */
function foldAround(block) {
  const start = block.matches("summary") ? block.parentElement?.parentElement : block;
  return start?.closest("details:not([open])");
}

const readingLine = () => one(".md-header").offsetHeight + 16;

/** The fragment for the first block that reaches below the header. */
function here() {
  const line = readingLine();
  for (const [section, runs] of outline().entries()) {
    for (const [run, blocks] of runs.entries()) {
      for (const [index, block] of blocks.entries()) {
        const { top, bottom, height } = block.getBoundingClientRect();
        if (bottom <= line + 1 || foldAround(block)) continue;
        if (block.matches("h1")) return "";
        const throughBlock = Math.max(LEAST_PROGRESS, (line - top) / height);
        const throughRun = (index + throughBlock) / blocks.length;
        return `at-${section}-${run}-${throughRun.toFixed(6)}`;
      }
    }
  }
  return "";
}

/**
 * The item at a position, or the last one if there are fewer.
 * @template T
 * @param {T[]} items
 * @param {number} position
 */
function nearest(items, position) {
  return items[Math.min(Math.floor(position), items.length - 1)];
}

/**
 * Scrolls to a place, and gives the id of its section. A round of questions differs from one
 * visit to the next, so a place that is missing becomes the nearest one before it.
 * @param {number[]} place
 */
function goTo([section, run, throughRun]) {
  const runs = nearest(outline(), section);
  const heading = runs[0][0];
  const blocks = nearest(runs, run);
  const position = throughRun * blocks.length;
  const block = nearest(blocks, position);
  foldAround(block)?.setAttribute("open", "");

  const shown = block.offsetParent ? block : heading;
  const { top, height } = shown.getBoundingClientRect();
  const throughBlock = position % 1;
  scrollBy(0, top + throughBlock * height - readingLine());
  return heading.id;
}

const link = /** @type {HTMLAnchorElement} */ (one(".language-switch"));
link.addEventListener("click", () => {
  link.href = new URL(link.pathname + location.search, link.href).href;
  link.hash = here();
});

const fragment = /^#at-(\d+)-(\d+)-(\d\.\d+)$/.exec(location.hash);
if (fragment) {
  const place = fragment.slice(1).map(Number);
  const section = goTo(place);

  // Fonts, scripts and fetched questions still move the text. Follow it, unless the reader has
  // taken over.
  let takenOver = false;
  const takeOver = () => {
    takenOver = true;
  };
  const follow = () => {
    if (!takenOver) goTo(place);
  };
  for (const type of ["wheel", "pointerdown", "keydown"])
    document.addEventListener(type, takeOver, { once: true, passive: true });
  addEventListener("questions", follow);
  addEventListener("load", async () => {
    await document.fonts.ready;
    follow();
    if (location.hash.startsWith("#at-")) history.replaceState(null, "", `#${section}`);
  });
}
