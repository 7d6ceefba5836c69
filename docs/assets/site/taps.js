// Guards against a slip of the finger.

import { element, words } from "./dom.js";

const DOUBLE_TAP = { milliseconds: 500, pixels: 40 };
const GUARDED =
  ":is(.quiz, .score, .study, .progress, .drill, .mock, .backup, .sure) :is(button, a)";
/** @type {MouseEvent | undefined} */
let last;

/** @param {MouseEvent} tap */
function repeatsLast(tap) {
  if (!last) return false;
  const pixels = Math.hypot(tap.x - last.x, tap.y - last.y);
  const milliseconds = tap.timeStamp - last.timeStamp;
  return pixels < DOUBLE_TAP.pixels && milliseconds < DOUBLE_TAP.milliseconds;
}

// A press changes what lies under the finger, so the second half of a double tap is dropped,
// wherever it lands.
addEventListener(
  "click",
  (tap) => {
    const byKeyboard = tap.detail === 0;
    if (byKeyboard) return;
    if (repeatsLast(tap)) {
      tap.preventDefault();
      tap.stopPropagation();
      return;
    }
    const isGuarded = /** @type {Element} */ (tap.target).closest(GUARDED);
    last = isGuarded ? tap : undefined;
  },
  { capture: true },
);

/**
 * Asks before a step that is hard to take back. The browsers inside apps may not show `confirm`.
 * @param {string[]} paragraphs
 * @param {string} yes
 * @param {() => void} action
 */
export function askFirst(paragraphs, yes, action) {
  const buttons = [
    element("button", { className: "button", autofocus: true }, words.go_back),
    element("button", { className: "button primary", value: "yes" }, yes),
  ];
  const dialog = element(
    "dialog",
    { className: "sure md-typeset", ariaLabel: paragraphs[0] },
    ...paragraphs.map((text) => element("p", {}, text)),
    element("form", { method: "dialog", className: "row" }, ...buttons),
  );
  dialog.onclose = () => {
    dialog.remove();
    if (dialog.returnValue === "yes") action();
  };
  document.body.append(dialog);
  dialog.showModal();
}
