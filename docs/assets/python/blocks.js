// A lesson's blocks. Run gives the result of running the page from the top.

import { all, element, pageData, words } from "../site/dom.js";
import { booksOutput, Cell, restoreEdits } from "./cell.js";
import { listVersions } from "./editable.js";
import { versionsOn } from "./edits.js";
import { elsewhere, linkToBlock } from "./result.js";

/**
 * `Needs` in bookbuild/run/needs.py, with the names of the block's plots.
 * @typedef {{blocks: number[]} & Record<"missing" | "reads" | "sets" | "plots", string[]>} Plan
 */

/** @type {{name: string, plans: Plan[]}} */
const { name: page, plans } = pageData("python-page");
const nodes = all("[data-block]");
const outputs = nodes.map(booksOutput);
/** @type {Map<number, Cell>} those that can run, by their index */
const cells = new Map();

/** The code that can matter to a later block: all but comments, and lines that only print. */
const effectOf = (/** @type {string} */ code) => code.replace(/^\s*(#.*|print\(.*)?(\n|$)/gm, "");

/**
 * Whether an edit bears on a later block: the book's code did, or it uses one of that block's
 * names more often than the book's did.
 * @type {(edited: number, later: number) => boolean}
 */
function affects(edited, later) {
  const { code = "", original = "" } = cells.get(edited)?.editable ?? {};
  const [now, before] = [code, original].map((text) => effectOf(`${text}\n`));
  if (edited >= later || now === before) return false;
  /** @type {(text: string, name: string) => number} */
  const count = (text, name) => text.split(/\W+/).filter((word) => word === name).length;
  const { blocks, reads } = plans[later];
  return blocks.includes(edited) || reads.some((name) => count(now, name) > count(before, name));
}

/** @param {number} index */
const editBehind = (index) => [...cells.keys()].find((earlier) => affects(earlier, index));

/** The outputs and plots that an edit would change say that they are the book's. */
function labelTheBooks() {
  for (const [index, { plots }] of plans.entries()) {
    const stale = cells.get(index)?.editable.edited || editBehind(index) !== undefined;
    const figures = plots.flatMap((name) => all(`figure:has(> img[src*="/${name}.svg"])`));
    for (const node of [outputs[index] ?? [], figures].flat()) {
      node.classList.toggle("books", stale);
      node.setAttribute(
        "data-label",
        words[node.matches("figure") ? "books_figure" : "books_output"],
      );
    }
  }
}

/**
 * After any edit, every block so far. The book's own code can skip those that it does not build
 * on, which may be long simulations.
 * @param {number} own
 */
function blocksFor(own) {
  const soFar = [...cells].filter(([index]) => index <= own);
  const edited = soFar.some(([, { editable }]) => editable.edited);
  return soFar
    .filter(([index, { editable }]) => edited || index === own || /\bimport /.test(editable.code))
    .flatMap(([index]) => [index, ...plans[index].blocks]);
}

/**
 * @param {number} own
 * @returns {import("./cell.js").Request}
 */
function requestFor(own) {
  const wanted = blocksFor(own);
  const blocks = plans.slice(0, own + 1).map(({ sets }, index) => {
    const cell = wanted.includes(index) ? cells.get(index) : undefined;
    return cell?.asOtherBlock() ?? { node: nodes[index], sets };
  });
  return {
    name: "bookbuild.browser.running:run",
    others: blocks.slice(0, own),
    fields: { book: blocks[own].book },
    numpy: blocks.some(({ code = "" }) => /\b(numpy|linreg)\b/.test(code)),
  };
}

/**
 * If the error is for a name from a block that cannot run here, the libraries which that one needs.
 * @type {(error: string, own: number) => string[]}
 */
function librariesBehind(error, own) {
  const unknown = /^NameError: name '(\w+)'/.exec(error)?.[1] ?? "";
  const setters = plans.slice(0, own).filter(({ sets }) => sets.includes(unknown));
  return setters.at(-1)?.missing ?? [];
}

/** @type {(own: number, key: string) => Cell} */
function createCell(own, key) {
  const cell = new Cell(nodes[own], key, {
    label: words.run,
    request: () => requestFor(own),
    show({ report, mishap }, code) {
      const missing = librariesBehind(report.error, own);
      cell.display(report, code, !missing.length);
      if (missing.length) cell.result.say(...elsewhere(missing));
      const edited = editBehind(own);
      if (edited !== undefined && !mishap)
        cell.result.say(linkToBlock(nodes[edited], words.used_edit));
    },
    onChange() {
      for (const [index, later] of cells) if (index > own) later.forget();
      labelTheBooks();
    },
  });
  return cell;
}

// A block's key is its page, its section and its place there, which outlast most revisions.
let [section, place] = ["", 0];
for (const node of all("article :is(h1, h2, h3, [data-block])")) {
  const index = nodes.indexOf(node);
  if (index < 0) [section, place] = [node.id, 0];
  else if (node.matches(".runnable"))
    cells.set(index, createCell(index, `${page}#${section}/${++place}`));
  else {
    const note = element("small", {}, ...elsewhere(plans[index].missing));
    node.append(element("p", { className: "row actions" }, note));
  }
}
restoreEdits([...cells.values()], `${page}#`);
if (!cells.size) listVersions(nodes[0], versionsOn(`${page}#`), () => []);
