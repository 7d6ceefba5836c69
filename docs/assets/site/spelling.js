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

/** @param {string} word */
const keysOf = (word) =>
  [...word.normalize("NFD")]
    .map((letter) => KEYS.get(letter) ?? letter)
    .join("")
    .toLowerCase();

/**
 * Whether one wrong, missing or extra key, or one swap, parts the two.
 * @param {string} a
 * @param {string} b
 */
function oneKeyApart(a, b) {
  if (Math.abs(a.length - b.length) > 1) return false;
  const firstDifference = [...a, ""].findIndex((key, index) => key !== b[index]);
  const left = a.slice(firstDifference);
  const right = b.slice(firstDifference);
  const wrong = left.slice(1) === right.slice(1);
  const extra = left.slice(1) === right;
  const missing = left === right.slice(1);
  const swapped = left[1] + left[0] + left.slice(2) === right;
  return wrong || extra || missing || swapped;
}

/**
 * @param {string[]} terms the likeliest things to search for
 * @param {string} text the whole book
 * @returns {(query: string) => string} takes and gives lower case, like its arguments
 */
export function speller(terms, text) {
  /** @param {string[]} words */
  const keyed = (words) =>
    [...new Set(words)].map((word) => ({ word, keys: keysOf(word.replaceAll(" ", "")) }));
  const likely = keyed([...terms, ...(terms.join(" ").match(WORD) ?? [])]);
  const known = [...likely, ...keyed(text.match(WORD) ?? [])];
  return (query) =>
    query.replace(WORD, (typed) => {
      const stem = typed.replace(new RegExp(`(..)${PARTICLE}$`), "$1");
      if (known.some(({ word }) => word.replaceAll(" ", "").startsWith(stem))) return typed;
      const wanted = [typed, stem].map(keysOf);
      // Most words that the book lacks are right as they stand, so only a term is guessed at.
      const meant =
        known.find(({ keys }) => keys === wanted[0]) ??
        likely.find(({ keys }) => wanted.some((one) => one.length > 4 && oneKeyApart(one, keys)));
      return meant?.word ?? typed;
    });
}
