// The reader's code in their progress store. Both languages share a record, which holds the code in
// use and the reader's other versions of it.
//
// A record stays under its id for good. Each page works out for itself where to show it, so two
// releases of a page that are open at once cannot undo each other's work.

import * as store from "../site/store.js";

/**
 * A block of the book.
 * @typedef {object} Place
 * @property {string} key `page#section/number` or `exercise/id`
 * @property {string} original the book's code
 */
/** @typedef {import("../site/schema.js").Dated<"edits">} Edit */
/** @typedef {Edit & {id: string, block: string}} StoredEdit */
/** @typedef {{code: string, outdated: boolean}} Version outdated if made from other code than this */

const STRING_OR_COMMENT = /f?("""|'''|"|')(?:\\.|.|\n)*?\1|#.*/g;

/** @type {Map<Place, string[]>} the ids of the records that each block shows */
const gathered = new Map();

/**
 * Code's words and signs, less its comments and strings: all that the languages have in common.
 * @param {string} code
 */
function outline(code) {
  const bare = code.replace(STRING_OR_COMMENT, "");
  return bare.match(/\w+|\S/g)?.join(" ");
}

/** @param {Place} place */
const isExercise = ({ key }) => key.startsWith("exercise/");

/**
 * Whether an edit was made from a block's code. An exercise keeps its id only while it asks for the
 * same function, so its starter may change.
 * @type {(edit: Edit, place: Place) => boolean}
 */
const appliesTo = (edit, place) =>
  isExercise(place) || outline(edit.base) === outline(place.original);

/**
 * The reader's own code in a record.
 * @param {Edit} edit
 */
export function versionsOf({ code, base, others = [] }) {
  const versions = code === base ? others : [code, ...others];
  return [...new Set(versions)];
}

/**
 * @param {Iterable<string>} ids
 * @returns {StoredEdit[]} the latest first
 */
function editsOf(ids) {
  const edits = [];
  for (const id of [...ids].sort()) {
    const edit = store.get("edits", id);
    if (edit) edits.push({ block: id, ...edit, id });
  }
  return edits.sort((one, other) => other.at - one.at);
}

/** Every record, whatever has become of its block. */
export const allEdits = () => editsOf(store.entries("edits").keys());

/**
 * @param {string} page the start of its blocks' keys
 * @returns {string[]}
 */
export function versionsOn(page) {
  const edits = allEdits().filter(({ block }) => block.startsWith(page));
  return [...new Set(edits.flatMap(versionsOf))];
}

/**
 * The block of a page that shows an edit: the one whose code it was made from. If the page no
 * longer has that code, it is listed as near as can be to where it was typed.
 * @type {(edit: StoredEdit, places: Place[]) => Place | undefined}
 */
function homeOf(edit, places) {
  const section = edit.block.slice(0, edit.block.lastIndexOf("/") + 1);
  const sameKey = places.filter(({ key }) => key === edit.block);
  const sameSection = places.filter(({ key }) => key.startsWith(section));
  const nearestFirst = [...sameKey, ...sameSection.reverse(), ...places];
  return nearestFirst.find((place) => appliesTo(edit, place)) ?? nearestFirst[0];
}

/**
 * Works out which records each block shows. It only reads the store.
 * @param {Place[]} places
 * @param {string} [page] the start of their keys, if they are a page's blocks and not exercises
 */
export function gather(places, page) {
  for (const place of places) gathered.set(place, []);
  for (const edit of allEdits()) {
    const home =
      page && edit.block.startsWith(page)
        ? homeOf(edit, places)
        : places.find(({ key }) => key === edit.block);
    if (home) gathered.get(home)?.push(edit.id);
  }
}

/**
 * A block's records. The latest of those that apply to it is in use.
 * @param {Place} place
 */
function editsAt(place) {
  const edits = editsOf(gathered.get(place) ?? []);
  return { edits, inUse: edits.find((edit) => appliesTo(edit, place)) };
}

/**
 * The code to show, and the reader's other versions.
 * @param {Place} place
 * @returns {{code: string, others: Version[]}}
 */
export function read(place) {
  const { edits, inUse } = editsAt(place);
  const code = inUse && inUse.code !== inUse.base ? inUse.code : place.original;
  /** @type {Version[]} */
  const others = [];
  for (const edit of edits) {
    for (const version of versionsOf(edit)) {
      const listed = version === code || others.some((other) => other.code === version);
      if (!listed) others.push({ code: version, outdated: !appliesTo(edit, place) });
    }
  }
  return { code, others };
}

/**
 * An id for a block's first record. A block's key is no id, since another release may have other
 * code there. The time comes first because an earlier release moves ids that start with its page.
 * @param {Place} place
 */
const newId = (place) => (isExercise(place) ? place.key : `${Date.now()} ${place.key}`);

/**
 * Puts code in use.
 * @param {Place} place
 * @param {string} code
 * @param {string[]} [replaced] to keep among the other versions
 */
export function write(place, code, replaced = []) {
  const { inUse } = editsAt(place);
  const id = inUse?.id ?? newId(place);
  const base = place.original;
  const versions = new Set([...replaced, ...(inUse?.others ?? [])]);
  const others = [...versions].filter((other) => other !== base);
  // It must stay the latest, even if it came from a device whose clock is ahead.
  const at = Math.max(Date.now(), inUse?.at ?? 0);
  store.set("edits", id, { block: place.key, code, base, others }, at);
  if (!inUse) gathered.get(place)?.push(id);
}

/**
 * Deletes a version from each of a block's records that holds it.
 * @param {Place} place
 * @param {string} version
 */
export function discard(place, version) {
  const { edits, inUse } = editsAt(place);
  for (const { id, ...edit } of edits) {
    if (!versionsOf(edit).includes(version)) continue;
    const code = edit.code === version ? edit.base : edit.code;
    const others = edit.others?.filter((other) => other !== version);
    const rest = { ...edit, code, others };
    if (versionsOf(rest).length || id === inUse?.id) store.set("edits", id, rest, edit.at);
    else store.remove("edits", id);
  }
}
