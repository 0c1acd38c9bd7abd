// Chooses how much mutual information a term needs, by cross-validation within the training texts.
import { createRandom, shuffle } from '@gold/internal';
import type { FeatureMatrix } from './feature-matrix.ts';
import { type CoefficientVector, type Examples, fitCoefficients, predictRow } from './fit-coefficients.ts';
import { computeGStatistic, countClasses } from './label-association.ts';

const FOLD_COUNT = 5;
/** Folds are added until this many rows have been held out. */
const MIN_HELD_OUT_COUNT = 3000;
/** Selection uses a sample of at most this many rows, so its time is bounded. */
const MAX_SELECTION_ROWS = 100_000;
/** From weak to strong. Labels need little regularisation; returns, which many texts share, need much. */
const REGULARIZATIONS: readonly Regularization[] = [
  { minZ: 1, strength: 1 },
  { minZ: 2.5, strength: 2 },
  { minZ: 4, strength: 4 },
  { minZ: 7, strength: 16 },
  { minZ: 12, strength: 64 },
];
/** Log loss favours more regularisation than accuracy does, so a stronger candidate must gain this much more. */
const MIN_GAIN_RATIO = 1.05;
/** The L2 penalty of a term, which is divided by about its |z|, and that of an output of the rules. */
const TERM_PENALTY = 4;
const RULE_PENALTY = 1;
/** The least z of the held-out gain over the class frequencies alone: 2.5% of random labels pass it. */
const MIN_GAIN_Z = 2;

export interface Regularization {
  /** The least |z| of a term. */
  minZ: number;
  /** Multiplies the terms' L2 penalty. */
  strength: number;
}

export interface LearningSettings {
  minCount: number;
  /** Default: that of the best of `REGULARIZATIONS`. */
  minZ: number | undefined;
  seed: number;
}

export interface TrainingSet {
  matrix: FeatureMatrix;
  examples: Examples;
  /** Rows with one group share an outcome, such as one day's return, and so stay in one fold. */
  groups: Int32Array;
}

export interface HeldOutPrediction {
  row: number;
  direction: number;
  /** The log-likelihood of the row's class, less that under the class frequencies. */
  gain: number;
}

/** Selects the terms on `rows` by their counts and mutual information, and fits their coefficients. */
export function fitModel(
  { matrix, examples }: TrainingSet,
  rows: Int32Array,
  { minZ, strength }: Regularization,
  { minCount, seed }: LearningSettings,
): CoefficientVector {
  const { counts, totals } = countClasses(matrix, examples.classes, rows);
  const penalties = Float64Array.from(matrix.features, ({ kind, id }) => {
    if (kind === 'rule') return RULE_PENALTY;
    const present = counts.subarray(3 * id, 3 * id + 3);
    if (present[0] + present[1] + present[2] < minCount) return Infinity;
    const statistic = computeGStatistic(present, totals[kind]);
    return statistic >= minZ * minZ ? (strength * TERM_PENALTY) / Math.sqrt(1 + statistic) : Infinity;
  });
  return fitCoefficients(examples, rows, penalties, seed);
}

function splitFolds(groups: Int32Array, seed: number): { training: Int32Array; heldOut: Int32Array }[] {
  const random = createRandom(seed, 1);
  const [ranks, order] = [Int32Array.from(groups.keys()), Int32Array.from(groups.keys())];
  shuffle(ranks.subarray(0, groups.reduce((last, group) => Math.max(last, group), 0) + 1), random);
  shuffle(order, random);
  const rows = order.subarray(0, MAX_SELECTION_ROWS).sort();
  const foldCount = Math.min(FOLD_COUNT, Math.ceil((FOLD_COUNT * MIN_HELD_OUT_COUNT) / rows.length));
  return Array.from({ length: foldCount }, (_, fold) => ({
    training: rows.filter((row) => ranks[groups[row]] % FOLD_COUNT !== fold),
    heldOut: rows.filter((row) => ranks[groups[row]] % FOLD_COUNT === fold),
  }));
}

/** The z of the total gain, with the rows of a group as one observation. */
function computeGainZ(predictions: readonly HeldOutPrediction[], groups: Int32Array): number {
  const sums = new Map<number, number>();
  for (const { row, gain } of predictions) sums.set(groups[row], (sums.get(groups[row]) ?? 0) + gain);
  const gains = [...sums.values()];
  return gains.reduce((sum, gain) => sum + gain, 0) / Math.sqrt(gains.reduce((sum, gain) => sum + gain * gain, 0));
}

export interface Selection {
  regularization: Regularization;
  predictions: HeldOutPrediction[];
}

/** The regularisation with the least held-out log loss, and its predictions. Undefined if it does not predict the labels. */
export function selectModel(set: TrainingSet, settings: LearningSettings): Selection | undefined {
  const { examples, groups } = set;
  const frequencies = [0, 0, 0];
  for (const label of examples.classes) frequencies[label + 1] += 1 / groups.length;
  const folds = splitFolds(groups, settings.seed);
  const predictHeldOut = (regularization: Regularization): HeldOutPrediction[] =>
    folds.flatMap(({ training, heldOut }) => {
      const coefficients = fitModel(set, training, regularization, settings);
      return Array.from(heldOut, (row): HeldOutPrediction => {
        const { direction, negative, neutral, positive } = predictRow(examples, row, coefficients);
        const column = examples.classes[row] + 1;
        if (column === 1 && !examples.hasNeutral) return { row, direction, gain: 0 };
        const probability = Math.max([negative, neutral, positive][column], Number.EPSILON);
        return { row, direction, gain: Math.log(probability / frequencies[column]) };
      });
    });

  let best: Selection | undefined;
  let bestGain = -Infinity;
  for (const { minZ, strength } of REGULARIZATIONS) {
    const regularization = { minZ: settings.minZ ?? minZ, strength };
    const predictions = predictHeldOut(regularization);
    const gain = predictions.reduce((sum, prediction) => sum + prediction.gain, 0);
    // The gain has one peak, so once it is positive and stops rising, stronger candidates are no better.
    if (bestGain > 0 && gain < MIN_GAIN_RATIO * bestGain) break;
    if (gain > bestGain) [best, bestGain] = [{ regularization, predictions }, gain];
  }
  return best && computeGainZ(best.predictions, groups) >= MIN_GAIN_Z ? best : undefined;
}
