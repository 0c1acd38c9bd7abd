import { type Estimate, estimateArma, type Partials, type Regression } from './estimate.ts';

/** The least and the greatest of each order to be tried. */
export type Orders = Record<'p' | 'q', { min: number; max: number }>;

/**
 * Equal partial autocorrelations on both sides cancel, so each of these starts is white noise. A mixed model often has
 * several maxima, where its roots nearly cancel, and they lead to different ones.
 */
const CANCELLING = [[], [0.9], [-0.9]];

/** Fits every order in the ranges. Each also starts from the fits just below it, so it is never worse than they are. */
export function searchOrders(regression: Regression, orders: Orders, maxIterations: number): Estimate[] {
  const fits: Estimate[] = [];
  for (let p = orders.p.min; p <= orders.p.max; p++) {
    for (let q = orders.q.min; q <= orders.q.max; q++) {
      const padOrder = ({ ar, ma }: Partials): Partials => ({
        ar: Array.from({ length: p }, (_, i) => ar[i] ?? 0),
        ma: Array.from({ length: q }, (_, i) => ma[i] ?? 0),
      });
      const below = fits.filter(({ ar, ma }) => ma.length <= q && ar.length + ma.length === p + q - 1);
      const whiteNoiseStarts = (p > 0 && q > 0 ? CANCELLING : [[]]).map((partials) => ({
        ar: partials,
        ma: partials,
      }));
      fits.push(
        estimateArma(
          regression,
          [...below.map(({ partials }) => partials), ...whiteNoiseStarts].map(padOrder),
          maxIterations,
        ),
      );
    }
  }
  return fits;
}
