import { createRandom, type Random } from '@gold/internal';
import type { Training } from '../features.ts';
import type { BoostingSettings } from './boosting-options.ts';
import { type Grow, withLearner } from './learner.ts';
import type { Loss } from './losses.ts';
import { findLeaf, type Tree } from './tree.ts';

/** Predicts `base` plus the outputs of its trees. */
export interface Ensemble {
  base: number;
  trees: Tree[];
}

/** Marks each row as used with the probability `fraction`, and at least one. */
function drawRows(counts: Int32Array, fraction: number, random: Random): void {
  for (let row = 0; row < counts.length; row++) counts[row] = Number(random.uniform() < fraction);
  if (!counts.includes(1)) counts[random.integer(counts.length)] = 1;
}

/** `leaves` avoids the tree traversal for the rows that it was grown on. */
function subtractTree(residuals: Float64Array, tree: Tree, leaves: Int32Array, data: Training): void {
  const values = new Float64Array(tree.value);
  for (let row = 0; row < leaves.length; row++) {
    const leaf = leaves[row];
    residuals[row] -= values[leaf >= 0 ? leaf : findLeaf(tree, data, row)];
  }
  for (let row = leaves.length; row < residuals.length; row++) residuals[row] -= values[findLeaf(tree, data, row)];
}

/** Fits on the first `trainingRowCount` rows, and stops by the loss on the others, if there are any. */
function fitEnsemble(
  data: Training,
  trainingRowCount: number,
  loss: Loss,
  settings: BoostingSettings,
  grow: Grow,
): Ensemble {
  const base = loss.base(data.y.subarray(0, trainingRowCount));
  const residuals = data.y.map((outcome) => outcome - base);
  const heldOut = residuals.subarray(trainingRowCount);
  const gradients = new Float64Array(trainingRowCount);
  const counts = new Int32Array(trainingRowCount).fill(1);
  const trees: Tree[] = [];
  let best = { count: 0, loss: loss.total(heldOut) };

  while (trees.length < settings.trees && trees.length - best.count < settings.patience) {
    const random = createRandom(settings.seed, trees.length);
    if (settings.rowShare < 1) drawRows(counts, settings.rowShare, random);
    loss.gradients(residuals, gradients);
    const { tree, leaves } = grow(gradients, counts, random);
    loss.setLeaves?.(tree, leaves, residuals);
    const { feature, value } = tree;
    for (let node = 0; node < value.length; node++) if (feature[node] < 0) value[node] *= settings.learningRate;
    subtractTree(residuals, tree, leaves, data);
    trees.push(tree);
    const heldOutLoss = loss.total(heldOut);
    if (heldOut.length === 0 || heldOutLoss < best.loss) best = { count: trees.length, loss: heldOutLoss };
  }
  return { base, trees: trees.slice(0, best.count) };
}

/** One ensemble for each loss, all on the same bins. The held-out rows take no part in the binning either. */
export function fitEnsembles(data: Training, losses: Loss[], settings: BoostingSettings): Ensemble[] {
  const trainingRowCount = data.rows - Math.floor(settings.validation * data.rows);
  return withLearner({ ...data, rows: trainingRowCount }, settings, settings, (grow) =>
    losses.map((loss) => fitEnsemble(data, trainingRowCount, loss, settings, grow)),
  );
}
