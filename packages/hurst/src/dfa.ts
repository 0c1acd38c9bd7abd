import { checkInteger } from '@gold/internal';
import { computeDetrendedVariances } from './detrend.ts';
import { fitMoments, type MomentFit, readOrders } from './moments.ts';
import { type InputOption, readPath } from './path.ts';
import { listWindows, readScales, type ScalesOption } from './scales.ts';

export interface MultifractalOptions extends InputOption, ScalesOption {
  /** The orders of the moments: at least two, increasing, from -20 to 20. Default -5, -4, ..., 5. */
  q?: ArrayLike<number>;
  /** The degree of the trend removed from each window, from 1 to 5. Default 1. */
  order?: number;
}

/** One fit for each q, over default windows that start at `firstWindow` samples for a linear trend. */
export function fitDfa(
  caller: string,
  signal: ArrayLike<number>,
  options: MultifractalOptions & { q: ArrayLike<number>; corrected?: boolean },
  firstWindow: number,
): MomentFit[] {
  const { order = 1 } = options;
  checkInteger(caller, 'order', order, 1, 5);
  const first = firstWindow + 2 * (order - 1);
  const { levels, ...units } = readPath(caller, signal, options, 4 * first);
  const orders = readOrders(caller, options.q, { positive: false });
  const sizes =
    options.scales !== undefined
      ? readScales(caller, options.scales, order + 2, levels.length)
      : listWindows(first, levels.length);
  const scratch = new Float64Array(Math.floor(levels.length / sizes[0]));
  return fitMoments(orders, sizes, units, (size) => {
    const variances = computeDetrendedVariances(levels, size, order, scratch);
    if (options.corrected) {
      // For independent steps the mean variance is in proportion to size - (order + 1)² / size.
      const factor = 1 / (1 - ((order + 1) * (order + 1)) / (size * size));
      for (let i = 0; i < variances.length; i++) variances[i] *= factor;
    }
    return variances;
  });
}
