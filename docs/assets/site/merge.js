// How imported work joins the work here. No answer or code of either side is lost. Two devices'
// clocks may disagree, so a date never clears a miss.

/** @typedef {import("./schema.js").Work} Work */
/** @typedef {import("./schema.js").Dated<"answers">} Answer */
/** @typedef {import("./schema.js").Dated<"attempts">} Attempt */
/** @typedef {import("./schema.js").Dated<"edits">} Edit */
/** @typedef {import("./schema.js").Dated<"exams">} Exam */

/**
 * Each different answer or piece of code once, less the one in use.
 * @template T
 * @param {T[]} versions
 * @param {T} used
 * @returns {T[]}
 */
export function othersOf(versions, used) {
  const different = new Set(versions.map((version) => JSON.stringify(version)));
  different.delete(JSON.stringify(used));
  different.delete("[]"); // no answer at all
  return [...different].map((json) => JSON.parse(json));
}

/**
 * The record that measures more, or ours if they are level.
 * @template T
 * @param {T} ours
 * @param {T} theirs
 * @param {(record: T) => number} measure
 */
const greater = (ours, theirs, measure) => (measure(theirs) > measure(ours) ? theirs : ours);

/** @type {<T extends {at: number}>(ours: T, theirs: T) => T} */
const later = (ours, theirs) => greater(ours, theirs, ({ at }) => at);

/**
 * When the two disagree the miss stays, unless it is the very miss that the other side cleared.
 * @type {(ours: Answer, theirs: Answer) => Answer}
 */
function joinAnswers(ours, theirs) {
  const misses = Math.max(ours.misses, theirs.misses);
  if (ours.mastered === theirs.mastered) return { ...later(ours, theirs), misses };
  const [mastery, miss] = ours.mastered ? [ours, theirs] : [theirs, ours];
  const standing = mastery.cleared === miss.at ? mastery : miss;
  return { ...standing, misses };
}

/**
 * An attempt, with another's answers among its earlier ones.
 * @type {(kept: Attempt, other: Attempt) => Attempt}
 */
function withAnswersOf(kept, other) {
  const versions = [...(kept.others ?? []), other.given, ...(other.others ?? [])];
  const others = othersOf(versions, kept.given);
  return kept.others || others.length ? { ...kept, others } : kept;
}

/**
 * Whether one attempt is another go at the question, made after the other's answer.
 * @type {(retry: Attempt, first: Attempt) => boolean}
 */
function isRetryOf(retry, first) {
  const remembers = retry.others?.some((given) => String(given) === String(first.given));
  return Boolean(remembers) && retry.at > first.at;
}

/**
 * Whether the reader can no longer change its answer.
 * @param {Attempt} attempt
 */
const isFinal = ({ done, counted }) => done || Boolean(counted);

/** @type {(ours: Attempt, theirs: Attempt) => Attempt} */
function furtherAttempt(ours, theirs) {
  if (isRetryOf(ours, theirs)) return ours;
  if (isRetryOf(theirs, ours)) return theirs;
  if (ours.done && theirs.done) return greater(ours, theirs, ({ right }) => Number(!right));
  if (ours.done || theirs.done) return ours.done ? ours : theirs;
  if (isFinal(ours) !== isFinal(theirs)) return isFinal(ours) ? ours : theirs;
  return greater(ours, theirs, ({ given }) => given.join("").length);
}

/** @type {(ours: Attempt, theirs: Attempt) => Attempt} */
function joinAttempts(ours, theirs) {
  const kept = furtherAttempt(ours, theirs);
  return withAnswersOf(kept, kept === ours ? theirs : ours);
}

/**
 * The longer code stays in use. Code that was reset to the book's is no version of the reader's.
 * @type {(ours: Edit, theirs: Edit) => Edit}
 */
function joinEdits(ours, theirs) {
  const kept = greater(ours, theirs, ({ code, base }) => (code === base ? -1 : code.length));
  const versions = [ours, theirs].flatMap(({ code, others = [] }) => [code, ...others]);
  const own = versions.filter((code) => code !== ours.base && code !== theirs.base);
  const others = othersOf(own, kept.code);
  return others.length ? { ...kept, others } : kept;
}

/** @type {(ours: Exam, theirs: Exam) => Exam} two states of one sitting */
const joinExams = (ours, theirs) =>
  greater(ours, theirs, ({ finished, started }) => (finished ? Infinity : started));

/**
 * The id of a paper's first sitting that passes the test: 7, then 7&sitting=2, and so on.
 * @param {string} id of any of its sittings
 * @param {(id: string) => boolean} test
 */
