// Laying out a whole chapter keeps a slow phone busy for seconds. So while <html> is "arriving",
// book.css lets the browser skip what is far from the screen. The heights of those parts are only
// guesses, which would make a link land in the wrong place, so they are then laid out in turn.

import { all, linkedPart } from "./dom.js";

const PARTS_PER_TURN = 4;
const { classList } = document.documentElement;

/** Whatever the reader presses is answered first. */
const idleMoment = () => new Promise((resolve) => requestIdleCallback(resolve));

async function layOutInTurn() {
  await document.fonts.ready; // or each formula would be laid out again when they come
  if (!classList.contains("arriving")) return;
  for (const [index, part] of all("article > *").entries()) {
    part.toggleAttribute("data-laid-out", true); // a class would take Material's styles off a table
    if (index % PARTS_PER_TURN === 0) await idleMoment();
  }
  classList.remove("arriving");
}

/** A reader who follows a link within the page cannot wait for that. */
function layOutForLink() {
  if (!classList.contains("arriving") || !location.hash) return;
  classList.remove("arriving");
  linkedPart()?.scrollIntoView();
}

if (classList.contains("arriving")) {
  addEventListener("load", layOutInTurn);
  addEventListener("hashchange", layOutForLink);
  layOutForLink();
}
