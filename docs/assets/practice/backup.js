// Export, import and erase, and a list of all the reader's code.

import { allEdits, versionsOf } from "../python/edits.js";
import { button, element, format, one, words } from "../site/dom.js";
import { exportButtons } from "../site/export-buttons.js";
import * as store from "../site/store.js";
import { askFirst } from "../site/taps.js";

const LARGEST = 10_000_000; // bytes: twice what a browser would store
const panel = one(".backup");
const status = one("[role=status]", panel);
const chooser = /** @type {HTMLInputElement} */ (one("input", panel));
const pasted = /** @type {HTMLTextAreaElement} */ (one("textarea", panel));

/** @param {string} json */
function bringIn(json) {
  try {
    status.textContent = store.importAll(json) ? words.imported : words.import_unkept;
  } catch (error) {
    status.textContent = /** @type {Error} */ (error).message;
  }
}

function erase() {
  const work = store.exportAll();
  store.eraseAll();
  const undo = button(words.bring_back, () => bringIn(work));
  status.replaceChildren(`${words.erased} `, undo);
}

/** Code stays within reach here even when its block, its exercise or its page has left the book. */
function listCode() {
  const list = one(".all-code", panel);
  const items = allEdits().flatMap((edit) =>
    versionsOf(edit).map((code) => {
      const listing = element("pre", { tabIndex: 0 }, element("samp", {}, code));
      return element("div", {}, element("small", {}, edit.block), listing);
    }),
  );
  const summary = element("summary", {}, format(words.all_code, { count: items.length }));
  list.replaceChildren(summary, ...items);
  list.hidden = !items.length;
}

store.subscribe(listCode);
listCode();
one(".row", panel).append(...exportButtons(store.exportAll));
one("[name=import]", panel).onclick = () => chooser.click();
one("[name=paste]", panel).onclick = () => bringIn(pasted.value);
one("[name=erase]", panel).onclick = () => askFirst([words.erase_sure], words.erase_confirm, erase);
chooser.onchange = async () => {
  const [file] = chooser.files ?? [];
  if (!file) return;
  if (file.size > LARGEST) status.textContent = words.import_foreign;
  else bringIn(await file.text());
  chooser.value = "";
};
