import { checkInteger, checkNumber, checkOptions, createRandom, DEFAULT_SEED, InputError } from '@gold/internal';
import { studentQuantile } from '@gold/internal/distributions';
import { OPTION_ALIASES } from '../option-aliases.ts';
import { DEFAULT_DEGREES } from '../quantile-distribution.ts';

/** The sampling error of a probability is then at most 0.008. */
const DEFAULT_PATH_COUNT = 4000;
const [MIN_PATH_COUNT, MAX_PATH_COUNT] = [100, 20_000];
/** Typical of daily returns: a shock to the variance has a half-life of 23 steps. */
const [DEFAULT_ALPHA, DEFAULT_BETA] = [0.05, 0.92];
/** The low bits of a sort key hold a path's index and its sign, and the others its magnitude in fixed point. */
const [INDEX_RANGE, MAGNITUDE_SCALE] = [2 ** 15, 2 ** 22];

export interface CopulaOptions {
  /** An even number from 100 to 20,000. Default: 4,000. */
  pathCount?: number;
  seed?: number;
  /** The degrees of freedom of each step's shock, and of the tails beyond the outer quantiles. Default: 5. */
  degrees?: number;
  /** The GARCH(1,1) weights of the last squared shock and of the last variance. `alpha: 0` gives independent steps. */
  alpha?: number;
  beta?: number;
}

/** The dependence between the steps of a path, without their distributions. Any number of forecasts can share one. */
export interface Copula {
  pathCount: number;
  degrees: number;
  /** The quantile of Student's t at each rank's level, `(rank + 0.5) / pathCount`. */
  scores: Float64Array;
  /** The paths' indices from the lowest to the highest after `step` steps, counted from 1. Do not modify the array. */
  getOrder(step: number): Uint16Array;
}

function listScores(pathCount: number, degrees: number): Float64Array {
  const scores = new Float64Array(pathCount);
  for (let rank = 0; rank < pathCount / 2; rank++) {
    scores[rank] = studentQuantile((rank + 0.5) / pathCount, degrees);
    scores[pathCount - 1 - rank] = -scores[rank];
  }
  return scores;
}

/** The order of paths `2i` at `positions[i]` and `2i + 1` at its negative. A numeric sort is several times as fast as one with a comparator. */
function sortAntitheticPairs(positions: Float64Array): Uint16Array {
  const pairCount = positions.length;
  const keys = new Float64Array(pairCount);
  for (let i = 0; i < pairCount; i++)
    keys[i] = Math.floor(Math.abs(positions[i]) * MAGNITUDE_SCALE) * INDEX_RANGE + 2 * i + Number(positions[i] < 0);
  keys.sort();
  const order = new Uint16Array(2 * pairCount);
  for (let i = 0; i < pairCount; i++) {
    const upperPath = keys[i] - Math.floor(keys[i] / INDEX_RANGE) * INDEX_RANGE;
    order[pairCount + i] = upperPath;
    order[pairCount - 1 - i] = upperPath ^ 1;
  }
  return order;
}

/**
 * The ranks of a random walk with GARCH(1,1) volatility and Student's t shocks, in antithetic pairs. Steps are simulated
 * when they are first needed, and a longer simulation starts with the same steps as a shorter one.
 *
 * @example createPaths(quantiles, { levels, horizons, copula: createCopula({ seed: 7, pathCount: 10_000 }) })
 */
export function createCopula(options: CopulaOptions = {}): Copula {
  const caller = 'createCopula';
  checkOptions(caller, options, ['pathCount', 'seed', 'degrees', 'alpha', 'beta'], OPTION_ALIASES);
  const { pathCount = DEFAULT_PATH_COUNT, seed = DEFAULT_SEED, degrees = DEFAULT_DEGREES } = options;
  const { alpha = DEFAULT_ALPHA, beta = DEFAULT_BETA } = options;
  checkInteger(caller, 'pathCount', pathCount, MIN_PATH_COUNT, MAX_PATH_COUNT);
  if (pathCount % 2 !== 0) throw new InputError(`${caller}: pathCount must be even, got ${pathCount}`);
  checkInteger(caller, 'seed', seed);
  checkNumber(caller, 'degrees', degrees, 2);
  checkNumber(caller, 'alpha', alpha, 0, 1);
  checkNumber(caller, 'beta', beta, 0, 1);
  if (alpha + beta >= 1) throw new InputError(`${caller}: alpha + beta must be below 1, got ${alpha + beta}`);

  const scores = listScores(pathCount, degrees);
  const deviation = Math.sqrt(scores.reduce((sum, score) => sum + score * score, 0) / pathCount);
  const random = createRandom(seed);
  const positions = new Float64Array(pathCount / 2);
  const variances = new Float64Array(pathCount / 2).fill(1);
  const orders: Uint16Array[] = [];

  function simulateStep(): Uint16Array {
    for (let i = 0; i < positions.length; i++) {
      // The jitter breaks the ties that a finite table of shocks would leave after the first step.
      const draw = random.uniform() * pathCount;
      const rank = draw | 0;
      const shock = (Math.sqrt(variances[i]) * (scores[rank] + (draw - rank - 0.5) / pathCount)) / deviation;
      positions[i] += shock;
      variances[i] = 1 - alpha - beta + alpha * shock * shock + beta * variances[i];
    }
    return sortAntitheticPairs(positions);
  }

  return {
    pathCount,
    degrees,
    scores,
    getOrder(step) {
      checkInteger('getOrder', 'step', step, 1);
      while (orders.length < step) orders.push(simulateStep());
      return orders[step - 1];
    },
  };
}
