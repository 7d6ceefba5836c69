// The questions and drills. Their list is in the page, and their text is fetched when needed.

import { button, element, fetchData, one, pageData, words } from "../site/dom.js";

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} kind
 * @property {string} chapter
 * @property {number} week 0 outside the weeks of the course
 * @property {boolean} course
 * @property {string[]} tags
 * @property {string[]} giveaways
 * @property {string} link to the section that teaches it
 * @property {string} section that section's title
 * @property {string} file
 * @property {number} variants how many a drill has; 0 for a question
 */

/** @type {{entries: Entry[], chapters: Record<string, string>}} */
export const { entries, chapters } = pageData("bank");
const byId = new Map(entries.map((entry) => [entry.id, entry]));

/**
 * An item is a question's id, or a drill's id and variant, such as drill-line#12. One that the
 * bank no longer has gives undefined.
 * @param {string} item
 */
export function entryOf(item) {
  const [id, variant] = item.split("#");
  const entry = byId.get(id);
  if (!entry?.variants) return item === id ? entry : undefined;
  const number = Number(variant);
  const exists = /^\d+$/.test(variant) && number < entry.variants;
  return exists && item === `${id}#${number}` ? entry : undefined;
}

/**
 * @param {Entry} entry
 * @param {number} [number] any whole number, which picks a drill's variant
 */
export const itemOf = ({ id, variants }, number = Math.floor(Math.random() * variants)) =>
  variants ? `${id}#${number % variants}` : id;

/** @type {Map<string, Promise<Record<string, string>>>} */
const files = new Map();

/**
 * The item's element. Only the build's own HTML is ever parsed here.
 * @param {string} item
 */
export async function fetchItem(item) {
  const { file } = /** @type {Entry} */ (entryOf(item));
  if (!files.has(file)) files.set(file, fetchData(file));
  try {
    const innerHTML = (await files.get(file))?.[item];
    return one(".question", element("div", { innerHTML }));
  } catch (error) {
    files.delete(file);
    throw error;
  }
}

/** @param {() => void} retry */
export const failure = (retry) =>
  element(
    "p",
    { role: "alert" },
    `${words.questions_not_fetched} `,
    button(words.try_again, retry),
  );

/**
 * Links to the sections that teach these entries, those with the most entries first.
 * @param {Entry[]} missed
 */
export function readingFor(missed) {
  /** @param {string} link */
  const count = (link) => missed.filter((entry) => entry.link === link).length;
  const titles = new Map(missed.map(({ link, section }) => [link, section]));
  const addresses = [...titles.keys()].sort((one, other) => count(other) - count(one));
  return addresses.flatMap((href, number) => {
    const before = number === 0 ? `${words.to_read} ` : " · ";
    return [before, element("a", { href }, titles.get(href) ?? "")];
  });
}
