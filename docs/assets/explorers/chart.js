// Drawing in SVG. A point is [u, v] in the picture's units: across from the left, and down from the top.

import { labels, show } from "./controls.js";

// Around the plot, for the ticks and the titles.
const MARGIN = { left: 30, top: 20, right: 10, bottom: 32 };

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, `${value}`);
  node.append(...children);
  return node;
}

/** @type {(points: number[][]) => string} */
export const pointList = (points) =>
  points.map(([u, v]) => `${u.toFixed(1)},${v.toFixed(1)}`).join(" ");

/** @type {(points: number[][], style: string) => SVGElement} */
export const line = (points, style) => svg("polyline", { class: style, points: pointList(points) });

/** @type {(corners: number[][], style: string) => SVGElement} */
export const polygon = (corners, style) =>
  svg("polygon", { class: style, points: pointList(corners) });

/** @type {(point: number[], r?: number, style?: string) => SVGElement} */
export const dot = ([cx, cy], r = 4.5, style = "") => svg("circle", { cx, cy, r, class: style });

/** @type {(point: number[], text: string, anchor?: string) => SVGElement} */
export const label = ([x, y], text, anchor = "middle") =>
  svg("text", { x, y, "text-anchor": anchor }, text);

/**
 * An empty picture. The style sheet gives it its shape, and `mount` its units.
 * @param {string} name its key in `labels`, by which the style sheet knows it too
 */
export function canvas(name) {
  const picture = svg("svg", { role: "img", "aria-label": labels[name], "data-name": name });
  return /** @type {SVGSVGElement} */ (picture);
}

/**
 * The size of the part within the axes.
 * @param {SVGSVGElement} picture
 */
export function plotSize(picture) {
  const { width, height } = picture.viewBox.baseVal;
  return {
    width: width - MARGIN.left - MARGIN.right,
    height: height - MARGIN.top - MARGIN.bottom,
  };
}

/** @typedef {{title: string, range: number[], ticks: number[], tickText?: (tick: number) => string}} Axis */

/** @type {(axis: Axis, value: number) => number} 0 at the axis's start, and 1 at its end */
const shareOf = ({ range: [low, high] }, value) => (value - low) / (high - low);

/** @type {(axis: Axis, share: number) => number} */
const valueAt = ({ range: [low, high] }, share) => low + share * (high - low);

/** @type {(axis: Axis, tick: number) => string} */
const tickText = (axis, tick) => axis.tickText?.(tick) ?? show(tick, 0);

/**
 * Draw axes on a canvas, replacing what it held.
 * @param {SVGSVGElement} picture
 * @param {Axis} xAxis
 * @param {Axis} yAxis
 * @returns `at` turns data into a point, `under` gives the data under a pointer, and `area` clips
 *   what is added to it
 */
export function axes(picture, xAxis, yAxis) {
  const { width, height } = plotSize(picture);
  const { left, top } = MARGIN;
  const right = left + width;
  const bottom = top + height;

  /** @type {(x: number, y: number) => number[]} */
  const at = (x, y) => [left + shareOf(xAxis, x) * width, bottom - shareOf(yAxis, y) * height];

  /** @param {PointerEvent} pointer */
  function under(pointer) {
    const screenToPicture = picture.getScreenCTM()?.inverse();
    const point = new DOMPoint(pointer.x, pointer.y).matrixTransform(screenToPicture);
    return {
      x: valueAt(xAxis, (point.x - left) / width),
      y: valueAt(yAxis, (bottom - point.y) / height),
    };
  }

  const xTicks = xAxis.ticks.map((tick) => {
    const [u] = at(tick, 0);
    return label([u, bottom + 14], tickText(xAxis, tick));
  });
  const yTicks = yAxis.ticks.map((tick) => {
    const [, v] = at(0, tick);
    return label([left - 4, v + 4], tickText(yAxis, tick), "end");
  });
  const viewBox = `${left} ${top} ${width} ${height}`;
  const area = svg("svg", { "aria-hidden": "true", x: left, y: top, width, height, viewBox });
  picture.replaceChildren(
    svg("polyline", { points: `${left},${top} ${left},${bottom} ${right},${bottom}` }),
    ...xTicks,
    ...yTicks,
    label([(left + right) / 2, bottom + 29], xAxis.title),
    label([2, top - 9], yAxis.title, "start"),
    area,
  );
  return { at, under, area };
}

/**
 * Let a mouse or a finger drag a shape.
 * @param {SVGElement} shape
 * @param {(pointer: PointerEvent) => void} moved
 */
export function draggable(shape, moved) {
  shape.addEventListener("pointerdown", (event) => shape.setPointerCapture(event.pointerId));
  // Browsers ignore `touch-action` on shapes, so this is what stops a drag from scrolling.
  shape.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  shape.addEventListener("pointermove", (event) => {
    if (shape.hasPointerCapture(event.pointerId)) moved(event);
  });
  return shape;
}
