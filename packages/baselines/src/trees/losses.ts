import { mean, selectQuantile } from '@gold/internal';
import { groupByLeaf, type Tree } from './tree.ts';

/** A loss, in terms of the residuals: outcomes less predictions. */
export interface Loss {
  /** The best constant prediction. */
  base(outcomes: Float64Array): number;
  total(residuals: Float64Array): number;
  /** Writes the slope of each row's loss in its prediction. */
  gradients(residuals: Float64Array, gradients: Float64Array): void;
  /** Replaces the leaves' Newton steps, for a loss that has no curvature. */
  setLeaves?(tree: Tree, leaves: Int32Array, residuals: Float64Array): void;
}

export const squaredLoss: Loss = {
  base: mean,
  total: (residuals) => residuals.reduce((sum, residual) => sum + residual * residual, 0),
  gradients(residuals, gradients) {
    for (let row = 0; row < gradients.length; row++) gradients[row] = -residuals[row];
  },
};

/**
 * The tree's shape comes from the gradients; each leaf then gets the quantile of its residuals (Friedman 2001).
 * A residual within `roundingError` of zero counts as zero.
 */
export function createPinballLoss(level: number, roundingError: number): Loss {
  return {
    base: (outcomes) => selectQuantile(outcomes.slice(), level),
    total: (residuals) => residuals.reduce((sum, residual) => sum + (level - Number(residual < 0)) * residual, 0),
    gradients(residuals, gradients) {
      // Zero residuals, common with repeated outcomes, take the middle of the two slopes and so favour neither side.
      for (let row = 0; row < gradients.length; row++) {
        gradients[row] =
          (Number(residuals[row] < -roundingError) + Number(residuals[row] <= roundingError)) / 2 - level;
      }
    },
    setLeaves({ feature, value }, leaves, residuals) {
      const { starts, members } = groupByLeaf(leaves, value.length);
      const grouped = new Float64Array(members.length);
      for (let i = 0; i < members.length; i++) grouped[i] = residuals[members[i]];
      for (let node = 0; node < value.length; node++) {
        if (feature[node] < 0) value[node] = selectQuantile(grouped.subarray(starts[node], starts[node + 1]), level);
      }
    },
  };
}
