// A lesson's blocks. Run gives the result of running the page from the top.

import { all, element, pageData, words } from "../site/dom.js";
import { Cell, restoreEdits } from "./cell.js";
import { listVersions } from "./editable.js";
import { versionsOn } from "./edits.js";
import { call } from "./python.js";
import { elsewhere, link } from "./result.js";

/**
 * `Needs` in bookbuild/run/needs.py, with the names of the block's plots.
 * @typedef {{blocks: number[]} & Record<"missing" | "reads" | "sets" | "plots", string[]>} Plan
 */

/** @type {{name: string, plans: Plan[]}} */
const { name: page, plans } = pageData("python-page");
const nodes = all("[data-block]");
const outputs = nodes.map(({ nextElementSibling: next }) =>
  next?.matches(".output") ? next : null,
);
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

/** @type {(index: number, label: string) => HTMLElement} */
function linkTo(index, label) {
  nodes[index].id ||= `block-${index + 1}`;
  return link(`#${nodes[index].id}`, label);
}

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

/** @type {(own: number, key: string) => Cell} */
function createCell(own, key) {
  let running = own;
  const cell = new Cell(nodes[own], key, {
    label: words.run,
    async ask(_, onMessage) {
      const wanted = blocksFor(own);
      const blocks = plans.slice(0, own + 1).map(({ sets }, index) => ({
        sets,
        code: wanted.includes(index) ? cells.get(index)?.editable.code : undefined,
        book: outputs[index]?.textContent ?? "",
        needed: plans[own].blocks.includes(index) || affects(index, own),
      }));
      const numpy = blocks.some(({ code = "" }) => /\b(numpy|linreg)\b/.test(code));
      /** @param {any} message */
      const hear = (message) => {
        running = message.running ?? running;
        onMessage(message);
      };
      running = own;
      return call("bookbuild.browser.running:run", { blocks }, { numpy, onMessage: hear });
    },
    show({ report, index, warned }, code) {
      const unknown = /^NameError: name '(\w+)'/.exec(report.error)?.[1] ?? "";
      const setter = plans.filter(({ sets }, i) => i < index && sets.includes(unknown)).at(-1);
      const ran = index === own ? code : (cells.get(index)?.editable.code ?? "");
      cell.display(report, ran, !setter?.missing.length);
      if (setter?.missing.length) cell.result.say(...elsewhere(setter.missing));
      const edited = editBehind(own);
      if (index !== own) cell.result.say(linkTo(index, words.earlier_block));
      else if (warned !== null) cell.result.say(linkTo(warned, words.earlier_warning));
      else if (edited !== undefined) cell.result.say(linkTo(edited, words.used_edit));
    },
    onFailure: () => running !== own && cell.result.say(linkTo(running, words.earlier_block)),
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
