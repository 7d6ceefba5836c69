// The four ways to answer: by choosing, typing, ordering and writing. Each holds the reader's
// answer as a list of texts, which is what the store keeps.

import { all, element, format, one, words } from "../site/dom.js";
import { markBlanks, noteOf } from "./blanks.js";

/**
 * @typedef {object} Verdict
 * @property {import("./blanks.js").Mark["is"]} is
 * @property {(Node | string)[]} notes
 * @property {HTMLElement[]} [faulty] the blanks to blame
 * @property {import("./blanks.js").Mark[]} [marks] to keep with the attempt
 * @property {boolean} [blank] whether it is unread only because something is left out
 * @property {boolean} [disputable] whether the reader may overrule it
 */
/**
 * @typedef {object} Form
 * @property {(given: string[], locked: boolean) => void} show
 * @property {(attempt: import("../site/schema.js").Attempt, python: Python) => Promise<Verdict>} judge
 * @property {(given: string[]) => string} [inWords] an answer that was typed
 */
/**
 * @typedef {object} Actions
 * @property {(given: string[]) => void} change keeps an answer that is under way
 * @property {() => void} check
 */
/** @typedef {import("./blanks.js").Python} Python */
/** @typedef {(question: HTMLElement, actions: Actions) => Form} Maker */

/** @type {Verdict} */
const BLANK = { is: "unread", blank: true, notes: [words.findings.empty] };

/** @param {Element | string | null | undefined} note */
function copyOf(note) {
  if (note instanceof Element) return [...note.cloneNode(true).childNodes];
  return note ? [note] : [];
}

/** @type {(field: HTMLInputElement | HTMLTextAreaElement, text: string, locked: boolean) => void} */
function fill(field, text, locked) {
  if (field.value !== text) field.value = text; // setting it would end a Hangul syllable
  field.readOnly = locked;
}

/** @type {Maker} */
function choosing(question, { change, check }) {
  const buttons = all(".choices button", question);
  for (const [number, button] of buttons.entries()) {
    button.removeAttribute("disabled");
    button.addEventListener("click", () => {
      change([String(number)]);
      check();
    });
  }
  return {
    show([chosen], locked) {
      for (const [number, button] of buttons.entries()) {
        button.ariaPressed = String(chosen === String(number));
        button.ariaDisabled = String(locked);
      }
    },
    async judge({ given: [chosen] }) {
      const button = buttons[Number(chosen)];
      if (!button) return BLANK;
      const is = "right" in button.dataset ? "right" : "wrong";
      return { is, notes: copyOf(button.nextElementSibling) };
    },
  };
}

/** @type {Maker} */
function typing(question, { change }) {
  const fields = /** @type {import("./blanks.js").Field[]} */ (all("[data-rule]", question));
  for (const [number, field] of fields.entries()) {
    const next = fields[number + 1];
    const lastHint = field instanceof HTMLInputElement ? "done" : "enter";
    field.enterKeyHint = next ? "next" : lastHint;
    field.addEventListener("input", () => change(fields.map(({ value }) => value)));
    field.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing || !next) return;
      event.preventDefault();
      next.focus();
    };
  }
  return {
    show(given, locked) {
      for (const [number, field] of fields.entries()) fill(field, given[number] ?? "", locked);
    },
    inWords: (given) => given.filter(Boolean).join(", "),
    async judge({ marks: kept }, python) {
      const marks = kept?.length === fields.length ? kept : await markBlanks(fields, python);
      return verdictOn(fields, /** @type {import("./blanks.js").Mark[]} */ (marks));
    },
  };
}

/** The first of these that any blank has is the whole question's. */
const WORST_FIRST = /** @type {const} */ (["unread", "pending", "wrong", "unsure"]);

/**
 * @param {import("./blanks.js").Field[]} fields
 * @param {import("./blanks.js").Mark[]} marks one for each field
 * @returns {Verdict}
 */
