import { checkChoice, checkNoOptions, checkOptions, createRandom } from '@gold/internal';
import { checkModel } from '../check-model.ts';
import { readFeatures, readTraining, type Training } from '../features.ts';
import { standardise } from '../numerics/standardise.ts';
import { OPTION_ALIASES } from '../option-aliases.ts';
import { withLearner } from './learner.ts';
import { sumTrees, type Tree } from './tree.ts';
import { readTreeOptions, TREE_OPTIONS, type TreeOptions, type TreeSettings } from './tree-options.ts';

export interface ForestOptions extends TreeOptions {
  /** Whether each tree learns from its own draw of the rows, with replacement. Default: true. */
  bootstrap?: boolean;
}

export interface ForestModel {
  features: number;
  trees: Tree[];
}

export const FOREST_OPTIONS = [...TREE_OPTIONS, 'bootstrap'] as const;

export const FOREST_DEFAULTS: Omit<TreeSettings, 'seed'> = {
  trees: 100,
  maxDepth: Infinity,
  minLeafRows: 1,
  featureShare: 1,
  bins: 4096,
};

/** Trees whose leaves hold the mean outcome of their rows. */
export function growForest(caller: string, data: Training, options: ForestOptions, defaults = FOREST_DEFAULTS): Tree[] {
  const settings = readTreeOptions(caller, data, options, defaults);
  const { bootstrap = true } = options;
  checkChoice(caller, 'bootstrap', bootstrap, [true, false]);
  const { values, centre, scale } = standardise(data.y);
  const gradients = values.map((value) => -value);
  const counts = new Int32Array(data.rows);

  return withLearner(data, settings, { l1: 0, l2: 0, minGain: 0 }, (grow) =>
    Array.from({ length: settings.trees }, (_, index) => {
      const random = createRandom(settings.seed, index);
      counts.fill(bootstrap ? 0 : 1);
      if (bootstrap) for (let i = 0; i < data.rows; i++) counts[Math.floor(random.uniform() * data.rows)]++;
      const { tree } = grow(gradients, counts, random);
      for (let node = 0; node < tree.value.length; node++) {
        if (tree.feature[node] < 0) tree.value[node] = centre + scale * tree.value[node];
      }
      return tree;
    }),
  );
}

/**
 * A random forest for regression (Breiman 2001). The defaults are scikit-learn's: 100 trees of any depth, leaves of
 * one row or more, and every feature at every split; and 4,096 bins. Costs about trees × rows × features × log(rows).
 *
 * @param x rows × features
 * @example predictForest(fitForest(x, y, { seed: 7 }), x)
 */
export function fitForest(x: ArrayLike<number>, y: ArrayLike<number>, options: ForestOptions = {}): ForestModel {
  checkOptions('fitForest', options, FOREST_OPTIONS, OPTION_ALIASES);
  const data = readTraining('fitForest', x, y);
  return { features: data.features, trees: growForest('fitForest', data, options) };
}

/** The expected outcome of each row: the mean of the trees. */
export function predictForest(model: ForestModel, x: ArrayLike<number>): Float64Array {
  checkNoOptions('predictForest', arguments[2]);
  checkModel('predictForest', model, ['features', 'trees']);
  const { features, trees } = model;
  return sumTrees(trees, readFeatures('predictForest', x, features), 0).map((sum) => sum / trees.length);
}
