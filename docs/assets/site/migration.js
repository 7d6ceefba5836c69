// Turns a record that an earlier release wrote into today's form. It runs whenever a record is read
// from storage or from a file, and writes nothing, since that release may be open in another tab.

/** @typedef {import("./schema.js").Section} Section */
/**
 * @template {Section} S
 * @typedef {import("./schema.js").Dated<S>} Dated
 */
/** @typedef {(id: string) => Dated<"answers"> | undefined} FindAnswer in the same store or file */

const ROUND = 10; // questions
const ONE_PRESS = 250; // milliseconds, within which one press wrote an answer and its attempt

/**
 * An attempt without `seen` was last changed by the look at its key. One that is done and has no
 * `right` left its mark among the `answers`, unless a later attempt has written over that: then the
 * page must mark it again.
 * @type {(attempt: Dated<"attempts">, id: string, findAnswer: FindAnswer) => Dated<"attempts">}
 */
function upgradeAttempt(stored, id, findAnswer) {
  const attempt = stored.looked ? { seen: stored.at, ...stored } : stored;
  if (!attempt.done || attempt.right !== undefined) return attempt;
  const item = id.slice(id.lastIndexOf("/") + 1);
  const [question] = item.split("#");
  const answer = findAnswer(question);
  if (answer && Math.abs(attempt.at - answer.at) <= ONE_PRESS)
    return { ...attempt, right: answer.mastered };
  return { ...attempt, done: false, awaiting: "page", counted: true };
}

/**
 * A round that holds every question of its scope is cut to the ten that the reader has reached.
 * @type {(round: Dated<"rounds">) => Dated<"rounds">}
 */
function upgradeRound(round) {
  if (round.items.length <= ROUND) return round;
  const reached = Math.min(round.position, round.items.length - 1);
  const first = reached - (reached % ROUND);
  const items = round.items.slice(first, first + ROUND);
  return { ...round, items, position: round.position - first };
}

/**
 * An edit without `block` has that as its id, perhaps after a language and before a time.
 * @type {(edit: Dated<"edits">, id: string) => Dated<"edits">}
 */
function upgradeEdit(edit, id) {
  const block = id.replace(/^(en|ko)\//, "").replace(/ \d+$/, "");
  return { block, ...edit };
}

/** @type {Partial<Record<Section, (record: any, id: string, findAnswer: FindAnswer) => any>>} */
const UPGRADES = { attempts: upgradeAttempt, rounds: upgradeRound, edits: upgradeEdit };

/**
 * A record in today's form comes back as it is.
 * @template {Section} S
 * @param {S} section
 * @param {string} id
 * @param {Dated<S>} record
 * @param {FindAnswer} findAnswer
 * @returns {Dated<S>}
 */
export function upgrade(section, id, record, findAnswer) {
  return UPGRADES[section]?.(record, id, findAnswer) ?? record;
}
