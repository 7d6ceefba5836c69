// week4/mean-squared-error and the home page: drag the line, and watch the squared errors.
//
// The home page has the short form. Its line starts far off, its points stay put, and in place of
// the table it shows the MSE to aim for.

import { element } from "../site/dom.js";
import { axes, canvas, dot, draggable, label, line, pointList, polygon, svg } from "./chart.js";
import { button, clamp, labels, show, slider } from "./controls.js";
import { bestLine, mse, residuals, sum } from "./regression.js";
import { data, makeReadout, mount } from "./stage.js";

const IS_SHORT = document.querySelector(".hero .explorer-squares") !== null;
const START = IS_SHORT ? { a: 0.5, b: 84 } : { a: 3, b: 76 };
const NAMES = "ABCD";
const HOURS = { title: labels.hours, range: [0, 10], ticks: [0, 2, 4, 6, 8, 10] };
const SCORE = { title: labels.score, range: [66, 106], ticks: [70, 80, 90, 100] };
const KNOB_HOURS = [0.7, 9.3]; // where the line's two knobs sit
const DRAG_LIMITS = { min: 68, max: 104 }; // scores: what is dragged stays in the picture
const FINGER_RADIUS = 20;

// The spans hold the best line of any scores that the reader can set.
const slope = slider("slope", { min: -6, max: 6, step: 0.1, start: START.a }, draw);
const intercept = slider("intercept", { min: 55, max: 115, step: 0.5, start: START.b }, draw);
const scores = data.y.map((start, i) =>
  slider(`student ${NAMES[i]}`, { min: 70, max: 100, step: 1, start, whole: true }, draw),
);
const currentScores = () => scores.map((score) => score.value);
/** @param {number} hours */
const predict = (hours) => slope.value * hours + intercept.value;

const readout = makeReadout();
const picture = canvas("squares");
const drawing = svg("g", {});
/** @type {ReturnType<typeof axes>} */
let chart;

// What can be dragged. These outlast each drawing, or a drag would lose its hold.

/** @type {(value: number, digits: number) => number} */
const rounded = (value, digits) => Number(value.toFixed(digits));

/**
 * Raise or lower the line until it passes through a point.
 * @param {number} hours
 * @param {number} score
 */
function passThrough(hours, score) {
  intercept.set(rounded(score - slope.value * hours, 1));
  draw();
}

const lineGrip = draggable(line([], "grip"), (pointer) => {
  const { x, y } = chart.under(pointer);
  const [min, max] = HOURS.range;
  passThrough(clamp(x, { min, max }), clamp(y, DRAG_LIMITS));
});

// Each knob turns the line about the other one.
const knobs = KNOB_HOURS.map((hours, i) => {
  const pivotHours = KNOB_HOURS[1 - i];
  let pivotScore = 0;
  const knob = svg("g", { class: "knob" }, dot([0, 0], FINGER_RADIUS, "reach"), dot([0, 0], 7));
  knob.addEventListener("pointerdown", () => {
    pivotScore = predict(pivotHours);
  });
  return draggable(knob, (pointer) => {
    const score = clamp(chart.under(pointer).y, DRAG_LIMITS);
    slope.set(rounded((score - pivotScore) / (hours - pivotHours), 2));
    passThrough(pivotHours, pivotScore);
  });
});

const pointHandles = (IS_SHORT ? [] : scores).map((score) =>
  draggable(dot([0, 0], FINGER_RADIUS, "handle"), (pointer) => {
    score.set(chart.under(pointer).y);
    draw();
  }),
);

// The table

/** @type {(tag: "th" | "td", cells: string[]) => HTMLElement} */
const row = (tag, cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
const rows = element("tbody");
const head = element("thead", {}, row("th", [labels.student, "y", "ŷ", "y − ŷ", labels.square]));
const table = element("table", { className: "errors" }, head, rows);

// Drawing

/**
 * A student's point, name and square. The square lies on the side away from the line.
 * @param {number} score
 * @param {number} i
 */
function student(score, i) {
  const hours = data.x[i];
  const [u, v] = chart.at(hours, score);
  const [, onLine] = chart.at(hours, predict(hours));
  const side = onLine - v;
  const farEdge = slope.value < 0 ? u + side : u - side;
  const corners = [
    [u, v],
    [u, onLine],
    [farEdge, onLine],
    [farEdge, v],
  ];
  const isAbove = score > predict(hours);
  const name = label([u, isAbove ? v - 9 : v + 18], NAMES[i]);
  return [polygon(corners, "miss"), dot([u, v]), name];
}

/** @type {(shape: SVGElement, hours: number, score: number) => void} */
const place = (shape, hours, score) =>
  shape.setAttribute("transform", `translate(${chart.at(hours, score)})`);

/** @param {number[]} y */
function drawPicture(y) {
  const ends = HOURS.range.map((hours) => chart.at(hours, predict(hours)));
  drawing.replaceChildren(line(ends, "fit"), ...y.flatMap(student));
  lineGrip.setAttribute("points", pointList(ends));
  for (const [i, knob] of knobs.entries()) place(knob, KNOB_HOURS[i], predict(KNOB_HOURS[i]));
  for (const [i, handle] of pointHandles.entries()) place(handle, data.x[i], y[i]);
}

/** @param {number[]} y */
function writeNumbers(y) {
  const errors = residuals([slope.value, intercept.value], [data.x], y);
  const studentRows = errors.map((error, i) => {
    const worked = [y[i] - error, error, error ** 2].map((value) => show(value, 2));
    return row("td", [NAMES[i], show(y[i], 0), ...worked]);
  });
  rows.replaceChildren(...studentRows);

  const total = sum(errors.map((error) => error ** 2));
  const current = show(total / y.length, 2);
  readout.textContent = `MSE = ${show(total, 2)} / ${y.length} = ${current}`;
  if (IS_SHORT) {
    const least = show(mse(data.raw.best, [data.x], y), 2);
    const isReached = current === least;
    const text = isReached ? labels.least_reached : `${labels.least}: ${least}`;
    readout.append(element("strong", { className: isReached ? "arrived" : "" }, text));
  }
}

function draw() {
  const y = currentScores();
  drawPicture(y);
  writeNumbers(y);
}

function drawWithAxes() {
  chart = axes(picture, HOURS, SCORE);
  chart.area.append(drawing, lineGrip, ...pointHandles, ...knobs);
  draw();
}

function showBest() {
  const [a, b] = bestLine(data.x, currentScores());
  slope.set(a);
  intercept.set(b);
  draw();
}

const scoreSliders = element(
  "details",
  { className: "deeper" },
  element("summary", {}, labels.move_points),
  ...scores.map((score) => score.node),
);
mount("squares", {
  pictures: [picture],
  readout,
  buttons: [button("best_line", showBest)],
  controls: [slope, intercept, ...scores],
  layout: [slope.node, intercept.node, ...(IS_SHORT ? [] : [table, scoreSliders])],
  begin: drawWithAxes,
  redraw: drawWithAxes,
});
