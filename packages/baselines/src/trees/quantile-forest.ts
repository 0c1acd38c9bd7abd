import { checkLevels, checkOptions, DEFAULT_LEVELS } from '@gold/internal';
import { checkModel } from '../check-model.ts';
import { readFeatures, readTraining } from '../features.ts';
import { OPTION_ALIASES } from '../option-aliases.ts';
import { FOREST_DEFAULTS, FOREST_OPTIONS, type ForestModel, type ForestOptions, growForest } from './forest.ts';
import { toIntegers } from './learner.ts';
import { findLeaf, groupByLeaf, type Tree } from './tree.ts';

/** The training rows in node `i` are `members[starts[i]..starts[i + 1])`, as indices into the model's `outcomes`. */
export interface QuantileTree extends Tree {
  starts: number[];
  members: number[];
}

/** `predictForest` takes it too, and gives the mean. */
export interface QuantileForestModel extends ForestModel {
  trees: QuantileTree[];
  /** The training outcomes, sorted. */
  outcomes: number[];
}

/** Leaves of a few rows would make the intervals far too narrow. */
const DEFAULTS = { ...FOREST_DEFAULTS, minLeafRows: 20, featureShare: 0.5 };
/** Weights are also summed in blocks of 2 to this power, so that the search for a level can skip most outcomes. */
const BLOCK_BITS = 6;
/** A cumulative weight that reaches a level but for rounding has reached it. */
const ROUNDING = 1e-12;

/**
 * A quantile regression forest (Meinshausen 2006): a random forest that remembers which training rows fall in each
 * leaf. The defaults are those of `fitForest`, but with leaves of 20 rows or more and half the features at each split.
 *
 * @param x rows × features
 * @example predictQuantileForest(fitQuantileForest(x, y), x, { levels: [0.1, 0.9] })
 */
export function fitQuantileForest(
  x: ArrayLike<number>,
  y: ArrayLike<number>,
  options: ForestOptions = {},
): QuantileForestModel {
  checkOptions('fitQuantileForest', options, FOREST_OPTIONS, OPTION_ALIASES);
  const data = readTraining('fitQuantileForest', x, y);
  const grown = growForest('fitQuantileForest', data, options, DEFAULTS);
  const order = Array.from(data.y.keys()).sort((a, b) => data.y[a] - data.y[b]);
  const leaves = new Int32Array(data.rows);
  const trees = grown.map((tree) => {
    for (let rank = 0; rank < data.rows; rank++) leaves[rank] = findLeaf(tree, data, order[rank]);
    const { starts, members } = groupByLeaf(leaves, tree.value.length);
    return { ...tree, starts: toIntegers(starts), members: toIntegers(members) };
  });
  return { features: data.features, trees, outcomes: order.map((row) => data.y[row]) };
}

/**
 * Quantiles, rows × levels. Each tree divides one vote among the training rows in the row's leaf, and a quantile is the
 * least outcome at which the votes reach its level. So they never cross, and never leave the range of the outcomes.
 */
export function predictQuantileForest(
  model: QuantileForestModel,
  x: ArrayLike<number>,
  options: { levels?: readonly number[] } = {},
): Float64Array {
  checkOptions('predictQuantileForest', options, ['levels'], OPTION_ALIASES);
  checkModel('predictQuantileForest', model, ['features', 'trees', 'outcomes']);
  const { features, trees, outcomes } = model;
  const { levels = DEFAULT_LEVELS } = options;
  const table = readFeatures('predictQuantileForest', x, features);
  checkLevels('predictQuantileForest', 'levels', levels);
  const quantiles = new Float64Array(table.rows * levels.length);
  const votes = new Float64Array(outcomes.length);
  const blocks = new Float64Array(((outcomes.length - 1) >> BLOCK_BITS) + 1);

  for (let row = 0; row < table.rows; row++) {
    for (const tree of trees) {
      const leaf = findLeaf(tree, table, row);
      const { starts, members } = tree;
      const vote = 1 / (starts[leaf + 1] - starts[leaf]);
      for (let i = starts[leaf]; i < starts[leaf + 1]; i++) {
        votes[members[i]] += vote;
        blocks[members[i] >> BLOCK_BITS] += vote;
      }
    }
    for (let k = 0; k < levels.length; k++) {
      quantiles[row * levels.length + k] = outcomes[findRank(votes, blocks, levels[k] * trees.length * (1 - ROUNDING))];
    }
    for (let block = 0; block < blocks.length; block++) {
      if (blocks[block] > 0) votes.fill(0, block << BLOCK_BITS, (block + 1) << BLOCK_BITS);
    }
    blocks.fill(0);
  }
  return quantiles;
}

/** The first index at which the running sum of `votes` reaches `target`. */
function findRank(votes: Float64Array, blocks: Float64Array, target: number): number {
  let sum = 0;
  let block = 0;
  while (block < blocks.length - 1 && sum + blocks[block] < target) sum += blocks[block++];
  let rank = block << BLOCK_BITS;
  while (rank < votes.length - 1 && sum + votes[rank] < target) sum += votes[rank++];
  return rank;
}
