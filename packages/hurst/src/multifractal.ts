import { checkFinite, checkOptions } from '@gold/internal';
import { fitDfa, type MultifractalOptions } from './dfa.ts';
import type { MomentFit } from './moments.ts';
import { OPTION_ALIASES } from './option-aliases.ts';

/** The fit of one moment, with its point of the singularity spectrum. */
export interface SpectrumPoint extends MomentFit {
  /** The mass exponent, q H(q) - 1. */
  tau: number;
  /** The singularity strength: the slope of `tau` between the neighbouring q. */
  alpha: number;
  /** The dimension f(alpha) = q alpha - tau. */
  dimension: number;
}

export interface Multifractal {
  /** One for each q. */
  fits: SpectrumPoint[];
  /** The range of `alpha`. It tends to 0 for a simple fractal, but is seldom 0 in a finite sample. */
  width: number;
}

const DEFAULT_ORDERS = [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5];

/** Shorter windows can be almost straight at random, and would decide the negative moments. */
const FIRST_WINDOW = 16;

/**
 * Multifractal DFA (Kantelhardt et al. 2002): the scaling of small (q < 0) and large (q > 0) fluctuations. For
 * q = 2 it is DFA. Costs one pass over the signal for each window length, whatever the number of q.
 *
 * @example
 * const { fits, width } = multifractalDfa(returns, { input: 'increments' });
 */
export function multifractalDfa(signal: ArrayLike<number>, options: MultifractalOptions): Multifractal {
  checkOptions('multifractalDfa', options, ['input', 'scales', 'q', 'order'], OPTION_ALIASES);
  const { q = DEFAULT_ORDERS } = options ?? {};
  checkFinite('multifractalDfa', 'q', q, 2);
  const moments = fitDfa('multifractalDfa', signal, { ...options, q }, FIRST_WINDOW);
  const taus = moments.map((fit) => fit.q * fit.exponent - 1);
  const fits = moments.map((fit, i) => {
    const [before, after] = [Math.max(i - 1, 0), Math.min(i + 1, q.length - 1)];
    const alpha = (taus[after] - taus[before]) / (q[after] - q[before]);
    return { ...fit, tau: taus[i], alpha, dimension: fit.q * alpha - taus[i] };
  });
  const alphas = fits.map((fit) => fit.alpha);
  return { fits, width: Math.max(...alphas) - Math.min(...alphas) };
}
