import { checkInteger, checkNumber } from '@gold/internal';
import type { Features } from '../features.ts';
import { readTreeOptions, TREE_OPTIONS, type TreeOptions } from './tree-options.ts';

export interface BoostingOptions extends TreeOptions {
  /** The fraction of each tree's output that is kept. */
  learningRate?: number;
  /** The penalty on the leaves' absolute outputs: XGBoost's `alpha`. Default: 0. */
  l1?: number;
  /** The penalty on the leaves' squared outputs: XGBoost's `lambda`. Default: 1. */
  l2?: number;
  /** What a split must gain, in summed squared error: XGBoost's `gamma`. Default: 0. */
  minGain?: number;
  /** The probability that a row is used for a tree. Default: 1. */
  rowShare?: number;
  /** The fraction of the last rows, up to 0.9, that is held out. The trees up to its least loss are kept. */
  validation?: number;
  /** Boosting stops after this many trees without a new least loss on the held-out rows. Default: 20. */
  patience?: number;
}

export const BOOSTING_OPTIONS = [
  ...TREE_OPTIONS,
  'learningRate',
  'l1',
  'l2',
  'minGain',
  'rowShare',
  'validation',
  'patience',
] as const;

export type BoostingSettings = Required<BoostingOptions>;
export type BoostingDefaults = Omit<BoostingSettings, 'seed' | 'l1' | 'l2' | 'minGain' | 'rowShare' | 'patience'>;

export function readBoostingOptions(
  caller: string,
  table: Features,
  options: BoostingOptions,
  defaults: BoostingDefaults,
): BoostingSettings {
  const { learningRate = defaults.learningRate, validation = defaults.validation } = options;
  const { l1 = 0, l2 = 1, minGain = 0, rowShare = 1, patience = 20 } = options;
  for (const [name, value] of Object.entries({ learningRate, rowShare })) checkNumber(caller, name, value, 1e-6, 1);
  for (const [name, value] of Object.entries({ l1, l2, minGain })) checkNumber(caller, name, value, 0);
  checkNumber(caller, 'validation', validation, 0, 0.9);
  checkInteger(caller, 'patience', patience, 1);
  const shared = readTreeOptions(caller, table, options, defaults);
  return { ...shared, learningRate, l1, l2, minGain, rowShare, validation, patience };
}
