// The reader's work, kept in this browser and nowhere else. docs/maintainers/practice.md gives
// the format. Each record has a localStorage key of its own, so two tabs cannot undo each other's
// work, damage to one record costs only that record, and what this release does not know is left
// as it is. Reading never moves or removes a record.

import { button, element, words } from "./dom.js";
import { exportButtons } from "./export-buttons.js";
import { merge } from "./merge.js";
import { upgrade } from "./migration.js";
import { fits, isCount, isTable, SECTIONS } from "./schema.js";

const FORMAT = "linreg-progress";
const VERSION = 1;
// Both languages share the folder of scripts, so its address gives the root of the site.
const PREFIX = `${FORMAT} ${new URL("../../", import.meta.url).pathname} `;
const VERSION_KEY = `${PREFIX}version`;

/** @typedef {import("./schema.js").Section} Section */
/** @typedef {import("./schema.js").Work} Work */
/**
 * @template {Section} S
 * @typedef {import("./schema.js").Fields<S>} Fields
 */
/**
 * @template {Section} S
 * @typedef {import("./schema.js").Dated<S>} Dated
 */

/**
 * What could not be saved yet. The page works on with it. Null is a removal.
 * @type {Map<string, string | null>}
 */
const unsaved = new Map();
const told = new Set();
const notice = element("div", { className: "notice store-notice md-typeset" });

/** @param {"store_blocked" | "store_full" | "store_newer" | "store_damaged"} trouble */
function tell(trouble) {
  if (told.has(trouble)) return;
  told.add(trouble);
  const close = button(words.close, () => notice.remove());
  const buttons = element("p", { className: "row" }, ...exportButtons(exportAll), close);
  notice.replaceChildren(element("p", { role: "alert" }, words[trouble]), buttons);
  document.body.append(notice);
}

/** The browser's storage, or null where it is blocked. */
function browserStorage() {
  try {
    localStorage.getItem(VERSION_KEY);
    return localStorage;
  } catch {
    return null;
  }
}

const isNewer = () => Number(browserStorage()?.getItem(VERSION_KEY)) > VERSION;
const readable = () => (isNewer() ? null : browserStorage());

/** Saves all that there is room for. */
function flush() {
  const storage = readable();
  if (!storage) return;
  for (const [key, value] of unsaved) {
    try {
      if (value === null) storage.removeItem(key);
      else {
        storage.setItem(VERSION_KEY, String(VERSION));
        storage.setItem(key, value);
      }
      unsaved.delete(key);
    } catch {
      // It waits for the next try.
    }
  }
  if (!unsaved.size && told.delete("store_full")) notice.remove();
}
for (const type of ["storage", "visibilitychange", "pagehide"]) addEventListener(type, flush);

/** @param {string} key */
const readKey = (key) => (unsaved.has(key) ? unsaved.get(key) : readable()?.getItem(key)) ?? null;

/**
 * @param {string} key
 * @param {string | null} value
 * @returns {boolean} whether it will outlast the page
 */
function writeKey(key, value) {
  unsaved.set(key, value);
  flush();
  return !unsaved.has(key);
}

let askedToPersist = false;

/**
 * Writes the reader's work, and tells them if it cannot be kept.
 * @type {typeof writeKey}
 */
function writeWork(key, value) {
  // Unless this is granted, Safari deletes the storage of a site that is not visited for a while.
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
  if (writeKey(key, value)) return true;
  if (isNewer()) tell("store_newer");
  else tell(readable() ? "store_full" : "store_blocked");
  return false;
}

