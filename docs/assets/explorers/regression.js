// The explorers' arithmetic. A model is [...weights, bias], and x is a list of feature columns.

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {number[]} values */
export const mean = (values) => sum(values) / values.length;

/** @param {number[]} values */
export function variance(values) {
  const centre = mean(values);
  return mean(values.map((value) => (value - centre) ** 2));
}

/** @type {(first: number, last: number, count: number) => number[]} */
export const spaced = (first, last, count) =>
  Array.from({ length: count }, (_, i) => first + ((last - first) * i) / (count - 1));

/**
 * @param {number[]} model
 * @param {number[][]} x
 * @param {number[]} y
 */
export function residuals(model, x, y) {
  const bias = model[x.length];
  return y.map((actual, i) => {
    const predicted = sum(x.map((column, j) => model[j] * column[i])) + bias;
    return actual - predicted;
  });
}

/** @type {(...data: Parameters<typeof residuals>) => number} */
export const mse = (model, x, y) => mean(residuals(model, x, y).map((error) => error ** 2));

/**
 * One update of gradient descent on a line.
 * @param {number[]} line
 * @param {number[]} x
 * @param {number[]} y
 * @param {number} rate
 */
export function descend([a, b], x, y, rate) {
  const errors = residuals([a, b], [x], y);
  const gradientA = -2 * mean(errors.map((error, i) => error * x[i]));
  const gradientB = -2 * mean(errors);
  return [a - rate * gradientA, b - rate * gradientB];
}

/**
 * @param {number[]} x
 * @param {number[]} y
 */
export function bestLine(x, y) {
  const centre = mean(x);
  const a = mean(x.map((value, i) => (value - centre) * y[i])) / variance(x);
  const b = mean(y) - a * centre;
  return [a, b];
}

/**
 * What the ridge polynomials of degree 1 to `topDegree` predict at each x, on standardised powers
 * of the standardised x. Only the first `y.length` of x are trained on.
 *
 * Ridge is least squares with a row added for each coefficient, and those rows go first. Each power
 * is made orthogonal to the lower ones. That keeps a high degree accurate, and each fit is then the
 * one before it plus a multiple of the new column.
 * @param {number[]} x
 * @param {number[]} y
 * @param {number} topDegree
 * @param {number} strength
 */
export function polynomials(x, y, topDegree, strength) {
  const target = [...Array(topDegree).fill(0), ...y];

  /** @param {number[]} values */
  function standardise(values) {
    const training = values.slice(0, y.length);
    const centre = mean(training);
    const spread = Math.sqrt(variance(training));
    return values.map((value) => (value - centre) / spread);
  }

  /** @type {(u: number[], v: number[]) => number} over the rows that are trained on */
  const dotProduct = (u, v) => sum(target.map((_, i) => u[i] * v[i]));

  /** @type {(u: number[], column: number[]) => number} the multiple of the column nearest to u */
  const nearestMultiple = (u, column) => dotProduct(u, column) / dotProduct(column, column);

  /** @type {(u: number[], times: number, column: number[]) => number[]} */
  const addMultiple = (u, times, column) => u.map((value, i) => value + times * column[i]);

  const z = standardise(x);
  const lowerColumns = [];
  const fits = [];
  let fit = Array(topDegree + x.length).fill(mean(y));
  for (let degree = 1; degree <= topDegree; degree++) {
    const penaltyRows = Array(topDegree).fill(0);
    penaltyRows[degree - 1] = Math.sqrt(strength);
    let column = [...penaltyRows, ...standardise(z.map((value) => value ** degree))];
    for (const lower of lowerColumns)
      column = addMultiple(column, -nearestMultiple(column, lower), lower);
    lowerColumns.push(column);
    fit = addMultiple(fit, nearestMultiple(target, column), column);
    fits.push(fit.slice(topDegree));
  }
  return fits;
}