function verdictOn(fields, marks) {
  const is = WORST_FIRST.find((state) => marks.some((mark) => mark.is === state));
  if (!is) return { is: "right", notes: [], marks };
  const blanks = marks.map((mark, number) => ({ mark, field: fields[number] }));
  const worst = blanks.filter(({ mark }) => mark.is === is);
  const first = worst.find(({ field }) => field.value.trim()) ?? worst[0];
  // Until every blank is marked, nothing is said of the others.
  const canRetype = is === "unread" && !fields[0].readOnly;
  const faults = blanks.filter(({ mark }) => mark.is !== "right" && mark.is !== "pending");
  const told = is === "pending" || canRetype ? [first] : faults;
  const notes = told.flatMap(({ mark, field }) => {
    const note = copyOf(noteOf(field, mark));
    if (fields.length === 1) return note;
    const name = one("span", field.closest("label") ?? field).textContent;
    const which = mark.is === "wrong" ? name + words.is_wrong : `${name}:`;
    return [element("br"), `${which} `, ...note];
  });
  return {
    is,
    notes,
    marks,
    faulty: told.map(({ field }) => field),
    blank: first.mark.finding === "empty",
    disputable: told.every(({ mark }) => mark.disputable || mark.finding === "not_a_number"),
  };
}

/** @type {Maker} */
function ordering(question, { change }) {
  const list = one(".steps", question);
  const steps = all("li", list);
  const order = () => all("li", list).map((step) => step.dataset.step ?? "");
  for (const button of all("[data-move]", list))
    button.addEventListener("click", () => {
      const moved = order();
      const from = moved.indexOf(button.closest("li")?.dataset.step ?? "");
      const to = Math.max(from + Number(button.dataset.move), 0);
      const [step] = moved.splice(from, 1);
      moved.splice(to, 0, step);
      change(moved);
      button.focus();
    });
  return {
    show(given, locked) {
      /** @param {HTMLElement} step */
      const place = (step) => given.indexOf(step.dataset.step ?? "");
      const sorted = [...steps].sort((p, q) => place(p) - place(q));
      if (sorted.some((step, i) => list.children[i] !== step)) list.append(...sorted);
      for (const button of all("[data-move]", list)) button.ariaDisabled = String(locked);
    },
    async judge() {
      const orders = /** @type {number[][]} */ (JSON.parse(list.dataset.orders ?? ""));
      const is = orders.some((right) => right.join() === order().join()) ? "right" : "wrong";
      return { is, notes: [] };
    },
  };
}

/**
 * The answer is the text and then, once the model answer is out, a 0 or 1 for each of its points.
 * @type {Maker}
 */
function writing(question, { change }) {
  const field = /** @type {HTMLTextAreaElement} */ (one("textarea", question));
  const boxes = /** @type {HTMLInputElement[]} */ (all(".points input", question));
  const ticks = () => boxes.map((box) => Number(box.checked)).join("");
  field.addEventListener("input", () => change([field.value]));
  for (const box of boxes) box.addEventListener("change", () => change([field.value, ticks()]));
  return {
    show([text = "", ticked], locked) {
      fill(field, text, locked || ticked !== undefined);
      for (const [number, box] of boxes.entries()) {
        box.checked = ticked?.[number] === "1";
        box.disabled = !question.classList.contains("comparing");
      }
    },
    inWords: ([text = ""]) => text,
    async judge({ given: [text = "", ticked = ""] }) {
      if (!text.trim()) return { ...BLANK, faulty: [field] };
      const made = ticked.replaceAll("0", "").length;
      const total = boxes.length;
      const notes = [format(words.points_made, { made, total })];
      return { is: made === total ? "right" : "wrong", notes };
    },
  };
}

/** @type {Maker} */
export function formOf(question, actions) {
  if (question.querySelector(".choices")) return choosing(question, actions);
  if (question.querySelector(".steps")) return ordering(question, actions);
  return (question.querySelector(".points") ? writing : typing)(question, actions);
}
