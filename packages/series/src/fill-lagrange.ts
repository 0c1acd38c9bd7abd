import { checkInteger, checkOptions, checkSameLength } from '@gold/internal';
import { asOf } from './as-of.ts';

/**
 * The values at `moments`, from a Lagrange polynomial through `side` observations before and after each.
 * Observed moments keep their value, and moments outside the observed range are NaN. Both lists must rise.
 *
 * This reads **later** observations, so it must not feed a forecast. `asOf` is the join that can.
 */
export function fillLagrange(
  times: ArrayLike<number>,
  values: ArrayLike<number>,
  moments: ArrayLike<number>,
  options: { side?: number } = {},
): Float64Array {
  checkOptions('fillLagrange', options, ['side']);
  const { side = 5 } = options;
  checkSameLength('fillLagrange', { times, values });
  checkInteger('fillLagrange', 'side', side, 1);
  return Float64Array.from(asOf(times, moments), (before, i) => {
    if (times[before] === moments[i]) return values[before];
    // Equal sides, because a lopsided polynomial swings wildly near the end of its points.
    const pointsPerSide = Math.min(side, before + 1, times.length - 1 - before);
    if (pointsPerSide === 0) return Number.NaN;
    let sum = 0;
    for (let j = before - pointsPerSide + 1; j <= before + pointsPerSide; j++) {
      let term = values[j];
      for (let k = before - pointsPerSide + 1; k <= before + pointsPerSide; k++) {
        if (k !== j) term *= (moments[i] - times[k]) / (times[j] - times[k]);
      }
      sum += term;
    }
    return sum;
  });
}
