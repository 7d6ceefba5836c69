// What a run shows under its code: progress, output, an error and its help. All of it is text.

import { element, format, pageData, words } from "../site/dom.js";
import { Failure, restart } from "./python.js";

/**
 * What `run_shown` in bookbuild/browser/running.py returns.
 * @typedef {{printed: string, warnings: string[], error: string, line: number | null,
 *   trouble: "" | "diverged" | "not_a_number"}} Report
 */

/**
 * @type {{entries: {pattern: string, id: string}[], troubleshooting: string, notebook: string,
 *   libraries: Record<string, string>}}
 */
const { entries, troubleshooting, notebook, libraries } = pageData("python-help");
const ENTRY_FOR = { diverged: "nan-loss", not_a_number: "nan-data" };
const TOO_LARGE = /^\w*MemoryError|^ValueError: array is too big|^OverflowError: .*index-sized/;

/** @type {(href: string, label: string) => HTMLAnchorElement} */
export const link = (href, label) => element("a", { href }, label);

/** @param {string} id of a troubleshooting entry */
const helpLink = (id) => link(`${troubleshooting}#${id}`, words.see_help);

/** @param {string[]} missing libraries, by the names that they are imported with */
export function elsewhere(missing, template = words.needs_library) {
  const names = [...new Set(missing.map((name) => libraries[name] ?? name))].join(", ");
  return [`${format(template, { names })} `, link(notebook, words.in_colab)];
}

/**
 * What helps with an error, or else with the first warning that has an entry, as paragraphs.
 * @param {string} error such as "NameError: name 'x' is not defined"
 * @param {string[]} warnings
 */
function explain(error, warnings = []) {
  const missing = /^ModuleNotFoundError: No module named '(\w+)'/.exec(error)?.[1];
  if (missing) return [element("p", {}, ...elsewhere([missing], words.no_library))];
  if (TOO_LARGE.test(error)) return [element("p", {}, words.no_memory)];
  if (/\binput\(\)/.test(error)) return [element("p", {}, words.no_input)];
  const [entry] = [error, ...warnings].flatMap((message) =>
    entries.filter(({ pattern }) => new RegExp(pattern).test(message)),
  );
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
  #timer;

  get isEmpty() {
    return !this.node.firstChild;
  }

  clear() {
    clearTimeout(this.#timer);
    this.node.replaceChildren();
    this.node.classList.remove("failed", "waiting");
  }

  /** The last output stays for a moment, so that a quick run does not make the page jump. */
  begin() {
    this.node.classList.add("waiting");
    this.#text = element("samp");
    this.#stream.replaceChildren(this.#text);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#wait(words.running), 300);
  }

  /** @param {any} message from `call` in python.js */
  hear = (message) => {
    if (message.download) this.#download(message.download);
    else if (message.starting) this.#wait(words.starting);
    else if (this.#status.isConnected) this.#wait(words.running);
    if ("printed" in message) this.#text.append(message.printed);
  };

  /**
   * @param {Report} report
   * @param {string} code that was run, from which an error's line is quoted
   * @param {boolean} [help] whether to link to troubleshooting
   */
  show({ printed, warnings, error, line, trouble }, code, help = true) {
    const fault = (/** @type {string} */ text) => element("span", { className: "fault" }, text);
    const parts = [...warnings.map(fault), printed.replace(/\n+$/, ""), error && fault(error)];
    const shown = parts.filter(Boolean).flatMap((part) => ["\n", part]);
    this.#text = element("samp", {}, ...shown.slice(1));
    this.#finish(Boolean(error || trouble));
    if (!shown.length) this.say(words.nothing_printed);
    if (printed.includes("\n⋮\n")) this.say(words.shortened);
    if (error && line) {
      const quoted = element("code", {}, code.split("\n")[line - 1]?.trim() ?? "");
      this.say(format(words.at_line, { line }), " ", quoted);
    }
    if (TOO_LARGE.test(error)) restart();
    if (trouble) this.say(words[trouble], " ", helpLink(ENTRY_FOR[trouble]));
    if (help && (error || !trouble)) this.node.append(...explain(error, warnings));
  }

  /** @param {unknown} failure what `call` rejected with */
  fail(failure) {
    if (!(failure instanceof Failure)) throw failure;
    if (failure.cause) console.warn(failure.cause);
    if (this.#text.firstChild) this.#finish(true);
    else this.clear();
    this.node.classList.add("failed");
    this.say(words[failure.kind]);
  }

  /** @param {...(Node | string)} parts a line under the output */
  say(...parts) {
    this.node.append(element("p", {}, ...parts));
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
    this.clear();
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
