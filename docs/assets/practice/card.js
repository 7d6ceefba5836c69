// One question on the screen. What it shows follows from the reader's attempt in the store, so a
// reload, Back and a second tab all show the same.

import { all, element, format, one, words } from "../site/dom.js";
import * as store from "../site/store.js";
import { formOf } from "./forms.js";
import {
  attemptAt,
  clearsFrom,
  isAnswered,
  recordResult,
  waitAfter,
  waitToClear,
} from "./progress.js";
import "../site/taps.js";

/** @typedef {import("./forms.js").Verdict} Verdict */

export class Card {
  /** In an exam, nothing is marked or revealed until the paper is handed in. */
  sealed = false;
  handedIn = false;
  #marking = 0; // how many checks are waiting for their verdicts

  /**
   * Sends `attempt` from the node when the reader changes it, `shown` after each redraw, and
   * `waiting`, with a sentence as its detail, while Python is on its way. Python may answer when the
   * card has left the page, so the document sends `checked` after each check, with the card as
   * its detail.
   * @param {HTMLElement} node
   * @param {string} key of the attempt
   */
  constructor(node, key) {
    this.node = node;
    this.key = key;
    this.id = node.dataset.id ?? "";
    this.solution = /** @type {HTMLDetailsElement} */ (one("details", node));
    this.verdict = one(".verdict", node);
    this.form = formOf(node, { change: (given) => this.change(given), check: () => this.check() });
    node.addEventListener("submit", (event) => {
      event.preventDefault();
      this.check();
    });
    node.addEventListener("change", () => {
      if (this.sealed) this.check();
    });
    one("summary", node).onclick = () => {
      if (!this.revealed && !this.handedIn) this.keep({ looked: true, seen: Date.now() });
    };
    one(".dispute", node).onclick = () => this.overrule();
    one("[name=same]", node).onclick = () => this.takeReadersWord(true);
    one("[name=different]", node).onclick = () => this.takeReadersWord(false);
  }

  get attempt() {
    return attemptAt(this.key);
  }

  get answered() {
    return isAnswered(this.attempt);
  }

  get written() {
    return this.node.dataset.form === "written";
  }

  /** Whether the key is out, and the reader has yet to mark their own answer by it. */
  get comparing() {
    const { given, done, awaiting } = this.attempt;
    const hasTicks = this.written && given.length > 1;
    return !done && (awaiting === "reader" || hasTicks);
  }

  get revealed() {
    return this.attempt.done || this.comparing;
  }

  /** @param {Partial<import("../site/schema.js").Attempt>} changes */
  keep(changes) {
    store.set("attempts", this.key, { ...this.attempt, ...changes });
    this.node.dispatchEvent(new Event("attempt", { bubbles: true }));
  }

  /** @param {string[]} given */
  change(given) {
    if (this.attempt.done) return;
    const awaiting = this.comparing ? "reader" : undefined;
    this.keep({ given, awaiting, counted: undefined });
    this.show();
  }

  /** The verdict as far as it can be had without Python, unless that may `run`. */
  judge(run = false) {
    /** @param {string} detail */
    const onWait = (detail) => {
      this.verdict.textContent = detail;
      this.node.dispatchEvent(new CustomEvent("waiting", { bubbles: true, detail }));
    };
    return this.form.judge(this.attempt, { run, onWait });
  }

  /** Whether a look at the key spoils an answer given now, as it does for ten minutes. */
  get spoilt() {
    const { looked, seen, awaiting } = this.attempt;
    if (awaiting || this.comparing) return looked; // it was settled when the answer was put forward
    const looking = this.solution.open && !this.handedIn;
    return looking || (looked && waitAfter(seen) > 0);
  }

  async check() {
    const { given, done } = this.attempt;
    if (done) return;
    const looked = this.spoilt;
    this.#marking += 1;
    let verdict = await this.judge();
    if (verdict.is === "pending" && !this.sealed) {
      // An exam checks again when another tab writes, so two tabs would keep waking each other.
      if (this.attempt.awaiting !== "page") this.keep({ awaiting: "page", looked });
      verdict = await this.judge(true);
    }
    this.#marking -= 1;
    const overtaken = this.attempt.done || String(given) !== String(this.attempt.given);
    if (!overtaken) await this.actOn(verdict, looked);
    document.dispatchEvent(new CustomEvent("checked", { detail: this }));
  }

  /** @type {(verdict: Verdict, looked: boolean) => Promise<void>} */
  async actOn(verdict, looked) {
    if (verdict.is === "pending") return this.askAgain(verdict);
    if (verdict.is === "unread" && !this.handedIn) {
      if (this.attempt.awaiting) this.keep({ awaiting: undefined });
      return this.askAgain(verdict);
    }
    if (this.sealed) return;
    const { marks } = verdict;
    if (this.written && this.answered && !this.comparing) {
      const [text] = this.attempt.given;
      this.keep({ given: [text, ""], awaiting: "reader", looked });
    } else if (verdict.is === "unsure") this.keep({ awaiting: "reader", looked, marks });
    else this.finish(verdict.is === "right", looked, marks);
    await this.showAndFocus();
  }

