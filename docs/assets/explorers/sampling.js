// uncertainty: draw sample after sample, and count the intervals that cover the true slope.

import { element, format } from "../site/dom.js";
import { axes, canvas, dot, label, line } from "./chart.js";
import { button, labels, show, slider } from "./controls.js";
import * as random from "./random.js";
import { bestLine, mse, spaced, variance } from "./regression.js";
import { data, makeReadout, mount } from "./stage.js";

const TRUE_SLOPE = 2;
const TRUE_INTERCEPT = 80;
const SHOWN = 40; // samples
const CROWDED = 20; // more points than this are drawn small
const CROSS_HEIGHT = 8.6; // on the slope's axis, above an interval that misses

const noise = slider("noise", { min: 0.5, max: 8, step: 0.5, start: 4 }, recount);
const size = slider("size", { min: 4, max: 100, step: 1, start: 4, whole: true }, recount);
const lines = canvas("fitted_lines");
const intervals = canvas("intervals");
const readout = makeReadout();

let drawn = 0;
let covered = 0;
/** @type {ReturnType<typeof sample>[]} the latest, oldest first */
let recent = [];

function sample() {
  const x = spaced(2, 8, size.value);
  const y = x.map((hours) => TRUE_SLOPE * hours + TRUE_INTERCEPT + noise.value * random.normal());
  const model = bestLine(x, y);
  const standardError = Math.sqrt(mse(model, [x], y) / (x.length - 2) / variance(x));
  const margin = data.multipliers[size.value] * standardError;
  const [slope] = model;
  const low = slope - margin;
  const high = slope + margin;
  return { x, y, model, low, high, covers: low <= TRUE_SLOPE && TRUE_SLOPE <= high };
}

/** @param {number} count */
function takeSamples(count) {
  const samples = Array.from({ length: count }, sample);
  drawn += count;
  covered += samples.filter(({ covers }) => covers).length;
  recent = [...recent, ...samples].slice(-SHOWN);
  draw();
}

function draw() {
  const last = recent[recent.length - 1];
  drawLines(last);
  drawIntervals();
  const share = show((100 * covered) / drawn, 1);
  readout.replaceChildren(
    `${labels.latest_interval}: [${show(last.low, 2)}, ${show(last.high, 2)}]`,
    element("strong", {}, `${labels.coverage}: ${covered} / ${drawn} (${share}%)`),
  );
}

/** A count belongs to one noise and one n. It starts with enough samples to fill the pictures. */
function recount() {
  drawn = 0;
  covered = 0;
  takeSamples(SHOWN);
}

/** @param {ReturnType<typeof sample>} last */
function drawLines({ x, y, model }) {
  const { at, area } = axes(
    lines,
    { title: labels.hours, range: [0, 10], ticks: [0, 2, 4, 6, 8, 10] },
    { title: labels.score_and_truth, range: [60, 120], ticks: [70, 90, 110] },
  );
  /** @type {(coefficients: number[], style: string) => SVGElement} */
  const across = ([a, b], style) => line([at(0, b), at(10, 10 * a + b)], style);
  area.append(
    ...recent.map((earlier) => across(earlier.model, "fit faint")),
    across([TRUE_SLOPE, TRUE_INTERCEPT], "truth"),
    across(model, "fit"),
    ...x.map((hours, i) => dot(at(hours, y[i]), x.length > CROWDED ? 1.8 : 3.5)),
  );
}

function drawIntervals() {
  const { at, area } = axes(
    intervals,
    { title: format(labels.latest_samples, { count: SHOWN }), range: [-1, SHOWN], ticks: [] },
    { title: labels.slope_intervals, range: [-6, 10], ticks: [-4, 2, 8] },
  );
  area.append(
    line([at(-1, TRUE_SLOPE), at(SHOWN, TRUE_SLOPE)], "truth"),
    ...recent.flatMap(({ low, high, covers }, i) => [
      line([at(i, low), at(i, high)], covers ? "interval" : "interval miss"),
      ...(covers ? [] : [label(at(i, CROSS_HEIGHT), "×")]),
    ]),
  );
}

mount("sampling", {
  pictures: [lines, intervals],
  readout,
  buttons: [button("draw_one", () => takeSamples(1)), button("draw_many", () => takeSamples(100))],
  controls: [noise, size],
  begin() {
    random.rewind();
    recount();
  },
  redraw: draw,
});
