// "Copy all code" and "Copy set-up cell". Their code can outweigh the lesson, so it comes after the
// page. It should be here before the press: Safari lets a page copy only during one.

import { all, element, fetchData, words } from "./dom.js";

/** @type {Map<string, string>} */
const snippets = new Map();

/** @param {string} name */
async function fetchSnippet(name) {
  try {
    snippets.set(name, await fetchData(`${name}.json`));
  } catch {
    // A press tries again, and then tells the reader.
  }
}

/**
 * For a block that the reader can edit, what gives its code as it now stands.
 * @type {WeakMap<Element, () => string>}
 */
export const editedCode = new WeakMap();

const area = element("textarea", { readOnly: true, rows: 6 });
const problem = element("p", { role: "alert" });
const notice = element("div", { className: "not-copied" }, problem, area);

/**
 * Copies the text, or else leaves it under the button for the reader to copy. A selection is tried
 * first: plain http and the browsers inside apps may lack or refuse the Clipboard API.
 * @param {HTMLElement} button
 * @param {string} [text] none if it could not be fetched
 */
export async function copy(button, text = "") {
  button.dataset.label ??= button.textContent;
  const { label } = button.dataset;
  area.value = text;
  area.hidden = !text;
  area.ariaLabel = button.ariaLabel ?? label;
  problem.textContent = text ? "" : words.not_fetched;
  button.parentElement?.after(notice);
  if (!text) return;
  area.select();
  area.setSelectionRange(0, text.length); // iOS selects nothing without this
  try {
    if (!document.execCommand("copy")) await navigator.clipboard.writeText(text);
    notice.remove();
    button.focus({ preventScroll: true });
    button.textContent = words.copied;
    setTimeout(() => button.replaceChildren(label), 2000);
  } catch {
    problem.textContent = words.not_copied;
  }
}

const buttons = all("[data-copy]");
for (const button of buttons) {
  const name = button.dataset.copy ?? "";
  button.ariaLive = "polite";
  button.removeAttribute("disabled");
  button.onclick = async () => {
    if (!snippets.has(name)) await fetchSnippet(name);
    copy(button, snippets.get(name));
  };
}
const names = new Set(buttons.map((button) => button.dataset.copy ?? ""));
for (const name of names) fetchSnippet(name);
