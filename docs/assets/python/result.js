// What a run shows under its code: progress, output, an error and its help. All of it is text.

import { all, element, format, pageData, words } from "../site/dom.js";
import { Failure, restart } from "./python.js";

/**
 * `Report` in bookbuild/browser/running.py.
 * @typedef {{printed: string, warnings: string[], error: string, line: number | null,
 *   oddity: "" | "not_finite" | "huge"}} Report
 */

/**
 * @type {{entries: {pattern: string, id: string}[], troubleshooting: string, notebook: string,
 *   libraries: Record<string, string>}}
 */
const { entries, troubleshooting, notebook, libraries } = pageData("python-help");
const LONG_RUN = 5000; // milliseconds in one block, after which the reader is told of it
const TOO_LARGE = /^\w*MemoryError|^ValueError: array is too big|^OverflowError: .*index-sized/;

/** @type {(href: string, label: string) => HTMLAnchorElement} */
const link = (href, label) => element("a", { href }, label);

/** @type {(block: HTMLElement, label: string) => HTMLAnchorElement} */
export function linkToBlock(block, label) {
  block.id ||= `block-${all(".highlight").indexOf(block) + 1}`;
  return link(`#${block.id}`, label);
}

/** @param {string} id of a troubleshooting entry */
const helpLink = (id, label = words.see_help) => link(`${troubleshooting}#${id}`, label);

/** @param {string[]} missing libraries, by the names that they are imported with */
export function elsewhere(missing, template = words.needs_library) {
  const names = [...new Set(missing.map((name) => libraries[name] ?? name))].join(", ");
  return [`${format(template, { names })} `, link(notebook, words.in_colab)];
}

/**
 * What helps with the error, or with the last warning if there is no error, as paragraphs.
 * @param {string} error such as "NameError: name 'x' is not defined"
 * @param {string[]} warnings
 */
function explain(error, warnings = []) {
  const missing = /^ModuleNotFoundError: No module named '(\w+)'/.exec(error)?.[1];
  if (missing) return [element("p", {}, ...elsewhere([missing], words.no_library))];
  if (TOO_LARGE.test(error)) return [element("p", {}, words.no_memory)];
  if (/\binput\(\)/.test(error)) return [element("p", {}, words.no_input)];
  const message = error || (warnings.at(-1) ?? "");
  const entry = entries.find(({ pattern }) => new RegExp(pattern).test(message));
  return entry ? [element("p", {}, helpLink(entry.id))] : [];
}

export class Result {
  node = element("div", { className: "live", role: "status" });
  #status = element("p");
  #bar = element("progress", { ariaLabel: words.progress });
  #text = element("samp");
  #stream = element("pre", { ariaHidden: "true", tabIndex: -1 }); // the output so far
  #output = element("pre", { className: "result", tabIndex: 0 });
  /** @type {number | undefined} */
  #timer; // until a run is said to be under way
  /** @type {number | undefined} */
  #longRunTimer;
  #longRun = element("p"); // what is said of a block that has run for long
  /** @type {HTMLElement | undefined} the block that is running, if it is not this one */
  #other;

  get isEmpty() {
    return !this.node.firstChild;
  }

  clear() {
    clearTimeout(this.#longRunTimer);
    this.#empty();
  }

  /** The last output stays for a moment, so that a quick run does not make the page jump. */
  begin() {
    this.node.classList.add("waiting");
    this.#resetProgress();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#wait(words.running), 300);
  }

  /**
   * Python has come to a block.
   * @param {HTMLElement} [other] the block, if it is not this one
   */
  reach(other) {
    this.#resetProgress(other);
    this.#longRunTimer = setTimeout(() => {
      const which = other ? linkToBlock(other, words.other_still_running) : words.own_still_running;
      this.#longRun.replaceChildren(which, " ", words.may_never_end);
      this.#status.after(this.#longRun);
    }, LONG_RUN);
  }

  /** @param {any} message from `call` in python.js */
  hear(message) {
    if (message.download) this.#download(message.download);
    else if (message.starting) this.#wait(words.starting);
    else if (this.#status.isConnected) this.#wait(words.running);
    if ("printed" in message) this.#text.append(message.printed);
  }

  /**
   * @param {Report} report
   * @param {string} code that was run, from which an error's line is quoted
   * @param {boolean} [help] whether to link to troubleshooting
   */
  show({ printed, warnings, error, line, oddity }, code, help = true) {
    const fault = (/** @type {string} */ text) => element("span", { className: "fault" }, text);
    const parts = [...warnings.map(fault), printed.replace(/\n+$/, ""), error && fault(error)];
    const shown = parts.filter(Boolean);
    const onSeparateLines = shown.flatMap((part, index) => (index ? ["\n", part] : [part]));
    this.#text = element("samp", {}, ...onSeparateLines);
    this.#finish(Boolean(error || oddity));
    if (!shown.length) this.say(words.nothing_printed);
    if (printed.includes("\n⋮\n")) this.say(words.shortened);
    if (error && line) {
      const quoted = element("code", {}, code.split("\n")[line - 1]?.trim() ?? "");
      this.say(format(words.at_line, { line }), " ", quoted);
    }
    if (TOO_LARGE.test(error)) restart();
    if (oddity) this.say(words[`${oddity}_output`], " ", helpLink("nan-or-inf", words.see_causes));
    if (help && (error || !oddity)) this.node.append(...explain(error, warnings));
  }

  /** @param {unknown} failure what `call` rejected with */
  fail(failure) {
    if (!(failure instanceof Failure)) throw failure;
    if (failure.cause) console.warn(failure.cause);
    const ranLong = this.#longRun.isConnected;
    if (this.#text.firstChild) this.#finish(true);
    else this.clear();
    this.node.classList.add("failed");
    this.say(words[failure.kind]);
    if (this.#other) this.say(linkToBlock(this.#other, words.in_other_block));
    if (ranLong) this.say(words.may_never_end);
  }

  /** @param {...(Node | string)} parts a line under the output */
  say(...parts) {
    this.node.append(element("p", {}, ...parts));
  }

  #empty() {
    clearTimeout(this.#timer);
    this.node.replaceChildren();
    this.node.classList.remove("failed", "waiting");
  }

  /** @param {HTMLElement} [other] as for `reach` */
  #resetProgress(other) {
    this.#other = other;
    clearTimeout(this.#longRunTimer);
    this.#longRun.remove();
    this.#text = element("samp");
    this.#stream.replaceChildren(this.#text);
  }

  /** @param {boolean} failed */
  #finish(failed) {
    this.clear();
    this.#output.replaceChildren(this.#text);
    Object.assign(this.#output.dataset, { label: words.your_output, outdated: words.before_edit });
    this.node.append(this.#output);
    this.node.classList.toggle("failed", failed);
    this.#output.scrollTop = this.#output.scrollHeight; // the end matters most
  }

  /** @type {(text: string, below?: HTMLElement) => void} */
  #wait(text, below = this.#stream) {
    if (below.isConnected && this.#status.textContent === text) return;
    this.#empty();
    this.#status.textContent = text;
    this.node.append(this.#status, below);
  }

  /** @param {import("./files.js").Progress} progress */
  #download({ names, done, total }) {
    const large = [names.includes("python") && "Python", names.includes("numpy") && "NumPy"];
    const size = Math.ceil(total / 1e5) / 10;
    const what = large.filter(Boolean).join(" + ") || "linreg";
    this.#wait(format(words.downloading, { names: what, size }), this.#bar);
    this.#bar.value = done / total;
  }
}
