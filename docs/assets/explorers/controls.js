// The controls that the explorers share.
//
// Each input has `autocomplete` off. Otherwise Back refills it, with no event to tell the explorer.

import { element, format, words } from "../site/dom.js";

/** @type {Record<string, string>} */
export const labels = words.explorer;

const SIDEWAYS_PIXELS = 8; // a finger that has moved this far across is sliding, not scrolling

/** @typedef {{node: HTMLElement, reset: () => void}} Control */
/** @typedef {{min: number, max: number, step: number}} Span */

/** @type {(value: number, limits: {min: number, max: number}) => number} */
export const clamp = (value, { min, max }) => Math.min(max, Math.max(min, value));

/**
 * A number as text, with a true minus sign, and none on a zero.
 * @param {number} value
 * @param {number} digits
 */
export function show(value, digits) {
  const text = Math.abs(value) >= 1e6 ? value.toExponential(1) : value.toFixed(digits);
  return text.replace(/^-(?=[0.]+$)/, "").replace("-", "−");
}

/** @param {number} value a slider's, which may lie between its steps */
const toFiveFigures = (value) => String(Number(value.toPrecision(5)));

/**
 * A range input with a number box. Its value may lie between the steps, but not outside the span.
 * @param {string} name its key in `labels`, with anything after a space shown as it is
 * @param {Span & {start: number, whole?: boolean}} settings
 * @param {() => void} changed
 */
export function slider(name, { start, whole, ...span }, changed) {
  const title = name.replace(/\w+/, (key) => labels[key]);
  const track = element("input", { type: "range", name, ariaLabel: title, autocomplete: "off" });
  const box = element("input", {
    type: "number",
    name: `${name} typed`,
    ariaInvalid: "false", // which a number between the steps would otherwise be called
    autocomplete: "off",
  });

  /** @param {number} value */
  function allowed(value) {
    const limits = { min: Number(track.min), max: Number(track.max) };
    return clamp(whole ? Math.round(value) : value, limits);
  }

  /** @param {number} value */
  function move(value) {
    control.value = value;
    track.valueAsNumber = value;
    track.ariaValueText = toFiveFigures(value);
  }

  const control = {
    node: element("div", { className: "slider" }, element("label", {}, title, box), track),
    value: start,
    /** @param {number} value */
    set(value) {
      move(allowed(value));
      box.value = toFiveFigures(control.value);
    },
    /** @param {Span} next */
    setSpan(next) {
      for (const input of [track, box]) Object.assign(input, next);
      box.title = format(labels.between, next);
      control.set(control.value);
    },
    reset() {
      control.value = start;
      control.setSpan(span);
    },
  };

  // The browser moves the thumb as a finger lands, before it knows whether the finger will scroll.
  // So that value is held back until the finger slides sideways or lifts.
  /** @type {PointerEvent | undefined} */
  let finger;
  let held = false;
  function release() {
    finger = undefined;
    if (!held) return;
    held = false;
    control.set(track.valueAsNumber);
    changed();
  }
  track.addEventListener("input", () => {
    held = true;
    if (!finger) release();
  });
  track.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "touch") finger = event;
  });
  track.addEventListener("pointermove", ({ x, y }) => {
    if (!finger) return;
    const across = Math.abs(x - finger.x);
    const down = Math.abs(y - finger.y);
    if (across > SIDEWAYS_PIXELS && across > down) release();
  });
  track.addEventListener("pointerup", release);
  track.addEventListener("pointercancel", () => {
    finger = undefined;
    held = false;
    move(control.value);
  });
  // A half-typed number, such as the 7 of 76, waits. What is left in the box is then put right.
  box.addEventListener("input", () => {
    if (box.valueAsNumber !== allowed(box.valueAsNumber)) return;
    move(box.valueAsNumber);
    changed();
  });
  box.addEventListener("change", () => {
    const before = control.value;
    if (box.valueAsNumber === before) return;
    control.set(Number.isNaN(box.valueAsNumber) ? before : box.valueAsNumber);
    if (control.value !== before) changed();
  });
  control.reset();
  return control;
}

/**
 * A switch that starts off.
 * @param {string} name its key in `labels`
 * @param {() => void} onchange
 */
export function toggle(name, onchange) {
  const input = element("input", {
    type: "checkbox",
    role: "switch",
    autocomplete: "off",
    name,
    onchange,
  });
  return {
    node: element("label", { className: "toggle" }, input, labels[name]),
    get on() {
      return input.checked;
    },
    reset() {
      input.checked = false;
    },
  };
}

/**
 * @param {string} name its key in `labels`
 * @param {() => void} onclick
 */
export const button = (name, onclick) =>
  element("button", { className: "button", name, onclick }, labels[name]);
