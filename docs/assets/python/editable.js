// A block of code that the reader can edit, with their other versions of it folded below.

import { editedCode } from "../site/copy.js";
import { button, element, format, one, words } from "../site/dom.js";
import { askFirst } from "../site/taps.js";
import * as edits from "./edits.js";
import { load, scriptAddress } from "./files.js";

/** @typedef {typeof import("./editor.js")} EditorModule */

/** @type {Promise<EditorModule> | undefined} shared, since a page opens its edited blocks at once */
let editorModule;

/** @returns {Promise<EditorModule>} */
async function fetchEditor() {
  const { editor } = await load(["editor"], () => {});
  // Safari on a phone zooms in on small text that is being edited. It still lets the reader zoom.
  if (CSS.supports("-webkit-touch-callout", "none")) {
    const viewport = /** @type {HTMLMetaElement} */ (one("meta[name=viewport]"));
    viewport.content += ",maximum-scale=1";
  }
  return import(scriptAddress(editor));
}

async function loadEditor() {
  editorModule ??= fetchEditor();
  try {
    return await editorModule;
  } catch (failure) {
    editorModule = undefined;
    throw failure;
  }
}

/**
 * @param {HTMLElement} node the block to list them under
 * @param {string[]} versions
 * @param {(code: string) => HTMLElement[]} below what follows each, such as its buttons
 */
export function listVersions(node, versions, below) {
  node.querySelector(".versions")?.remove();
  if (!versions.length) return;
  const summary = element("summary", {}, format(words.versions, { count: versions.length }));
  const list = element("details", { className: "versions" }, summary);
  for (const code of versions) {
    const listing = element("pre", { tabIndex: 0 }, element("samp", {}, code));
    list.append(listing, ...below(code));
  }
  node.append(list);
}

export class Editable {
  /** @type {ReturnType<typeof import("./editor.js").createEditor> | undefined} */
  #editor;
  #line = 0;
  #listed = "[]";

  /**
   * @param {HTMLElement} node a highlighted block, which holds the book's code
   * @param {string} key its name in the store
   * @param {{onChange: () => void, onRun: () => void}} handlers
   */
  constructor(node, key, { onChange, onRun }) {
    this.node = node;
    this.key = key;
    this.onChange = onChange;
    this.onRun = onRun;
    this.original = (one("pre > code", node).textContent ?? "").replace(/\n$/, "");
    this.code = this.original;
    editedCode.set(node, () => this.code);
  }

  get edited() {
    return this.code !== this.original;
  }

  /** Shows the editor. Rejects if it cannot be downloaded, and can be called again. */
  async open(focus = true) {
    const { createEditor } = await loadEditor();
    if (!this.#editor) {
      const onChange = (/** @type {string} */ code) => this.#typed(code);
      this.#editor = createEditor({ code: this.code, words, onChange, onRun: this.onRun });
      this.#show(this.#editor.node);
      this.#editor.mark(this.#line);
    }
    if (focus) this.#editor.focus();
  }

  /** @param {string} code to use; what it replaces is kept among the other versions */
  use(code) {
    if (code !== this.code) edits.write(this, code, [this.code]);
    this.#showVersions();
  }

  /** @param {number} line to mark as faulty, from 1, or 0 for none */
  mark(line) {
    this.#line = line;
    this.#editor?.mark(line);
  }

  /** Shows what the store holds. */
  restore() {
    const { code, others } = edits.read(this);
    this.#list(others);
    if (code === this.code) return;
    this.code = code;
    if (this.#editor) this.#editor.replace(code);
    else {
      // Plain text stands in until the editor has loaded, so that no unseen code is ever run.
      this.#show(element("pre", { className: "editor" }, element("code", {}, code)));
      this.open(false).catch(() => {}); // "Edit" tries again
    }
    this.onChange();
  }

  /** @param {edits.Version[]} versions */
  #list(versions) {
    // Redrawing a list that has not changed would fold it, and take the focus from it.
    if (this.#listed === JSON.stringify(versions)) return;
    this.#listed = JSON.stringify(versions);
    const below = new Map(versions.map((version) => [version.code, this.#choicesFor(version)]));
    listVersions(this.node, [...below.keys()], (code) => below.get(code) ?? []);
  }

  /** @param {edits.Version} version */
  #choicesFor({ code, outdated }) {
    const discard = () => {
      edits.discard(this, code);
      this.#showVersions();
    };
    const askToDiscard = () => askFirst([words.drop_sure], words.drop_edit, discard);
    const buttons = [
      button(words.use_edit, () => this.use(code)),
      button(words.drop_edit, askToDiscard, "apart"),
    ];
    const note = element("small", { className: "outdated-edit" }, words.outdated_edit);
    return outdated ? [note, ...buttons] : buttons;
  }

  /** After the reader has changed which versions there are. */
  #showVersions() {
    this.restore();
    this.node.querySelector(".versions")?.toggleAttribute("open", true);
    one(".run", this.node).focus({ preventScroll: true });
  }

  /** @param {string} code */
  #typed(code) {
    if (code === this.code) return;
    this.code = code;
    edits.write(this, code);
    this.restore();
    this.onChange();
  }

  /** @param {HTMLElement} editor */
  #show(editor) {
    this.node.querySelector(".editor")?.remove();
    one("pre", this.node).after(editor);
    this.node.classList.add("editing");
  }
}
