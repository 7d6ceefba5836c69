// week5/multiple-regression: turn the view, and move the plane with its errors.

import { canvas, dot, label, line, polygon } from "./chart.js";
import { button, labels, show, slider } from "./controls.js";
import { mse, spaced } from "./regression.js";
import { data, makeReadout, mount } from "./stage.js";

const [lineSlope, lineIntercept] = data.raw.best;
const parameters = [
  slider("slope1", { min: 0, max: 3, step: 0.1, start: lineSlope }, draw),
  slider("slope2", { min: -1, max: 4, step: 0.1, start: 0 }, draw),
  slider("intercept", { min: 72, max: 84, step: 0.1, start: lineIntercept }, draw),
];
const turn = slider("turn", { min: -180, max: 180, step: 1, start: -30, whole: true }, draw);
const tilt = slider("tilt", { min: 0, max: 45, step: 1, start: 20, whole: true }, draw);
const readout = makeReadout();

const picture = canvas("plane");

// The box that is drawn: its far ends, and the scores at its floor, middle and top.
const HOURS = 10;
const TUTORING = 5;
const FLOOR = 70;
const MIDDLE = 91;
const TOP = 112;
const MESH_CELLS = 5; // along each side
const SHORTEST_LABELLED_EDGE = 30; // between its two ticks, across the picture
const PIXELS_PER_DEGREE = 2; // of a drag

const corners = [
  [0, 0],
  [HOURS, 0],
  [HOURS, TUTORING],
  [0, TUTORING],
];

/** @param {number} degrees */
const radians = (degrees) => (degrees * Math.PI) / 180;

/** Where the box's centre is drawn, and the length of its side, with room for it to turn. */
function view() {
  const { width, height } = picture.viewBox.baseVal;
  return { u: width / 2, v: 0.45 * height, side: Math.min(0.515 * width, 0.55 * height) };
}

/** @type {(x1: number, x2: number, y: number) => number[]} */
function project(x1, x2, y) {
  // From the box's centre, in lengths of its side.
  const east = x1 / HOURS - 0.5;
  const north = x2 / TUTORING - 0.5;
  const height = (y - MIDDLE) / (TOP - FLOOR);

  const yaw = radians(turn.value);
  const across = east * Math.cos(yaw) + north * Math.sin(yaw);
  const depth = north * Math.cos(yaw) - east * Math.sin(yaw);
  const pitch = radians(tilt.value);
  const up = height * Math.cos(pitch) + depth * Math.sin(pitch);

  const { u, v, side } = view();
  return [u + side * across, v - side * up];
}

/** @type {(height: (x1: number, x2: number) => number, style: string) => SVGElement[]} */
function mesh(height, style) {
  /** @type {(x1: number, x2: number) => number[]} */
  const on = (x1, x2) => project(x1, x2, height(x1, x2));
  return spaced(0, 1, MESH_CELLS + 1).flatMap((share) => [
    line([on(share * HOURS, 0), on(share * HOURS, TUTORING)], style),
    line([on(0, share * TUTORING), on(HOURS, share * TUTORING)], style),
  ]);
}

/**
 * Labels for one edge of the floor. Seen nearly end-on, an edge has no room for them.
 * @param {(value: number) => number[]} along the point of the edge at a value
 * @param {number[]} ticks the first and last, either side of the edge's middle
 * @param {string} title
 */
function edgeLabels(along, ticks, title) {
  const [u1, v1] = along(ticks[0]);
  const [u2, v2] = along(ticks[1]);
  if (Math.abs(u1 - u2) < SHORTEST_LABELLED_EDGE) return [];
  const middle = (u1 + u2) / 2;
  const outwards = (middle - view().u) / 4;
  return [
    label([u1 + outwards / 2, v1 + 14], `${ticks[0]}`),
    label([u2 + outwards / 2, v2 + 14], `${ticks[1]}`),
    label([middle + outwards, Math.max(v1, v2) + 30], title),
  ];
}

/** The floor, with labels along its two nearest edges, and the score axis at its left corner. */
function frame() {
  /** @type {(corner: number[]) => number} */
  const across = ([x1, x2]) => project(x1, x2, FLOOR)[0];
  const nearX2 = across([0, 0]) < across([HOURS, 0]) ? 0 : TUTORING;
  const nearX1 = across([0, 0]) < across([0, TUTORING]) ? HOURS : 0;
  const [leftX1, leftX2] = [...corners].sort((p, q) => across(p) - across(q))[0];
  /** @param {number} score */
  const onAxis = (score) => project(leftX1, leftX2, score);
  /** @param {number} score */
  function besideAxis(score) {
    const [u, v] = onAxis(score);
    return [u - 4, v + 4];
  }
  return [
    ...mesh(() => FLOOR, "grid"),
    line([onAxis(FLOOR), onAxis(TOP - 2)], ""),
    ...[80, 90, 100].map((score) => label(besideAxis(score), `${score}`, "end")),
    label(besideAxis(TOP + 2), labels.score),
    ...edgeLabels((x1) => project(x1, nearX2, FLOOR), [2, 8], labels.hours),
    ...edgeLabels((x2) => project(nearX1, x2, FLOOR), [1, 4], labels.tutoring),
  ];
}

function draw() {
  const model = parameters.map(({ value }) => value);
  const [a1, a2, b] = model;
  /** @type {(x1: number, x2: number) => number} */
  const height = (x1, x2) => a1 * x1 + a2 * x2 + b;
  const students = data.y.flatMap((y, i) => {
    const x1 = data.x[i];
    const x2 = data.x2[i];
    const point = project(x1, x2, y);
    return [
      line([point, project(x1, x2, FLOOR)], "grid"),
      line([point, project(x1, x2, height(x1, x2))], "miss"),
      dot(point, 4),
    ];
  });
  const planeCorners = corners.map(([x1, x2]) => project(x1, x2, height(x1, x2)));
  picture.replaceChildren(
    ...frame(),
    polygon(planeCorners, "fit"),
    ...mesh(height, "fit grid"),
    ...students,
  );
  readout.textContent = `MSE = ${show(mse(model, [data.x, data.x2], data.y), 4)}`;
}

/** Where the drag began, and the view at that moment. */
let grip = { x: 0, y: 0, turn: 0, tilt: 0 };
picture.classList.add("turnable");
picture.addEventListener("pointerdown", (event) => {
  picture.setPointerCapture(event.pointerId);
  grip = { x: event.x, y: event.y, turn: turn.value, tilt: tilt.value };
});
picture.addEventListener("pointermove", (event) => {
  if (!picture.hasPointerCapture(event.pointerId)) return;
  const degrees = grip.turn - (event.x - grip.x) / PIXELS_PER_DEGREE;
  const wholeTurns = Math.round(degrees / 360);
  turn.set(degrees - 360 * wholeTurns);
  tilt.set(grip.tilt + (event.y - grip.y) / PIXELS_PER_DEGREE);
  draw();
});
// The finger turned out to be scrolling.
picture.addEventListener("pointercancel", () => {
  turn.set(grip.turn);
  tilt.set(grip.tilt);
  draw();
});

function showBest() {
  for (const [j, control] of parameters.entries()) control.set(data.plane[j]);
  draw();
}

mount("plane", {
  pictures: [picture],
  readout,
  buttons: [button("best_plane", showBest)],
  controls: [...parameters, turn, tilt],
  begin: draw,
  redraw: draw,
});
