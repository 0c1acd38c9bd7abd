import { checkLevels, checkNoOptions, checkOptions, DEFAULT_LEVELS, extent, ROUNDING_ERROR } from '@gold/internal';
import { checkModel } from '../check-model.ts';
import { checkSpread } from '../check-spread.ts';
import { readFeatures, readTraining } from '../features.ts';
import { mergeLevels } from '../numerics/merge-levels.ts';
import { OPTION_ALIASES } from '../option-aliases.ts';
import { type Ensemble, fitEnsembles } from './boost.ts';
import {
  BOOSTING_OPTIONS,
  type BoostingDefaults,
  type BoostingOptions,
  readBoostingOptions,
} from './boosting-options.ts';
import { createPinballLoss, squaredLoss } from './losses.ts';
import { sumTrees } from './tree.ts';

export interface BoostingModel extends Ensemble {
  features: number;
}

export interface QuantileBoostingOptions extends BoostingOptions {
  levels?: readonly number[];
}

export interface QuantileBoostingModel {
  features: number;
  /** One for each level. */
  ensembles: Ensemble[];
}

const DEFAULTS: BoostingDefaults = {
  trees: 100,
  learningRate: 0.3,
  maxDepth: 6,
  minLeafRows: 1,
  featureShare: 1,
  bins: 256,
  validation: 0,
};

/** With deep trees and no stopping, the quantiles overfit the training outcomes and cover too few new ones. */
const QUANTILE_DEFAULTS: BoostingDefaults = {
  ...DEFAULTS,
  trees: 300,
  learningRate: 0.1,
  maxDepth: 3,
  minLeafRows: 30,
  validation: 0.2,
};

/**
 * Gradient-boosted trees on the squared error, with the regularised second-order steps of XGBoost (Chen and Guestrin
 * 2016), and its defaults: 100 trees of depth 6, a learning rate of 0.3, 256 bins, leaves of one row or more, every
 * feature, and no rows held out. On noisy outcomes such as returns, set `validation`.
 *
 * @param x rows × features
 * @example predictBoosting(fitBoosting(x, y, { validation: 0.2 }), x)
 */
export function fitBoosting(x: ArrayLike<number>, y: ArrayLike<number>, options: BoostingOptions = {}): BoostingModel {
  checkOptions('fitBoosting', options, BOOSTING_OPTIONS, OPTION_ALIASES);
  const data = readTraining('fitBoosting', x, y);
  checkSpread('fitBoosting', 'y', data.y);
  const [ensemble] = fitEnsembles(data, [squaredLoss], readBoostingOptions('fitBoosting', data, options, DEFAULTS));
  return { features: data.features, ...ensemble };
}

/** The expected outcome of each row. */
export function predictBoosting(model: BoostingModel, x: ArrayLike<number>): Float64Array {
  checkNoOptions('predictBoosting', arguments[2]);
  checkModel('predictBoosting', model, ['features', 'base', 'trees']);
  const { features, base, trees } = model;
  return sumTrees(trees, readFeatures('predictBoosting', x, features), base);
}

/**
 * Gradient-boosted trees on the pinball loss, one ensemble for each level. By default: up to 300 trees of depth 3, a
 * learning rate of 0.1, leaves of 30 rows or more, and the last fifth of the rows held out for early stopping. The
 * penalties act on the choice of splits only, since a leaf's output is a quantile.
 *
 * @param x rows × features
 * @example predictQuantileBoosting(fitQuantileBoosting(x, y, { levels: [0.1, 0.9] }), x)
 */
export function fitQuantileBoosting(
  x: ArrayLike<number>,
  y: ArrayLike<number>,
  options: QuantileBoostingOptions = {},
): QuantileBoostingModel {
  checkOptions('fitQuantileBoosting', options, [...BOOSTING_OPTIONS, 'levels'], OPTION_ALIASES);
  const { levels = DEFAULT_LEVELS } = options;
  const data = readTraining('fitQuantileBoosting', x, y);
  checkLevels('fitQuantileBoosting', 'levels', levels);
  const settings = readBoostingOptions('fitQuantileBoosting', data, options, QUANTILE_DEFAULTS);
  const { min, max } = extent(data.y);
  const losses = Array.from(levels, (level) => createPinballLoss(level, ROUNDING_ERROR * Math.max(-min, max)));
  return { features: data.features, ensembles: fitEnsembles(data, losses, settings) };
}

/** Quantiles, rows × levels. Each row is sorted, so that they never cross. */
export function predictQuantileBoosting(model: QuantileBoostingModel, x: ArrayLike<number>): Float64Array {
  checkNoOptions('predictQuantileBoosting', arguments[2]);
  checkModel('predictQuantileBoosting', model, ['features', 'ensembles']);
  const table = readFeatures('predictQuantileBoosting', x, model.features);
  return mergeLevels(model.ensembles.map(({ base, trees }) => sumTrees(trees, table, base)));
}
