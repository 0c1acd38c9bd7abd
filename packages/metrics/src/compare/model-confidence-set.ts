import { checkInteger, checkLevels, checkOptions, createRandom, DEFAULT_SEED, mean } from '@gold/internal';
import { LOSS_ROUNDING_ERROR } from '../diebold-mariano.ts';
import { computeCentredBlockMeans, computeDifferenceMoments } from './block-means.ts';
import { type LossesByModel, readLosses } from './read-losses.ts';

export interface ConfidenceSetOptions {
  /** The probability that the set holds every best model. Default: 0.95. */
  confidence?: number;
  /** The number of bootstrap samples, from 100 to 100,000. Default: 2,000. */
  resamples?: number;
  seed?: number;
}

export interface ModelConfidenceSet {
  /** The models that the data cannot tell from the best, in order of rising mean loss. */
  included: string[];
  /** A model is in the set of any `confidence` above one less its p-value. */
  pValues: Record<string, number>;
  blockLength: number;
}

const CALLER = 'computeModelConfidenceSet';
const ALIASES = { h: 'horizon', size: 'confidence', alpha: 'confidence', reps: 'resamples', block_size: 'blockLength' };
/** Blocks this many horizons long lose about a tenth of the variance of overlapping errors at their ends. */
const HORIZONS_PER_BLOCK = 3;
/** Fewer blocks cannot estimate a variance, and no model is eliminated. */
const MIN_BLOCK_COUNT = 5;
/**
 * A resample's variance counts as at least this fraction of the sample's. Two models that differ on a few dates only
 * would otherwise have an infinite statistic in each resample without those dates, and no model could be eliminated.
 */
const MIN_VARIANCE_RATIO = 0.25;

export function readConfidenceSetOptions(
  caller: string,
  options: ConfidenceSetOptions,
): Required<ConfidenceSetOptions> {
  const { confidence = 0.95, resamples = 2000, seed = DEFAULT_SEED } = options;
  checkLevels(caller, 'confidence', [confidence]);
  checkInteger(caller, 'resamples', resamples, 100, 100_000);
  checkInteger(caller, 'seed', seed);
  return { confidence, resamples, seed };
}

/** Removes the worse model of the most significant pair until one is left. Each step has that pair's statistic. */
function listEliminations(statistics: number[][]): { model: number; statistic: number }[] {
  const remaining = new Set(statistics.keys());
  return statistics.map(() => {
    let worst = { model: 0, statistic: -Infinity };
    for (const model of remaining)
      for (const other of remaining)
        if (statistics[model][other] > worst.statistic) worst = { model, statistic: statistics[model][other] };
    remaining.delete(worst.model);
    return worst;
  });
}

function computePValues(columns: Float64Array[], blockLength: number, resamples: number, seed: number): number[] {
  const rowCount = columns[0].length;
  const blockCount = Math.round(rowCount / blockLength);
  const means = columns.map(mean);
  const blockMeans = columns.map((column) => computeCentredBlockMeans(column, blockLength));
  const roundingErrors = columns.map((column) => LOSS_ROUNDING_ERROR * mean(column.map(Math.abs)));
  const variances = blockMeans.map((first) => blockMeans.map((second) => computeDifferenceMoments(first, second)[1]));
  const isRoundingError = (value: number, i: number, j: number): boolean =>
    Math.abs(value) <= Math.max(roundingErrors[i], roundingErrors[j]);
  const eliminations = listEliminations(
    variances.map((row, i) =>
      row.map((variance, j) => {
        const difference = means[i] - means[j];
        return isRoundingError(difference, i, j) ? 0 : difference / Math.sqrt((variance * blockLength) / rowCount);
      }),
    ),
  );

  const random = createRandom(seed);
  const resampled = columns.map(() => new Float64Array(blockCount));
  const exceedanceCounts = eliminations.map(() => 0);
  for (let resample = 0; resample < resamples; resample++) {
    for (let block = 0; block < blockCount; block++) {
      const start = random.integer(rowCount);
      for (let model = 0; model < columns.length; model++) resampled[model][block] = blockMeans[model][start];
    }
    // The sets are nested, so the maximum over each follows from that over the next smaller one.
    let maximum = 0;
    for (let step = eliminations.length - 1; step >= 0; step--) {
      const i = eliminations[step].model;
      for (let later = step + 1; later < eliminations.length; later++) {
        const j = eliminations[later].model;
        const [difference, meanSquare] = computeDifferenceMoments(resampled[i], resampled[j]);
        if (isRoundingError(difference, i, j)) continue;
        const variance = Math.max(meanSquare - difference * difference, MIN_VARIANCE_RATIO * variances[i][j]);
        maximum = Math.max(maximum, Math.abs(difference) / Math.sqrt(variance / blockCount));
      }
      if (maximum >= eliminations[step].statistic) exceedanceCounts[step]++;
    }
  }

  const pValues = means.map(() => 1);
  let pValue = 0;
  for (const [step, { model }] of eliminations.entries()) {
    pValue = Math.max(pValue, (exceedanceCounts[step] + 1) / (resamples + 1));
    pValues[model] = pValue;
  }
  return pValues;
}

/**
 * The model confidence set of Hansen, Lunde and Nason (2011): the models that remain when the worst is eliminated for
 * as long as the largest t-statistic of any pair is significant. Its distribution comes from a circular block bootstrap.
 * Each resample is divided by its own standard error, which keeps the test's size on short samples.
 * The time is proportional to models² × resamples × blocks.
 *
 * @param options.horizon how many steps each forecast spans, so that neighbours overlap
 * @param options.blockLength default: half the square root of the number of losses, and at least three overlapping horizons
 * @example computeModelConfidenceSet({ ours, garch, naive }, { horizon: 5 }).included
 */
export function computeModelConfidenceSet(
  losses: LossesByModel,
  options: ConfidenceSetOptions & { horizon?: number; blockLength?: number } = {},
): ModelConfidenceSet {
  checkOptions(CALLER, options, ['horizon', 'blockLength', 'confidence', 'resamples', 'seed'], ALIASES);
  const { confidence, resamples, seed } = readConfidenceSetOptions(CALLER, options);
  const { models, columns } = readLosses(CALLER, losses);
  const rowCount = columns[0].length;
  const { horizon = 1 } = options;
  checkInteger(CALLER, 'horizon', horizon, 1);
  const { blockLength = Math.max(Math.ceil(Math.sqrt(rowCount) / 2), horizon > 1 ? HORIZONS_PER_BLOCK * horizon : 1) } =
    options;
  checkInteger(CALLER, 'blockLength', blockLength, horizon);
  const isTooShort = rowCount < MIN_BLOCK_COUNT * blockLength;
  const pValues = isTooShort ? models.map(() => 1) : computePValues(columns, blockLength, resamples, seed);
  const means = columns.map(mean);
  const ranking = [...models.keys()].sort((a, b) => means[a] - means[b]);
  return {
    included: ranking.filter((index) => pValues[index] > 1 - confidence).map((index) => models[index]),
    pValues: Object.fromEntries(models.map((model, index) => [model, pValues[index]])),
    blockLength,
  };
}
