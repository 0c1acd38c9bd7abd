import { checkInteger, checkNumber, DEFAULT_SEED, InputError } from '@gold/internal';
import type { Features } from '../features.ts';

/** What forests and boosting share. Each states its own defaults. */
export interface TreeOptions {
  /** How many trees, at most 100,000. */
  trees?: number;
  /** The most splits between the root and a leaf. */
  maxDepth?: number;
  /** The fewest rows in a leaf. A row that was drawn twice counts twice. */
  minLeafRows?: number;
  /** The fraction of the features that each split chooses from, drawn anew each time. */
  featureShare?: number;
  /** The most groups that a feature's values are put in, from 2 to 4,096. Splits fall between groups. */
  bins?: number;
  seed?: number;
}

export const TREE_OPTIONS = ['trees', 'maxDepth', 'minLeafRows', 'featureShare', 'bins', 'seed'] as const;

export type TreeSettings = Required<TreeOptions>;

const MAX_TREES = 100_000;
const MAX_BINS = 4096;
// Together these keep the learner within WebAssembly's memory.
const MAX_ROWS = 5_000_000;
const MAX_CELLS = 100_000_000;
const MAX_FEATURE_BINS = 4_000_000;

export function readTreeOptions(
  caller: string,
  { rows, features }: Features,
  options: TreeOptions,
  defaults: Omit<TreeSettings, 'seed'>,
): TreeSettings {
  const { trees = defaults.trees, maxDepth = defaults.maxDepth, minLeafRows = defaults.minLeafRows } = options;
  const { featureShare = defaults.featureShare, bins = defaults.bins, seed = DEFAULT_SEED } = options;
  checkInteger(caller, 'trees', trees, 1, MAX_TREES);
  if (maxDepth !== Infinity) checkInteger(caller, 'maxDepth', maxDepth, 1);
  checkInteger(caller, 'minLeafRows', minLeafRows, 1);
  checkNumber(caller, 'featureShare', featureShare, 0, 1);
  checkInteger(caller, 'bins', bins, 2, MAX_BINS);
  checkInteger(caller, 'seed', seed);

  const usedBins = Math.min(bins, rows);
  for (const [name, size, limit] of [
    ['rows', rows, MAX_ROWS],
    ['rows × features', rows * features, MAX_CELLS],
    ['features × bins', features * usedBins, MAX_FEATURE_BINS],
  ] as const) {
    if (size > limit) throw new InputError(`${caller}: ${name} is ${size}, but the limit is ${limit}`);
  }
  return { trees, maxDepth: Math.min(maxDepth, rows), minLeafRows, featureShare, bins: usedBins, seed };
}