  /**
   * Gives the attempt its mark.
   * @param {boolean} right
   * @param {boolean} looked
   * @param {object[]} [marks] of its blanks
   */
  finish(right, looked, marks) {
    const masters = right && !looked && !waitToClear(this.id);
    // A question left out of an exam says nothing of what the reader knows.
    const misses = !right && (this.answered || !this.handedIn);
    if ((masters || misses) && !this.attempt.counted) recordResult(this.id, right);
    this.keep({ done: true, awaiting: undefined, counted: undefined, looked, right, marks });
  }

  /** @param {Verdict} verdict */
  askAgain({ is, notes, blank, faulty: [field] = [] }) {
    // In an exam, a blank may be left for later, and code is run only at the end.
    if (this.sealed && (blank || is === "pending")) return;
    this.verdict.replaceChildren(...notes);
    if (!this.sealed && is === "unread") field?.focus();
  }

  /** @param {boolean} same whether their term, which the page does not know, means the key */
  takeReadersWord(same) {
    if (!this.comparing) return;
    const { looked, marks } = this.attempt;
    this.finish(same, looked, marks);
    this.showAndFocus();
  }

  /** The reader has the last word on whether a typed answer means the same as the key. */
  overrule() {
    const { right, looked } = this.attempt;
    if (right || !looked) recordResult(this.id, !right);
    this.keep({ right: !right });
    this.show();
  }

  async showAndFocus() {
    await this.show();
    if (!this.handedIn) this.verdict.focus();
  }

  async show() {
    this.showAnswer();
    await this.markWithoutPython();
    const { node } = this;
    const { done } = this.attempt;
    const verdict = done ? await this.judge() : undefined;
    if (done !== this.attempt.done) return; // a later redraw has overtaken this one
    if (verdict) this.announce(verdict);
    else {
      delete node.dataset.marked;
      this.prompt();
    }
    const blamed = this.attempt.right ? [] : (verdict?.faulty ?? []);
    for (const field of all("[data-rule]", node))
      field.ariaInvalid = verdict ? String(blamed.includes(field)) : null;
    one(".judging", node).hidden = !this.comparing || this.written;
    one(".dispute", node).hidden = !verdict?.disputable;
    node.dispatchEvent(new Event("shown", { bubbles: true }));
  }

  showAnswer() {
    const { node, form, solution, revealed } = this;
    const { given, others = [] } = this.attempt;
    if (revealed !== node.classList.contains("revealed")) solution.open = revealed;
    node.classList.toggle("revealed", revealed);
    node.classList.toggle("comparing", this.comparing);
    node.classList.toggle("sealed", this.sealed);
    form.show(given, revealed || this.handedIn);
    const earlier = new Set(others.map((answer) => form.inWords?.(answer) ?? ""));
    earlier.delete("");
    earlier.delete(form.inWords?.(given) ?? "");
    one(".earlier", node).textContent = earlier.size ? [words.earlier, ...earlier].join("\n") : "";
  }

  /** An answer that awaits the page gets its mark on sight, unless that would start Python. */
  async markWithoutPython() {
    if (this.attempt.awaiting !== "page") return;
    const { is, marks } = await this.judge();
    const { awaiting, looked } = this.attempt;
    if (awaiting !== "page" || is === "pending") return;
    if (is === "unsure") this.keep({ awaiting: "reader", marks });
    else this.finish(is === "right", looked, marks);
    this.showAnswer();
  }

  /** Says what is still to be done with an answer that has no mark. */
  prompt() {
    if (this.comparing) {
      const keys = all("[data-key]", this.node).map((field) => field.dataset.key);
      const question = format(words.same_as_key, { key: keys.join(", ") });
      this.verdict.textContent = this.written ? words.tick_points : question;
    } else if (!this.attempt.awaiting) this.verdict.textContent = "";
    else if (!this.#marking) this.verdict.textContent = words.not_marked_yet;
  }

  /** @param {Verdict} verdict */
  announce({ is, notes }) {
    const { right } = this.attempt;
    const overruled = right && is !== "right" && is !== "pending";
    one(".dispute", this.node).textContent = overruled ? words.undispute : words.dispute;
    const reasons = is === "pending" ? [] : notes;
    if (right) {
      const { looked } = this.attempt;
      const wait = waitToClear(this.id);
      const missStays = wait ? clearsFrom(wait) : "";
      const caveat = looked ? words.looked : missStays;
      const said = overruled ? [words.overruled] : reasons;
      this.say(looked ? "looked" : "right", words.right, [...said, " ", caveat]);
    } else if (this.handedIn && !this.answered) this.say("wrong", words.skipped, []);
    else this.say("wrong", words.wrong, reasons);
  }

  /** @type {(mark: "right" | "looked" | "wrong", title: string, notes: Verdict["notes"]) => void} */
  say(mark, title, notes) {
    this.node.dataset.marked = mark;
    this.verdict.replaceChildren(element("strong", {}, title), " ", ...notes);
  }

  focus() {
    one(".choices button, [data-key], [data-move]", this.node).focus();
  }
}
