// The methods as their papers state them, without optimisation: the oracle for the SIMD kernel.
import { standardDeviation } from '@gold/internal';
import { Matrix, solve } from 'ml-matrix';
import { addScaled, computeRms, createNoise } from './signals.ts';

function findExtrema(x) {
  const moves = [...x.keys()].filter((i) => i > 0 && x[i] !== x[i - 1]);
  const isIncreasing = (i) => x[i] > x[i - 1];
  return moves
    .slice(1)
    .flatMap((next, k) =>
      isIncreasing(next) === isIncreasing(moves[k])
        ? []
        : [{ at: Math.floor((moves[k] + next - 1) / 2), side: isIncreasing(next) ? -1 : 1 }],
    );
}

function evaluateNaturalSpline(knots, length) {
  const widths = knots.slice(1).map(([at], k) => at - knots[k][0]);
  const slopes = widths.map((width, k) => (knots[k + 1][1] - knots[k][1]) / width);
  const system = Matrix.eye(knots.length);
  const rightSide = Matrix.zeros(knots.length, 1);
  for (let k = 1; k < knots.length - 1; k++) {
    system
      .set(k, k - 1, widths[k - 1])
      .set(k, k, 2 * (widths[k - 1] + widths[k]))
      .set(k, k + 1, widths[k]);
    rightSide.set(k, 0, 6 * (slopes[k] - slopes[k - 1]));
  }
  const curvatures = solve(system, rightSide).to1DArray();
  return Float64Array.from({ length }, (_, t) => {
    const k = Math.max(0, knots.findIndex(([at]) => at >= t) - 1);
    const v = (t - knots[k][0]) / widths[k];
    const u = 1 - v;
    return (
      u * knots[k][1] +
      v * knots[k + 1][1] +
      (((u ** 3 - u) * curvatures[k] + (v ** 3 - v) * curvatures[k + 1]) * widths[k] ** 2) / 6
    );
  });
}

function computeEnvelope(x, side, ends) {
  const peaks = findExtrema(x)
    .filter((extremum) => extremum.side === side)
    .map(({ at }) => at);
  function createEndKnot(edge, near, far) {
    const slope = ends === 'linear' && far !== undefined ? (x[near] - x[far]) / (near - far) : 0;
    const height = x[near] + slope * (edge - near);
    if (side * (x[edge] - height) > 0) return [edge, x[edge]];
    return [ends === 'mirror' ? 2 * edge - near : edge, height];
  }
  const knots = [
    createEndKnot(0, peaks[0], peaks[1]),
    ...peaks.map((at) => [at, x[at]]),
    createEndKnot(x.length - 1, peaks.at(-1), peaks.at(-2)),
  ];
  return evaluateNaturalSpline(knots, x.length);
}

/** The first IMF, or zeros if there is none. */
function extractFirstImf(signal, { siftings = 10, ends = 'linear', sdThreshold = 0, sNumber = Infinity }) {
  if (findExtrema(signal).length < 3) return signal.map(() => 0);
  const history = [];
  let x = signal;
  while (history.length < siftings && findExtrema(x).length >= 2) {
    const mean = addScaled(computeEnvelope(x, 1, ends), computeEnvelope(x, -1, ends)).map((sum) => sum / 2);
    const change = (computeRms(mean) / computeRms(x)) ** 2;
    x = addScaled(x, mean, -1);
    const extrema = findExtrema(x).length;
    const crossings = x.filter((value, i) => i > 1 && i < x.length - 1 && value < 0 !== x[i - 1] < 0).length;
    history.push([extrema, crossings]);
    const steady =
      history.length >= sNumber && history.slice(-sNumber).every(([e, c]) => e === extrema && c === crossings);
    if (change < sdThreshold || (steady && Math.abs(extrema - crossings) <= 1)) break;
  }
  return x;
}

/** Always `maxImfs` IMFs, padded with zeros. */
export function computeReferenceEmd(signal, options) {
  let residue = signal;
  return Array.from({ length: options.maxImfs }, () => {
    const imf = extractFirstImf(residue, options);
    residue = addScaled(residue, imf, -1);
    return imf;
  });
}

const averageSignals = (signals) => signals.reduce((a, b) => addScaled(a, b)).map((sum) => sum / signals.length);
const scaleToUnitVariance = (values) =>
  addScaled(
    values.map(() => 0),
    values,
    1 / standardDeviation(values),
  );

function createTrialNoise(length, { trials, seed }) {
  return Array.from({ length: trials }, (_, trial) =>
    createNoise(length, seed, trial >> 1).map((value) => (trial % 2 ? -value : value)),
  );
}

export function computeReferenceEemd(signal, options) {
  const amplitude = options.noise * standardDeviation(signal);
  const trials = createTrialNoise(signal.length, options).map((white) =>
    computeReferenceEmd(addScaled(signal, white, amplitude), options),
  );
  return trials[0].map((_, k) => averageSignals(trials.map((imfs) => imfs[k])));
}

/** Torres et al. (2011): each mode is the mean first IMF of the noisy residues. */
export function computeReferenceCeemdan(signal, options) {
  const added = createTrialNoise(signal.length, options).map((white) => [
    white,
    ...computeReferenceEmd(white, options).map(scaleToUnitVariance),
  ]);
  let residue = signal;
  return Array.from({ length: options.maxImfs }, (_, k) => {
    const amplitude = options.noise * standardDeviation(residue);
    const imf = averageSignals(
      added.map((stages) => extractFirstImf(addScaled(residue, stages[k], amplitude), options)),
    );
    residue = addScaled(residue, imf, -1);
    return imf;
  });
}

/** Colominas et al. (2014): each residue is the mean of the local means of the last one's noisy copies. */
export function computeReferenceIceemdan(signal, options) {
  const added = createTrialNoise(signal.length, options).map((white) =>
    computeReferenceEmd(white, options).map((imf, k) => (k === 0 ? scaleToUnitVariance(imf) : imf)),
  );
  let residue = signal;
  return Array.from({ length: options.maxImfs }, (_, k) => {
    const before = residue;
    const copies = added.map((stages) => addScaled(before, stages[k], options.noise * standardDeviation(before)));
    residue = averageSignals(copies.map((copy) => addScaled(copy, extractFirstImf(copy, options), -1)));
    return addScaled(before, residue, -1);
  });
}
