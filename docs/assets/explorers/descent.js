// week4/gradient-descent: the line, the path on the contours and the loss curve, step by step.

import { element } from "../site/dom.js";
import { axes, canvas, dot, label, line, plotSize } from "./chart.js";
import { button, labels, show, slider, toggle } from "./controls.js";
import { descend, mean, mse, spaced, variance } from "./regression.js";
import { data, makeReadout, mount } from "./stage.js";

const MOST_UPDATES = 50_000;
const LARGEST_LOSS = 1e9; // a diverging run stops here, long before a number could overflow

const CLOSE_ENOUGH = 0.0005; // to the best a and b
const PREVIEWED = 50; // the first updates, which are drawn faintly before they are made

// Playing starts slowly, where each update is worth seeing, and then gets faster and faster.
const FRAME_MILLISECONDS = 160;
const GROWTH_PER_FRAME = 1 / 15;

// Of a long run, the first updates are all drawn, and the rest are thinned out.
const ALL_DRAWN_UP_TO = 200;
const THINNED_TO = 300;
const SHORT_PATH = 15; // points

const CONTOUR_RADII = [4, 10, 20, 35, 55, 80, 110]; // each is √(MSE − least MSE)
const CONTOUR_ANGLES = spaced(0, 2 * Math.PI, 91);

// Each span reaches past its own limit.
const RATES = { min: 0.001, max: 0.1, step: 0.001 };
const STANDARDISED_RATES = { min: 0.01, max: 1.2, step: 0.01 };

const rate = slider("rate", { ...RATES, start: 0.03 }, restart);
const startA = slider("start_a", { min: -5, max: 30, step: 1, start: 0 }, restart);
const startB = slider("start_b", { min: 0, max: 100, step: 1, start: 0 }, restart);
const standardise = toggle("standardise", rescale);
const limit = element("span", { className: "limit" });
rate.node.append(limit);
const readout = makeReadout();

const fit = canvas("current_line");
const curve = canvas("loss_curve");
const map = canvas("contours");
const play = button("play", () => (timer ? step(0) : run()));

/** @type {number[][]} row k is [a, b] after k updates */
let path = [];
/** @type {number[][]} the start of the path, as it will be */
let preview = [];
let timer = 0;

const scale = () => (standardise.on ? data.standardised : data.raw);
const latest = () => path[path.length - 1];
/** @param {number[]} model */
const loss = (model) => mse(model, [scale().x], data.y);
const arrived = () =>
  latest().every((value, j) => Math.abs(value - scale().best[j]) < CLOSE_ENOUGH);
const finished = () => arrived() || loss(latest()) > LARGEST_LOSS || path.length > MOST_UPDATES;

/** @param {number} updates */
function extendPath(updates) {
  for (let k = 0; k < updates && !finished(); k++)
    path.push(descend(latest(), scale().x, data.y, rate.value));
}

/** @param {number} updates */
function advance(updates) {
  extendPath(updates);
  if (finished()) pause();
  draw();
}

function run() {
  if (finished()) restart();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return advance(MOST_UPDATES);
  play.textContent = labels.pause;
  const nextFrame = () => advance(Math.ceil(path.length * GROWTH_PER_FRAME));
  timer = window.setInterval(nextFrame, FRAME_MILLISECONDS);
}

function pause() {
  clearInterval(timer);
  timer = 0;
  play.textContent = labels.play;
}

function restart() {
  pause();
  path = [[startA.value, startB.value]];
  extendPath(PREVIEWED);
  preview = path;
  path = [preview[0]];
  draw();
}

function rescale() {
  const span = standardise.on ? STANDARDISED_RATES : RATES;
  rate.setSpan(span);
  limit.textContent = `${labels.limit} ${Number(scale().limit.toFixed(4))}`;
  const shareOfTrack = (scale().limit - span.min) / (span.max - span.min);
  limit.style.setProperty("--at", `${shareOfTrack}`);
  restart();
}

/** What the run is doing, as a key of `labels`. Over the limit, the MSE may fall at first. */
function state() {
  if (arrived()) return "arrived";
  if (path.length === 1) return "preview";
  if (Math.abs(rate.value - scale().limit) < 1e-9) return "bouncing";
  if (rate.value < scale().limit) return finished() ? "stopped" : "";
  return loss(latest()) > loss(path[path.length - 2]) ? "diverging" : "will_diverge";
}

/** The previewed models from the latest on. There are none once the run has passed them. */
const ahead = () => preview.slice(path.length - 1);

function drawFit() {
  const xAxis = standardise.on
    ? { title: labels.standardised, range: [-2, 2], ticks: [-2, 0, 2] }
    : { title: labels.hours, range: [0, 10], ticks: [0, 5, 10] };
  const yAxis = { title: labels.score, range: [-10, 140], ticks: [0, 50, 100] };
  const { at, area } = axes(fit, xAxis, yAxis);
  /** @type {(model: number[]) => number[][]} */
  const ends = ([a, b]) => xAxis.range.map((x) => at(x, a * x + b));
  area.append(
    ...ahead().map((model) => line(ends(model), "fit faint")),
    line(ends(latest()), "fit"),
    ...scale().x.map((x, i) => dot(at(x, data.y[i]), 3.5)),
  );
}

