import { checkFinite, checkNumber, InputError } from '@gold/internal';
import { computeJackknifeMean, type Jackknifed } from './jackknife.ts';
import type { PathUnits } from './path.ts';
import { fitScaling, type ScalingFit } from './scaling-fit.ts';

/** The fit of one moment. Its `exponent` is H(q). */
export interface MomentFit extends ScalingFit {
  q: number;
}

const MAX_ORDER = 20;

/** Checks the orders q of the moments. */
export function readOrders(caller: string, orders: ArrayLike<number>, { positive }: { positive: boolean }): number[] {
  checkFinite(caller, 'q', orders);
  return Array.from(orders, (q, i) => {
    checkNumber(caller, 'q', q, -MAX_ORDER, MAX_ORDER);
    if (positive && q <= 0) throw new InputError(`${caller}: q must be positive, got ${q}; multifractalDfa takes any`);
    if (i > 0 && q <= orders[i - 1])
      throw new InputError(`${caller}: q must be strictly increasing, but ${q} follows ${orders[i - 1]}`);
    return q;
  });
}

/** `value ** (q / 2)`. Whole orders are multiplied out, which is many times faster. */
function computeHalfPower(value: number, q: number): number {
  if (!Number.isInteger(q)) return Math.exp((q / 2) * Math.log(value));
  const order = Math.abs(q);
  let power = order & 1 ? Math.sqrt(value) : 1;
  for (let i = 1; i < order; i += 2) power *= value;
  return q < 0 ? 1 / power : power;
}

/**
 * The log of the power mean of order q (for 0, the geometric mean) of the square roots of `squares`. For q ≤ 0, flat
 * blocks are left out, since one would decide the result.
 */
function computeLogPowerMean(squares: Float64Array, q: number, { roundingError, blockCount }: PathUnits): Jackknifed {
  let terms = squares;
  if (q !== 2) {
    terms = new Float64Array(squares.length);
    for (let i = 0; i < terms.length; i++) {
      if (q <= 0 && squares[i] < roundingError * roundingError) terms[i] = Number.NaN;
      else terms[i] = q === 0 ? Math.log(squares[i]) / 2 : computeHalfPower(squares[i], q);
    }
  }
  const means = computeJackknifeMean(terms, blockCount);
  if (q !== 0) for (let i = 0; i < means.length; i++) means[i] = Math.log(means[i]) / q;
  return means;
}

/** Fits each moment of the local fluctuations, whose squares `computeSquares` gives in time order. */
export function fitMoments(
  orders: number[],
  scales: number[],
  units: PathUnits,
  computeSquares: (scale: number) => Float64Array,
): MomentFit[] {
  const logs: Jackknifed[][] = orders.map(() => []);
  for (const scale of scales) {
    const squares = computeSquares(scale);
    for (const [i, q] of orders.entries()) logs[i].push(computeLogPowerMean(squares, q, units));
  }
  return orders.map((q, i) => ({ q, ...fitScaling(scales, logs[i], units) }));
}
