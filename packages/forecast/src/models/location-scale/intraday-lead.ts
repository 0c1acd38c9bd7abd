import { runningMean } from '@gold/internal';
import { clipFeature } from '../../pipeline/feature-table.ts';

const REGRESSION_RATE = 1 / 250;
/** Two measures of one move that differ by more deviations than this show a wrong bar. */
const MAX_DIFFERENCE = 4;
/** The weight of the direct measure before any evidence, and the number of rows that this counts for. */
const PRIOR = { weight: 0.5, count: 10 };

/**
 * Combines two measures of the lead's move. The direct one runs from the lead's bar at the target's own close. The other
 * is the gap between the markets less a running premium, and also holds the exchange rate's move and the premium's
 * return to its mean. The weight is a running regression on the returns that followed.
 */
export function blendLeadMoves(
  gapMoves: Float64Array,
  directMoves: Float64Array,
  levels: Float64Array,
  volatility: Float64Array,
): Float64Array {
  const [updateSquare, updateProduct] = [runningMean(REGRESSION_RATE), runningMean(REGRESSION_RATE)];
  const getDifference = (t: number): number => {
    const difference = (directMoves[t] - gapMoves[t]) / volatility[t];
    return Math.abs(difference) < MAX_DIFFERENCE ? difference : 0;
  };
  let [weight, count] = [PRIOR.weight, 0];
  return gapMoves.map((move, t) => {
    const x = getDifference(t - 1);
    if (x !== 0) {
      const y = clipFeature((levels[t] - levels[t - 1] - gapMoves[t - 1]) / volatility[t - 1]);
      const slope = Math.max(0, Math.min(1, updateProduct(x * y) / updateSquare(x * x)));
      weight = (++count * slope + PRIOR.count * PRIOR.weight) / (count + PRIOR.count);
    }
    return move + weight * getDifference(t) * volatility[t];
  });
}
