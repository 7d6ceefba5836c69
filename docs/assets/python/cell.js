// Code with its buttons and its result: a lesson's block, or an exercise.

import { button, element, words } from "../site/dom.js";
import * as store from "../site/store.js";
import { Editable } from "./editable.js";
import { gather } from "./edits.js";
import { call, stop } from "./python.js";
import { linkToBlock, Result } from "./result.js";

/**
 * Code that Python may run before a cell's own: `OtherBlock` in running.py, with its place.
 * @typedef {{node: HTMLElement, code?: string, sets?: string[], book?: string}} OtherBlock
 */

/**
 * @typedef {object} Request
 * @property {string} name of the Python function, which gets `code`, `others` and the `fields`
 * @property {OtherBlock[]} others
 * @property {Record<string, unknown>} fields
 * @property {boolean} numpy whether it needs NumPy or linreg
 */

/**
 * @typedef {object} Work
 * @property {string} label of the first button
 * @property {() => Request} request
 * @property {(answer: any, code: string) => void} show
 * @property {() => void} [onChange] after any change of the code
 */

/** @type {Cell[]} the page's blocks and exercises, in the page's order */
export const allCells = [];

/** @type {(one: Cell, other: Cell) => number} */
function byPlace(one, other) {
  const position = one.node.compareDocumentPosition(other.node);
  return position & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
}

/**
 * The element that holds the book's output for a block, if it has any.
 * @param {HTMLElement} block
 */
export function booksOutput({ nextElementSibling: next }) {
  return next?.matches(".output") ? next : null;
}

export class Cell {
  result = new Result();
  #turn = 0; // a run whose turn has passed shows nothing
  #busy = false;
  #ran = ""; // the code behind the result on show

  /**
   * Pass the page's cells to `restoreEdits` next.
   * @param {HTMLElement} node a highlighted block
   * @param {string} key its name in the store
   * @param {Work} work
   */
  constructor(node, key, work) {
    this.node = node;
    this.work = work;
    const onRun = () => this.#run();
    const onChange = () => {
      this.#update();
      work.onChange?.();
    };
    this.editable = new Editable(node, key, { onRun, onChange });
    this.buttons = {
      run: button(work.label, onRun, "run"),
      edit: button(words.edit, () => this.#edit()),
      reset: button(words.reset, () => this.#reset(), "apart"),
      stop: button(words.stop, stop),
    };
    const actions = element("div", { className: "row actions" }, ...Object.values(this.buttons));
    node.append(actions, this.result.node);
    this.#update();
    allCells.push(this);
    allCells.sort(byPlace);
  }

  /** @returns {OtherBlock} */
  asOtherBlock() {
    const book = booksOutput(this.node)?.textContent ?? "";
    return { node: this.node, code: this.editable.code, book };
  }

  /** @type {Result["show"]} */
  display(report, code, help) {
    this.result.show(report, code, help);
    this.editable.mark(code === this.editable.code ? (report.line ?? 0) : 0);
  }

  /** Takes the result away. */
  forget() {
    this.#turn += 1;
    if (this.#busy) stop();
    this.#busy = false;
    this.result.clear();
    this.editable.mark(0);
    this.#update();
  }

  #reset() {
    const top = () => this.buttons.run.getBoundingClientRect().top;
    const before = top();
    this.editable.use(this.editable.original);
    this.forget();
    scrollBy(0, top() - before); // so that nothing comes under the finger for a second tap
  }

  async #edit() {
    const { result, buttons } = this;
    if (result.node.textContent === words.not_downloaded) result.clear();
    buttons.edit.ariaBusy = "true";
    await this.editable.open().catch(() => {
      if (this.#busy) return;
      result.clear();
      result.say(words.not_downloaded);
    });
    buttons.edit.ariaBusy = null;
  }

  async #run() {
    const turn = ++this.#turn;
    const { code } = this.editable;
    this.#busy = true;
    this.#ran = code;
    this.result.begin();
    this.#update();
    const { name, others, fields, numpy } = this.work.request();
    const request = { ...fields, code, others: others.map(({ node, ...block }) => block) };
    /** @param {any} message its `running` is an index of `others`, or "own" */
    const onMessage = (message) => {
      if (turn !== this.#turn) return;
      if ("running" in message) this.result.reach(others[message.running]?.node);
      this.result.hear(message);
    };
    try {
      const answer = await call(name, request, { numpy, onMessage });
      if (turn !== this.#turn) return;
      this.work.show(answer, code);
      if (answer.mishap) this.#tellOf(answer.mishap, others);
    } catch (failure) {
      if (turn !== this.#turn) return;
      this.result.fail(failure);
    }
    this.#busy = false;
    this.#update();
  }

  /**
   * @param {{index: number, kind: "error" | "warning", message: string}} mishap as in running.py
   * @param {OtherBlock[]} others
   */
  #tellOf({ index, kind, message }, others) {
    const where = linkToBlock(others[index].node, words[`other_${kind}`]);
    this.result.say(where, " ", element("code", {}, message));
  }

  #update() {
    const { run, reset, stop } = this.buttons;
    const focused = document.activeElement;
    const { edited, code, node } = this.editable;
    stop.hidden = !this.#busy;
    reset.hidden = this.#busy || !(edited || !this.result.isEmpty);
    if ([reset, stop].some((one) => one.hidden && one === focused))
      run.focus({ preventScroll: true });
    node.classList.toggle("outdated", code !== this.#ran);
  }
}

/**
 * Shows the stored edits, now and when another tab or an import changes them.
 * @param {Cell[]} cells
 * @param {string} [page] as for `gather`
 */
export function restoreEdits(cells, page) {
  const editables = cells.map(({ editable }) => editable);
  const restore = () => {
    gather(editables, page);
    for (const editable of editables) editable.restore();
  };
  restore();
  store.subscribe(restore);
}
