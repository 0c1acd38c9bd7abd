import { checkChoice, checkInteger, checkNumber, checkOptions, InputError } from '@gold/internal';
import { studentQuantile } from '@gold/internal/distributions';
import { OPTION_ALIASES } from '../option-aliases.ts';
import { type Copula, createCopula } from './copula.ts';
import { fillSteps, readStepForecast, type StepOptions } from './interpolate-quantiles.ts';
import { addLowestPaths, countPaths, createPathSet } from './path-set.ts';

/** One step takes at most this many of the copula's, which bounds the cost of a very large variance. */
const MAX_COPULA_STEPS = 10;

export interface PathOptions extends StepOptions {
  /** Default: `createCopula()`. */
  copula?: Copula;
}

/** Equally likely paths of a cumulative change. Steps are counted from 1. */
export interface Paths {
  pathCount: number;
  stepCount: number;
  /** Each path's value at a step. */
  getValues(step: number): Float64Array;
  /** The share of paths that are at or above (`up`), or at or below (`down`), `threshold` at any step up to `lastStep`. */
  computeTouchProbability(threshold: number, direction: 'up' | 'down', lastStep?: number): number;
}

/** For each rank, the pair of neighbouring quantiles that gives its value, and its position relative to them. */
interface RankTable {
  levels: string;
  segments: Uint16Array;
  weights: Float64Array;
}

const rankTables = new WeakMap<Copula, RankTable>();

/** The interpolation of `quantileDistribution`, computed once for each rank. */
function getRankTable(copula: Copula, levels: readonly number[]): RankTable {
  const cached = rankTables.get(copula);
  if (cached?.levels === levels.join()) return cached;
  const { scores, degrees, pathCount } = copula;
  const knots = Array.from(levels, (level) => studentQuantile(level, degrees));
  const table = { levels: levels.join(), segments: new Uint16Array(pathCount), weights: new Float64Array(pathCount) };
  for (let rank = 0, k = 0; rank < pathCount; rank++) {
    while (k < knots.length - 2 && knots[k + 1] <= scores[rank]) k++;
    table.segments[rank] = k;
    table.weights[rank] = (scores[rank] - knots[k]) / (knots[k + 1] - knots[k]);
  }
  rankTables.set(copula, table);
  return table;
}

/** A step with several times the variance of its neighbours, such as a closure, spans as many of the copula's steps. */
function listCopulaSteps(variances: ArrayLike<number>): Int32Array {
  const steps = new Int32Array(variances.length);
  for (let i = 0, total = 0; i < steps.length; i++) {
    const first = Math.max(0, i - 2);
    const a = variances[first];
    const b = variances[first + 1] ?? a;
    const median = Math.max(Math.min(a, b), Math.min(Math.max(a, b), variances[first + 2] ?? b));
    total += Math.max(1, Math.min(MAX_COPULA_STEPS, Math.round(variances[i] / median)));
    steps[i] = total;
  }
  return steps;
}

/**
 * Joins the quantile forecasts of several horizons into paths. At each horizon the paths have exactly the distribution
 * that `quantileDistribution` gives, between horizons that of `interpolateQuantiles`, and the copula decides which path
 * has which rank. Values are computed on request, so a touch probability takes microseconds for each step.
 *
 * @param quantiles horizons × levels, of the change from now, such as the log return
 * @example createPaths([-0.07, 0, 0.08], { levels: [0.05, 0.5, 0.95], horizons: [20] }).computeTouchProbability(0.05, 'up')
 */
export function createPaths(quantiles: ArrayLike<number>, options: PathOptions): Paths {
  checkOptions('createPaths', options, ['levels', 'horizons', 'variances', 'copula'], OPTION_ALIASES);
  const forecast = readStepForecast('createPaths', quantiles, options);
  const { copula = createCopula() } = options;
  if (typeof copula?.getOrder !== 'function') throw new InputError('createPaths: copula must come from createCopula');
  const { pathCount } = copula;
  const [stepCount, width] = [forecast.variances.length, forecast.levels.length];
  const stepQuantiles = fillSteps(forecast);
  const copulaSteps = listCopulaSteps(forecast.variances);
  const { segments, weights } = getRankTable(copula, forecast.levels);

  function computeValue(step: number, rank: number): number {
    const index = (step - 1) * width + segments[rank];
    return stepQuantiles[index] + weights[rank] * (stepQuantiles[index + 1] - stepQuantiles[index]);
  }

  /** The number of paths at or beyond `threshold`, by bisection over the ranks. */
  function countBeyond(step: number, threshold: number, isUp: boolean): number {
    let low = 0;
    for (let high = pathCount; low < high;) {
      const middle = (low + high) >> 1;
      if (isUp ? computeValue(step, pathCount - 1 - middle) >= threshold : computeValue(step, middle) <= threshold)
        low = middle + 1;
      else high = middle;
    }
    return low;
  }

  return {
    pathCount,
    stepCount,
    getValues(step) {
      checkInteger('getValues', 'step', step, 1, stepCount);
      const order = copula.getOrder(copulaSteps[step - 1]);
      const values = new Float64Array(pathCount);
      for (let rank = 0; rank < pathCount; rank++) values[order[rank]] = computeValue(step, rank);
      return values;
    },
    computeTouchProbability(threshold, direction, lastStep = stepCount) {
      const caller = 'computeTouchProbability';
      checkNumber(caller, 'threshold', threshold);
      checkChoice(caller, 'direction', direction, ['up', 'down']);
      checkInteger(caller, 'lastStep', lastStep, 1, stepCount);
      const touched = createPathSet(pathCount);
      // The highest paths are the antithetic partners of the lowest, so their union has the same size.
      for (let step = 1; step <= lastStep; step++)
        addLowestPaths(
          touched,
          copula.getOrder(copulaSteps[step - 1]),
          countBeyond(step, threshold, direction === 'up'),
        );
      return countPaths(touched) / pathCount;
    },
  };
}
