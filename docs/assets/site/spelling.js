// Mends a mistyped word. Words are compared as the keys that type them, so a wrong letter within a
// Hangul syllable is one wrong key, and a keyboard left in the other language makes none.

// The standard two-set keyboard, in Unicode's order of initial, vowel and final letters.
const KEYS_FROM = {
  ᄀ: "r R s e E f a q Q t T d w W c z x v g",
  ᅡ: "k o i O j p u P h hk ho hl y n nj np nl b m ml l",
  ᆨ: "r R rt s sw sg e f fr fa fq ft fx fv fg a q qt t T d w c z x v g",
};
/** @type {Map<string, string>} the keys that type each letter */
const KEYS = new Map();
for (const [firstLetter, row] of Object.entries(KEYS_FROM)) {
  for (const [offset, keys] of row.split(" ").entries()) {
    const letter = String.fromCharCode(firstLetter.charCodeAt(0) + offset);
    KEYS.set(letter, keys);
  }
}
KEYS.set("ᄚ", "fg").set("ᄡ", "qt"); // ㅀ and ㅄ, where they stand alone
const WORD = /[가-힣ᄀ-ᇿ]+|[a-z]+/g;
export const PARTICLE = "(?:이?란|[은는이가을를의도와과]|에서?[는도]?|으?로|이?요|)";
const WITH_PARTICLE = new RegExp(`(..)${PARTICLE}$`); // after a stem of two letters or more
const ENGLISH = /^[a-z]+$/;
// One changed key turns a short word into too many others. A swap keeps all of its letters.
const FEWEST_KEYS = { forAnySlip: 5, forSwap: 3 };

/** @typedef {{word: string, joined: string, keys: string}} Spelling `joined` has no spaces */

/** @param {string} word */
function keysOf(word) {
  const letters = [...word.normalize("NFD")]; // a Hangul syllable comes apart into its letters
  const keys = letters.map((letter) => KEYS.get(letter) ?? letter);
  return keys.join("").toLowerCase();
}

/**
 * @param {string[]} words
 * @returns {Spelling[]} of each word once
 */
function spellingsOf(words) {
  return [...new Set(words)].map((word) => {
    const joined = word.replaceAll(" ", "");
    return { word, joined, keys: keysOf(joined) };
  });
}

/** @param {string} text */
const wordsIn = (text) => text.match(WORD) ?? [];

/**
 * What is left of each after the keys with which both begin.
 * @param {string} typed
 * @param {string} meant
 */
function fromFirstDifference(typed, meant) {
  let same = 0;
  while (same < typed.length && typed[same] === meant[same]) same++;
  return [typed.slice(same), meant.slice(same)];
}

/**
 * Whether two neighbouring keys have changed places.
 * @param {string} typed
 * @param {string} meant
 */
function isSwap(typed, meant) {
  const [typedRest, meantRest] = fromFirstDifference(typed, meant);
  if (typedRest.length < 2) return false;
  const swappedBack = typedRest[1] + typedRest[0] + typedRest.slice(2);
  return swappedBack === meantRest;
}

/**
 * Whether no more than one wrong, extra or missing key, or one swap, parts the two.
 * @param {string} typed
 * @param {string} meant
 */
function isSlip(typed, meant) {
  if (Math.abs(typed.length - meant.length) > 1) return false;
  const [typedRest, meantRest] = fromFirstDifference(typed, meant);
  const wrong = typedRest.slice(1) === meantRest.slice(1);
  const extra = typedRest.slice(1) === meantRest;
  const missing = typedRest === meantRest.slice(1);
  return wrong || extra || missing || isSwap(typed, meant);
}

/**
 * The first term that the word could be a mistyping of.
 * @param {string} word
 * @param {Spelling[]} terms
 */
function nearest(word, terms) {
  const typed = keysOf(word);
  if (typed.length >= FEWEST_KEYS.forAnySlip) {
    return terms.find(({ keys }) => isSlip(typed, keys));
  }
  if (typed.length >= FEWEST_KEYS.forSwap && ENGLISH.test(word)) {
    return terms.find((term) => isSwap(word, term.word));
  }
  return undefined;
}

/**
 * @param {string[]} terms the likeliest things to search for
 * @param {string} text the whole book
 * @returns {(query: string) => string} takes and gives lower case, like its arguments
 */
export function speller(terms, text) {
  const everything = `${terms.join(" ")} ${text}`;
  // These take a while to work out, so they wait for a word that the book lacks.
  /** @type {Spelling[] | undefined} */
  let likely;
  /** @type {Spelling[] | undefined} */
  let known;

  /** @param {string} typed one word */
  function mend(typed) {
    const stem = typed.replace(WITH_PARTICLE, "$1");
    const beginsWord = new RegExp(`(?<![${ENGLISH.test(stem) ? "a-z" : "가-힣"}])${stem}`);
    const beginsTerm = terms.some((term) => term.replaceAll(" ", "").startsWith(stem));
    if (beginsTerm || beginsWord.test(everything)) return typed;

    likely ??= spellingsOf([...terms, ...wordsIn(terms.join(" "))]);
    known ??= [...likely, ...spellingsOf(wordsIn(text))];
    const typedKeys = keysOf(typed);
    const inOtherLanguage = known.find(({ keys }) => keys === typedKeys);
    if (inOtherLanguage) return inOtherLanguage.word;

    // Korean has so many endings that a word which the book lacks is most often right as it stands.
    // So only a term is guessed at, unless the word is English.
    const english = ENGLISH.test(typed) ? known.filter(({ word }) => ENGLISH.test(word)) : [];
    const meant = nearest(typed, likely) ?? nearest(stem, likely) ?? nearest(typed, english);
    return meant?.word ?? typed;
  }

  return (query) => query.replace(WORD, mend);
}