export function firstSitting(id, test) {
  const paper = id.replace(/&sitting=\d+$/, "");
  let sitting = paper;
  for (let number = 2; !test(sitting); number++) sitting = `${paper}&sitting=${number}`;
  return sitting;
}

/** @typedef {Exam & {attempts: (Attempt | undefined)[]}} Sitting */

/** @type {(work: Work, id: string) => Sitting | undefined} */
function sittingOf(work, id) {
  const exam = work.exams.get(id);
  if (!exam) return undefined;
  const attempts = exam.items.map((item) => work.attempts.get(`exam/${id}/${item}`));
  return { ...exam, attempts };
}

/**
 * Whether one sitting is just an earlier state of another.
 * @type {(early: Sitting, late: Sitting) => boolean}
 */
function leadsTo(early, late) {
  if (String(early.items) !== String(late.items)) return false;
  if (early.finished && !late.finished) return false;
  return early.attempts.every((attempt, number) => {
    if (!attempt) return true;
    const laterAnswer = late.attempts[number]?.given ?? [];
    if (isFinal(attempt)) return String(attempt.given) === String(laterAnswer);
    return attempt.given.every((text, blank) => !text || text === laterAnswer[blank]);
  });
}

/**
 * Their work, in which a sitting that differs from ours has an id of its own, as have its answers.
 * @type {(ours: Work, theirs: Work) => Work}
 */
function withSittingsApart(ours, theirs) {
  /** @type {Map<string, string>} by their id */
  const newIds = new Map();
  /** @type {Work["exams"]} */
  const exams = new Map();
  for (const [id, exam] of theirs.exams) {
    const imported = /** @type {Sitting} */ (sittingOf(theirs, id));
    /** @param {string} candidate */
    const canTake = (candidate) => {
      if (exams.has(candidate)) return false;
      const own = sittingOf(ours, candidate);
      return !own || leadsTo(own, imported) || leadsTo(imported, own);
    };
    const newId = canTake(id) ? id : firstSitting(id, canTake);
    newIds.set(id, newId);
    exams.set(newId, exam);
  }
  /** @type {Work["attempts"]} */
  const attempts = new Map();
  for (const [key, attempt] of theirs.attempts) {
    const newKey = key.replace(/^exam\/([^/]+)/, (_, id) => `exam/${newIds.get(id) ?? id}`);
    attempts.set(newKey, attempt);
  }
  return { ...theirs, exams, attempts };
}

/**
 * A round travels with its answers. The later round is taken whole, and what the other side
 * answered to its questions is kept only among their earlier answers.
 * @type {(ours: Work, theirs: Work) => Work["attempts"]}
 */
function attemptsOfRounds(ours, theirs) {
  /** @type {Work["attempts"]} */
  const attempts = new Map();
  for (const [id, imported] of theirs.rounds) {
    const own = ours.rounds.get(id);
    const round = own ? later(own, imported) : imported;
    const [taken, left] = round === own ? [ours, theirs] : [theirs, ours];
    for (const item of round.items) {
      const key = `${id === "review" ? "review" : "drill"}/${item}`;
      const other = left.attempts.get(key);
      if (!other) continue;
      const unanswered = { given: [], looked: false, done: false, at: other.at };
      attempts.set(key, withAnswersOf(taken.attempts.get(key) ?? unanswered, other));
    }
  }
  return attempts;
}

/**
 * Each of their records, joined with ours where we have one of the same id.
 * @template T
 * @param {Map<string, T>} ours
 * @param {Map<string, T>} theirs
 * @param {(ours: T, theirs: T) => T} join
 */
function joined(ours, theirs, join) {
  /** @type {Map<string, T>} */
  const records = new Map();
  for (const [id, imported] of theirs) {
    const own = ours.get(id);
    records.set(id, own ? join(own, imported) : imported);
  }
  return records;
}

/**
 * The records to write.
 * @type {(ours: Work, imported: Work) => Work}
 */
export function merge(ours, imported) {
  const theirs = withSittingsApart(ours, imported);
  const attempts = joined(ours.attempts, theirs.attempts, joinAttempts);
  return {
    answers: joined(ours.answers, theirs.answers, joinAnswers),
    attempts: new Map([...attempts, ...attemptsOfRounds(ours, theirs)]),
    rounds: joined(ours.rounds, theirs.rounds, later),
    exams: joined(ours.exams, theirs.exams, joinExams),
    places: joined(ours.places, theirs.places, later),
    edits: joined(ours.edits, theirs.edits, joinEdits),
    exercises: joined(ours.exercises, theirs.exercises, (own, other) => (own.solved ? own : other)),
  };
}
