// An explorer's place on the page: its pictures, its readout, its controls and Reset.

import { element, one, pageData } from "../site/dom.js";
import { button } from "./controls.js";

// A phone's pictures are together this many units wide. Wider ones are magnified up to MOST_ZOOM,
// and beyond that get more units, so that the plots grow and the lettering does not.
const PHONE_WIDTH = 320;
const MOST_ZOOM = 1.2;

/** @typedef {{x: number[], best: number[], limit: number}} Scale */
/** @typedef {{x: number[], y: number[]}} Sample */
/**
 * From `explorer_data` in bookbuild.
 * @type {{x: number[], x2: number[], y: number[], raw: Scale, standardised: Scale, plane: number[],
 *   multipliers: Record<number, number>, wave: Sample[]}}
 */
export const data = pageData("explorer-data");

/** The explorer's numbers, which a screen reader speaks when they change. */
export const makeReadout = () => element("p", { className: "readout", role: "status" });

/**
 * Give each picture the units for its size on the page.
 * @param {HTMLElement} holder
 * @param {SVGSVGElement[]} pictures
 */
function measure(holder, pictures) {
  const zoom = Math.min(holder.clientWidth / PHONE_WIDTH, MOST_ZOOM);
  for (const picture of pictures) {
    const { width, height } = picture.getBoundingClientRect();
    picture.setAttribute("viewBox", `0 0 ${Math.round(width / zoom)} ${Math.round(height / zoom)}`);
  }
}

/**
 * On a wide screen the box passes over the page's contents. The style sheet hides them meanwhile,
 * or their ends would stick out above and below it.
 * @param {HTMLElement} box
 */
function noteOverlap(box) {
  const contents = document.querySelector(".md-sidebar--secondary nav")?.getBoundingClientRect();
  if (!contents) return;
  const { top, bottom } = box.getBoundingClientRect();
  box.classList.toggle("over-contents", top < contents.bottom && bottom > contents.top);
}

/**
 * Put an explorer before its box's static figure, which is then shown only in print.
 * @param {string} name
 * @param {object} parts
 * @param {SVGSVGElement[]} parts.pictures
 * @param {Node} parts.readout
 * @param {Node[]} parts.buttons
 * @param {import("./controls.js").Control[]} parts.controls
 * @param {Node[]} [parts.layout] what goes under the buttons, if not just the controls in order
 * @param {() => void} parts.begin draws the first state: now, and after Reset restores the controls
 * @param {() => void} parts.redraw draws the present state, when the pictures have changed size
 */
export function mount(name, { pictures, readout, buttons, controls, layout, begin, redraw }) {
  const reset = button("reset", () => {
    for (const control of controls) control.reset();
    begin();
  });
  const panel = element(
    "div",
    { className: "controls" },
    readout,
    element("div", { className: "row" }, ...buttons, reset),
    ...(layout ?? controls.map(({ node }) => node)),
  );
  const holder = element("div", { className: "pictures" }, ...pictures);
  const box = one(`.explorer-${name}`);
  one("figure", box).before(element("div", { className: "stage" }, holder, panel));
  measure(holder, pictures);
  begin();

  const resizes = new ResizeObserver(() => {
    if (!holder.clientWidth) return; // hidden, as in print
    measure(holder, pictures);
    redraw();
    noteOverlap(box);
  });
  resizes.observe(holder);
  addEventListener("scroll", () => noteOverlap(box));
}