function mapAxes() {
  const bAxis = { title: labels.intercept, range: [-12, 112], ticks: [0, 50, 100] };
  if (!standardise.on) {
    const aAxis = { title: labels.slope, range: [-12, 36], ticks: [-10, 0, 10, 20, 30] };
    return axes(map, aAxis, bAxis);
  }
  // On equal scales, so that the round bowl looks round.
  const { width, height } = plotSize(map);
  const reach = (((bAxis.range[1] - bAxis.range[0]) / 2) * width) / height;
  const [bestA] = scale().best;
  const ticks = [-100, -50, 0, 50, 100].filter((tick) => Math.abs(tick - bestA) < reach);
  return axes(map, { title: labels.slope, range: [bestA - reach, bestA + reach], ticks }, bAxis);
}

/**
 * The [a, b] around one contour. It is an ellipse, because
 * MSE − least MSE = (spread × Δa)² + (mean(x) × Δa + Δb)².
 * @param {number} radius
 */
function contour(radius) {
  const { x, best } = scale();
  const centre = mean(x);
  const spread = Math.sqrt(variance(x));
  return CONTOUR_ANGLES.map((angle) => {
    const deltaA = (radius * Math.cos(angle)) / spread;
    const deltaB = radius * Math.sin(angle) - centre * deltaA;
    return [best[0] + deltaA, best[1] + deltaB];
  });
}

/**
 * A path on the map. The zigzag of a long one is drawn thin, or it would fill in.
 * @param {number[][]} points
 * @param {string} style
 */
function trail(points, style) {
  if (points.length <= SHORT_PATH) return [line(points, style)];
  const isSwing = points.map(([u], i) => i > 0 && Math.abs(u - points[i - 1][0]) > 2);
  const settled = Math.max(0, isSwing.lastIndexOf(true));
  return [line(points, `${style} thin`), line(points.slice(settled), style)];
}

/** @param {number[]} shown the updates to draw */
function drawMap(shown) {
  const { at, area } = mapAxes();
  /** @type {(model: number[]) => number[]} */
  const pointOf = ([a, b]) => at(a, b);
  const pointsMade = shown.map((k) => pointOf(path[k]));
  const pointsAhead = ahead().map(pointOf);
  const [u, v] = pointOf(scale().best);
  area.append(
    ...CONTOUR_RADII.map((radius) => line(contour(radius).map(pointOf), "grid")),
    label([u, v + 4], "★"),
    line(pointsAhead, "miss ahead thin"),
    ...pointsAhead.map((point) => dot(point, 1.5, "miss ahead")),
    ...trail(pointsMade, "miss"),
    dot(pointOf(latest()), 4.5, "fit"),
  );
}

/**
 * The loss on a logarithmic axis.
 * @param {number[]} shown the updates to draw
 */
function drawCurve(shown) {
  /** @param {number[]} model */
  const power = (model) => Math.log10(loss(model));
  const end = Math.max(path.length, preview.length, 2) - 1;
  const highest = Math.max(...preview.map(power), power(latest()));
  const heights =
    highest > 5 ? { range: [0, 10.5], ticks: [1, 5, 9] } : { range: [0, 5.5], ticks: [1, 3, 5] };
  const padding = end / 25;
  const { at, area } = axes(
    curve,
    { title: `${labels.updates} 0–${end}`, range: [-padding, end + padding], ticks: [] },
    { title: "MSE", ...heights, tickText: (tick) => `10${"⁰¹²³⁴⁵⁶⁷⁸⁹"[tick]}` },
  );
  const pointsMade = shown.map((k) => at(k, power(path[k])));
  const pointsPreviewed = preview.map((model, k) => at(k, power(model)));
  area.append(
    line(pointsPreviewed, "miss ahead"),
    line(pointsMade, "miss"),
    dot(pointsMade[pointsMade.length - 1], 3.5, "fit"),
  );
}

function updatesToDraw() {
  const last = path.length - 1;
  const stride = 2 * Math.floor(last / (2 * THINNED_TO)) + 1; // odd, so that a zigzag stays one
  return [...path.keys()].filter((k) => k < ALL_DRAWN_UP_TO || k % stride === 0 || k === last);
}

function writeNumbers() {
  const [a, b] = latest();
  const values = Object.entries({ a, b, MSE: loss(latest()) });
  const equations = values.map(([name, value]) => `${name}\u00a0=\u00a0${show(value, 2)}`);
  const key = state();
  const message = key ? labels[key] : "";
  const style = key === "arrived" || key === "preview" ? key : "warning";
  readout.ariaLive = timer ? "off" : "polite";
  readout.replaceChildren(
    `${labels.updates} ${path.length - 1}: ${equations.join(", ")}`,
    element("strong", { className: style }, message),
  );
}

function draw() {
  const shown = updatesToDraw();
  drawFit();
  drawMap(shown);
  drawCurve(shown);
  writeNumbers();
}

/**
 * Stop playing, and redraw, so that a screen reader hears where the run stands.
 * @param {number} updates
 */
function step(updates) {
  pause();
  advance(updates);
}

mount("descent", {
  pictures: [fit, curve, map],
  readout,
  buttons: [button("step", () => step(1)), play, button("restart", restart)],
  controls: [rate, standardise, startA, startB],
  begin: rescale,
  redraw: draw,
});
