// Finds the entry for a pasted error. bookbuild/web/help.py makes the patterns, and lists the most
// precise first.

/** @typedef {{url: string, quote: string, pattern: string}} Failure */

// An error's name, before its message, at the head of Colab's traceback, or typed alone.
const NAME = /\b(?:\w+(?:Error|Warning|Exception)|Exception(?=:)|KeyboardInterrupt)/;
const AFTER_NAME = /(?=: |:?$| Traceback)/;
const RAISED = new RegExp(NAME.source + AFTER_NAME.source, "g");
// Keras puts this before many different errors, and may follow it with the code for bold type.
const KERAS_OPENING = /Exception encountered when calling \S+?\(\)\. ?(?:\S?\[1m)?(?=\S)/g;
const LONGEST_MESSAGE = 1000; // characters that are compared
const FEWEST_WORDS = 4; // in a quote that can be recognised without its error's name

/** @param {string} text */
const onOneLine = (text) => text.replace(/\s+/g, " ").trim();

/**
 * The message that decides: the last error, or the last warning if there is no error.
 * @param {string} pasted
 * @returns {string | undefined} from the error's name on; nothing if the text names no error
 */
export function lastError(pasted) {
  const text = onOneLine(pasted);
  const raised = [...text.matchAll(RAISED)];
  const errors = raised.filter(([name]) => !name.endsWith("Warning"));
  const last = errors.at(-1) ?? raised.at(-1);
  if (!last) return undefined;
  return text.slice(last.index, last.index + LONGEST_MESSAGE).replace(KERAS_OPENING, "");
}

/**
 * The address of the entry that explains a message. While the message is still being typed, those
 * of all the entries that it could become.
 * @param {Failure[]} failures
 * @param {string} message from `lastError`
 */
export function explaining(failures, message) {
  const entry = failures.find(({ pattern }) => new RegExp(pattern).test(message));
  if (entry) return [entry.url];
  return failures.filter(({ quote }) => quote.startsWith(message)).map(({ url }) => url);
}

/**
 * The address of the entry for a message that was copied without its error's name, if there is one.
 * @param {Failure[]} failures
 * @param {string} pasted
 */
export function explainingUnnamed(failures, pasted) {
  const message = onOneLine(pasted).slice(0, LONGEST_MESSAGE).replace(KERAS_OPENING, "");
  const entry = failures.find(({ quote, pattern }) => {
    const [name, ...words] = quote.split(" ");
    return words.length >= FEWEST_WORDS && new RegExp(pattern).test(`${name} ${message}`);
  });
  return entry ? [entry.url] : [];
}