/** @param {string} json */
function parse(json) {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/**
 * @param {Section} section
 * @param {string} id
 */
const keyOf = (section, id) => `${PREFIX}${section} ${id}`;

/**
 * A record in today's form. A damaged one counts as absent.
 * @template {Section} S
 * @param {S} section
 * @param {string} id
 * @returns {Dated<S> | undefined}
 */
export function get(section, id) {
  const json = readKey(keyOf(section, id));
  if (json === null) return undefined;
  const record = parse(json);
  if (fits(section, record)) return upgrade(section, id, record, (name) => get("answers", name));
  // The copy outlasts new work under the same key, and shows that the reader has been told.
  const copyKey = `${PREFIX}damaged ${section} ${id}`;
  if (readKey(copyKey) !== json) {
    writeKey(copyKey, json);
    tell("store_damaged");
  }
  return undefined;
}

/**
 * Keeps a record. Where that fails, the reader is told, and `get` has it until the page closes.
 * @template {Section} S
 * @param {S} section
 * @param {string} id
 * @param {Fields<S>} record
 * @param {number} [at]
 */
export function set(section, id, record, at = Date.now()) {
  return writeWork(keyOf(section, id), JSON.stringify({ ...record, at }));
}

/**
 * Keeps a record that the reader did no work for, such as their place. A failure needs no notice,
 * and it is dated 0 so that it gives way to imported work.
 * @template {Section} S
 * @param {S} section
 * @param {string} id
 * @param {Fields<S>} record
 */
export function setBookmark(section, id, record) {
  return writeKey(keyOf(section, id), JSON.stringify({ ...record, at: 0 }));
}

/**
 * @param {Section} section
 * @param {string} id
 */
export function remove(section, id) {
  if (get(section, id)) writeWork(keyOf(section, id), null);
}

/**
 * @template {Section} S
 * @param {S} section
 * @returns {Map<string, Dated<S>>}
 */
export function entries(section) {
  const start = keyOf(section, "");
  const keys = [...Object.keys(readable() ?? {}), ...unsaved.keys()];
  const found = new Map();
  for (const key of keys.filter((other) => other.startsWith(start)).sort()) {
    const id = key.slice(start.length);
    const record = get(section, id);
    if (record) found.set(id, record);
  }
  return found;
}

const changes = new EventTarget();
const announce = () => changes.dispatchEvent(new Event("change"));
addEventListener("storage", ({ key }) => {
  const wasCleared = key === null;
  if (wasCleared || key.startsWith(PREFIX)) announce();
});
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) announce();
});

/**
 * Calls back when records may have changed by other means than this page's `set` and `remove`:
 * in another tab, while the page was in the back/forward cache, or by an import or an erasure.
 * @param {() => void} listener
 */
export const subscribe = (listener) => changes.addEventListener("change", listener);

/** All the work, as the text of a file. */
export function exportAll() {
  const sections = SECTIONS.map((section) => [section, Object.fromEntries(entries(section))]);
  return JSON.stringify({ format: FORMAT, version: VERSION, ...Object.fromEntries(sections) });
}

/**
 * @param {(section: Section) => Map<string, unknown>} recordsOf
 * @returns {Work}
 */
function workFrom(recordsOf) {
  const sections = SECTIONS.map((section) => [section, recordsOf(section)]);
  return Object.fromEntries(sections);
}

/**
 * The work in an exported file, in today's form. The error's message is for the reader.
 * @param {string} json
 */
function readExport(json) {
  const file = parse(json);
  if (!file && json.includes(`"${FORMAT}"`)) throw new Error(words.import_damaged);
  const { format, version, ...sections } = file ?? {};
  if (format !== FORMAT || !isCount(version) || version < 1) throw new Error(words.import_foreign);
  if (version > VERSION) throw new Error(words.import_newer);
  for (const [name, records] of Object.entries(sections)) {
    const section = SECTIONS.find((known) => known === name);
    const sound =
      section && isTable(records) && Object.values(records).every((one) => fits(section, one));
    if (!sound) throw new Error(`${words.import_damaged} (${name.slice(0, 40)})`);
  }
  const answers = new Map(Object.entries(sections.answers ?? {}));
  /** @param {string} id */
  const findAnswer = (id) => answers.get(id);
  return workFrom((section) => {
    const records = Object.entries(sections[section] ?? {});
    return new Map(records.map(([id, record]) => [id, upgrade(section, id, record, findAnswer)]));
  });
}

/**
 * Adds an exported file to the work here, as merge.js says. The whole file is checked first, so a
 * bad one throws an error and changes nothing.
 * @param {string} json
 * @returns {boolean} whether all of it will outlast the page
 */
export function importAll(json) {
  const theirs = readExport(json);
  const merged = merge(workFrom(entries), theirs);
  let allKept = true;
  for (const section of SECTIONS) {
    for (const [id, record] of merged[section]) {
      if (!set(section, id, record, record.at)) allKept = false;
    }
  }
  announce();
  return allKept;
}

/** Removes all of this site's work, whichever release wrote it, and nothing else. */
export function eraseAll() {
  const storage = browserStorage();
  for (const key of Object.keys(storage ?? {}))
    if (key.startsWith(PREFIX)) storage?.removeItem(key);
  unsaved.clear();
  announce();
}
