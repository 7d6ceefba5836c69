// Random numbers from a fixed seed, so that Reset can bring back the very same samples.

const SEED = 20240921; // 38 of its first 40 intervals cover the slope, so misses show at once
const MULTIPLIER = 48271;
const MODULUS = 2 ** 31 - 1;
let state = SEED;

export function rewind() {
  state = SEED;
}

/** Between 0 and 1, and never either. A Lehmer generator, whose products stay exact, below 2⁵³. */
export function uniform() {
  state = (state * MULTIPLIER) % MODULUS;
  return state / MODULUS;
}

/** Mean 0 and standard deviation 1, by the Box–Muller transform. */
export function normal() {
  const radius = Math.sqrt(-2 * Math.log(uniform()));
  const angle = 2 * Math.PI * uniform();
  return radius * Math.cos(angle);
}
