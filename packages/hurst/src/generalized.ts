import { checkOptions } from '@gold/internal';
import { fitMoments, type MomentFit, readOrders } from './moments.ts';
import { OPTION_ALIASES } from './option-aliases.ts';
import { type InputOption, readPath } from './path.ts';
import { listLags, readScales, type ScalesOption } from './scales.ts';

export interface GeneralizedOptions extends InputOption, ScalesOption {
  /** The orders of the moments: increasing, above 0 and at most 20. Default [1, 2, 3]. */
  q?: ArrayLike<number>;
}

export function fitGeneralized(caller: string, signal: ArrayLike<number>, options: GeneralizedOptions): MomentFit[] {
  const { levels, ...units } = readPath(caller, signal, options, 16);
  const { q = [1, 2, 3] } = options;
  const orders = readOrders(caller, q, { positive: true });
  const lags =
    options.scales !== undefined
      ? readScales(caller, options.scales, 1, levels.length)
      : listLags(1, 19, levels.length);
  const scratch = new Float64Array(levels.length);
  return fitMoments(orders, lags, units, (lag) => {
    const squares = scratch.subarray(lag);
    for (let t = 0; t < squares.length; t++) {
      const difference = levels[t + lag] - levels[t];
      squares[t] = difference * difference;
    }
    return squares;
  });
}

/**
 * The generalised Hurst exponents H(q), from mean(|x[t + k] - x[t]| ** q) ∝ k ** (q H(q)) with the drift removed,
 * over the lags 1 to 19. They are all equal for a simple fractal, and fall with q for a multifractal.
 *
 * @example
 * const [first, second] = generalizedHurst(logPrices, { input: 'levels', q: [1, 2] });
 */
export function generalizedHurst(signal: ArrayLike<number>, options: GeneralizedOptions): MomentFit[] {
  checkOptions('generalizedHurst', options, ['input', 'scales', 'q'], OPTION_ALIASES);
  return fitGeneralized('generalizedHurst', signal, options);
}
