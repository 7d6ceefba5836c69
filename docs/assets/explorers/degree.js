// overfitting: raise a polynomial's degree, and watch the training and validation errors part.

import { element } from "../site/dom.js";
import { axes, canvas, dot, line } from "./chart.js";
import { button, labels, show, slider } from "./controls.js";
import * as random from "./random.js";
import { mean, polynomials, spaced } from "./regression.js";
import { data, makeReadout, mount } from "./stage.js";

const TOP_DEGREE = 10;
const LARGEST_X = 6;
const NOISE = 3;
const GRID = spaced(0, LARGEST_X, 241); // where the curves are drawn
/** @param {number} x */
const wave = (x) => 10 * Math.sin(x);

const degree = slider("degree", { min: 1, max: TOP_DEGREE, step: 1, start: 1, whole: true }, draw);
const ridge = slider("ridge", { min: 0, max: 20, step: 0.1, start: 0 }, draw);
const fitPicture = canvas("polynomial");
const errorPicture = canvas("errors_by_degree");
const readout = makeReadout();

let [train, validation] = data.wave;

function resample() {
  [train, validation] = data.wave.map((first) => {
    const x = first.x.map(() => LARGEST_X * random.uniform());
    return { x, y: x.map((value) => wave(value) + NOISE * random.normal()) };
  });
  draw();
}

/** @param {number[]} curve its height at each of GRID */
function drawFit(curve) {
  const { at, area } = axes(
    fitPicture,
    { title: "x", range: [0, LARGEST_X], ticks: [0, 2, 4, 6] },
    { title: labels.y_and_truth, range: [-22, 22], ticks: [-20, -10, 0, 10, 20] },
  );
  /** @type {(heights: number[], style: string) => SVGElement} */
  const along = (heights, style) =>
    line(
      GRID.map((x, i) => at(x, heights[i])),
      style,
    );
  area.append(
    ...validation.x.map((x, i) => dot(at(x, validation.y[i]), 1.4, "validation faint")),
    along(GRID.map(wave), "truth"),
    along(curve, "fit"),
    ...train.x.map((x, i) => dot(at(x, train.y[i]), 3.5)),
  );
}

/**
 * Both errors at every degree: faint beyond the chosen one, which has the large dots.
 * @param {Record<string, number[]>} series the RMSEs from degree 1 up, by their style
 */
function drawErrors(series) {
  const { at, area } = axes(
    errorPicture,
    {
      title: labels.degree,
      range: [0.5, TOP_DEGREE + 0.5],
      ticks: spaced(1, TOP_DEGREE, TOP_DEGREE),
    },
    {
      title: labels.log_rmse,
      range: [-0.1, 2.1],
      ticks: [1, 3, 10, 30, 100].map(Math.log10),
      tickText: (power) => show(10 ** power, 0),
    },
  );
  for (const [style, values] of Object.entries(series)) {
    const points = values.map((value, i) => at(i + 1, Math.log10(value)));
    const reached = points.slice(0, degree.value);
    area.append(
      line(points, `${style} ahead`),
      ...points.map((point) => dot(point, 2.5, `${style} ahead`)),
      line(reached, style),
      ...reached.map((point) => dot(point, 2.5, style)),
      dot(points[degree.value - 1], 4.5, style),
    );
  }
}

/**
 * @param {number[]} y
 * @param {number[]} predicted
 */
function rmse(y, predicted) {
  const squares = y.map((actual, i) => (actual - predicted[i]) ** 2);
  return Math.sqrt(mean(squares));
}

function draw() {
  // Each fit holds its predictions for the training points, the validation points and the grid.
  const everyX = [...train.x, ...validation.x, ...GRID];
  const fits = polynomials(everyX, train.y, TOP_DEGREE, ridge.value);
  const errors = {
    training: fits.map((fit) => rmse(train.y, fit)),
    validation: fits.map((fit) => rmse(validation.y, fit.slice(train.x.length))),
  };
  const chosen = degree.value - 1;
  drawFit(fits[chosen].slice(-GRID.length));
  drawErrors(errors);
  const lines = Object.entries(errors).map(([name, values]) =>
    element("strong", { className: name }, `${labels[name]} ${show(values[chosen], 2)}`),
  );
  readout.replaceChildren(...lines);
}

mount("degree", {
  pictures: [fitPicture, errorPicture],
  readout,
  buttons: [button("new_sample", resample)],
  controls: [degree, ridge],
  begin() {
    random.rewind();
    [train, validation] = data.wave;
    draw();
  },
  redraw: draw,
});
