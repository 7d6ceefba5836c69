// Small helpers that every script shares. Text only ever goes into the page as text.

/**
 * The first match, which must exist.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {NoInfer<T>}
 */
export function one(selector, within = document) {
  const found = within.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function all(selector, within = document) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll(selector))];
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...(Node | string)} children
 */
export function element(tag, properties = {}, ...children) {
  const node = document.createElement(tag);
  Object.assign(node, properties);
  node.append(...children);
  return node;
}

/** The element that the address's #fragment names, if there is one. */
export const linkedPart = () => document.getElementById(location.hash.slice(1));

/** @type {(label: string, onclick: () => unknown, kind?: string) => HTMLButtonElement} */
export const button = (label, onclick, kind = "") =>
  element("button", { className: `button ${kind}`, onclick }, label);

/**
 * Data that the build put into the page.
 * @param {string} id
 */
export function pageData(id) {
  return JSON.parse(one(`script#${id}`).textContent ?? "");
}

/**
 * A JSON file of the site. Its address takes the version that the page gave this script, so that
 * a browser's copy from an earlier deployment is not used.
 * @param {string} address
 */
export async function fetchData(address) {
  return (await fetch(address + new URL(import.meta.url).search)).json();
}

/** The interface's words in the page's language, from docs/data/interface. */
export const words = pageData("words");

/**
 * @param {string} template such as "Results: {count}"
 * @param {Record<string, number | string>} values
 */
export function format(template, values) {
  return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
