import { readSignal } from '@gold/internal';
import { runDecomposer, splitDecomposer, type WithDecomposer } from './custom-decomposer.ts';
import { type Decomposition, planDecomposition, type VmdDecomposition } from './decomposition.ts';
import { createNoiseBanks } from './noise-banks.ts';
import { checkOptionNames } from './option-names.ts';
import { runPlan } from './plan.ts';
import {
  type DecomposeOptions,
  type EmdOptions,
  type EnsembleOptions,
  MAX_LENGTH,
  readSettings,
  type VmdOptions,
} from './settings.ts';

/** Decomposes in this thread, on behalf of the public function `caller`. */
export function decomposeAs(
  caller: string,
  signal: ArrayLike<number>,
  options: WithDecomposer<DecomposeOptions>,
): Decomposition {
  const values = readSignal(caller, 'signal', signal, 1, MAX_LENGTH);
  const { decomposer, builtIn } = splitDecomposer(options);
  const settings = readSettings(caller, values.length, builtIn);
  if (decomposer) return runDecomposer(caller, decomposer, values, settings.maxImfs);
  return runPlan(planDecomposition(values, settings, createNoiseBanks(values.length, settings)));
}

/**
 * Decomposes a signal by the method named in `options`. Every value depends on the whole signal, later samples
 * included, so none may feed a forecast: use `decomposeCausal` for that.
 */
export function decompose(signal: ArrayLike<number>, options: DecomposeOptions = {}): Decomposition {
  checkOptionNames('decompose', options);
  return decomposeAs('decompose', signal, options);
}

/**
 * Empirical mode decomposition (Huang et al. 1998): takes out the fastest oscillation by repeatedly subtracting the
 * mean of the cubic-spline envelopes, then the next, until a trend is left. Time grows as length × IMFs × siftings.
 *
 * @example
 * const { imfs, residue } = emd(signal, { maxImfs: 2 });
 */
export function emd(signal: ArrayLike<number>, options: EmdOptions = {}): Decomposition {
  checkOptionNames('emd', options);
  return decomposeAs('emd', signal, { ...options, method: 'emd' });
}

/**
 * Ensemble EMD (Wu and Huang 2009): the mean EMD of noisy copies, which keeps each time scale in one IMF. It takes
 * `trials` times as long as {@link emd}, and its memory does not grow with them.
 *
 * @example
 * const { imfs, residue } = eemd(signal, { trials: 100, noise: 0.2, seed: 7 });
 */
export function eemd(signal: ArrayLike<number>, options: EnsembleOptions = {}): Decomposition {
  checkOptionNames('eemd', options);
  return decomposeAs('eemd', signal, { ...options, method: 'eemd' });
}

/**
 * Complete ensemble EMD with adaptive noise (Torres et al. 2011): averages one IMF at a time, adding to each residue
 * the matching IMF of the noise, scaled to `noise` times the residue's standard deviation. Holds length × trials
 * numbers in memory.
 */
export function ceemdan(signal: ArrayLike<number>, options: EnsembleOptions = {}): Decomposition {
  checkOptionNames('ceemdan', options);
  return decomposeAs('ceemdan', signal, { ...options, method: 'ceemdan' });
}

/**
 * Improved CEEMDAN (Colominas et al. 2014), which has fewer spurious early modes than {@link ceemdan} at the same
 * cost.
 */
export function iceemdan(signal: ArrayLike<number>, options: EnsembleOptions = {}): Decomposition {
  checkOptionNames('iceemdan', options);
  return decomposeAs('iceemdan', signal, { ...options, method: 'iceemdan' });
}

/**
 * Variational mode decomposition (Dragomiretskiy and Zosso 2014): up to `maxImfs` narrow bands, whose centres are
 * fitted together. It separates close tones that sifting cannot. The residue holds the trend, and whatever lies
 * outside the bands.
 *
 * @example
 * const { imfs, centreFrequencies, converged } = vmd(signal, { maxImfs: 3, alpha: 2000 });
 */
export function vmd(signal: ArrayLike<number>, options: VmdOptions = {}): VmdDecomposition {
  checkOptionNames('vmd', options);
  return { centreFrequencies: [], ...decomposeAs('vmd', signal, { ...options, method: 'vmd' }) };
}
