import { compareRounded, normalize } from '@gold/internal';
import type { Modes } from './batches.ts';
import { findCeemdanModes, findEemdModes, findEmdModes } from './methods.ts';
import type { NoiseBanks } from './noise-banks.ts';
import type { Plan } from './plan.ts';
import type { Settings } from './settings.ts';
import { findVmdModes } from './vmd.ts';

/** A signal as the sum of its intrinsic mode functions (IMFs) and a residue. */
export interface Decomposition {
  /** Fastest first. There are fewer than `maxImfs` when the signal runs out of oscillations. */
  imfs: Float64Array[];
  /** The signal less all the IMFs: its trend. */
  residue: Float64Array;
  /**
   * False if VMD reached `maxIterations`, or if under the `sd` or `sNumber` rule an IMF of any trial reached
   * `siftings`. The parts still add up to the signal.
   */
  converged: boolean;
}

export interface VmdDecomposition extends Decomposition {
  /** The centre of each IMF's band, in cycles a sample. */
  centreFrequencies: number[];
}

/** Makes neighbours in `values` equal where those in `signal` differ by rounding error, which must not add extrema. */
export function flattenPlateaus(signal: Float64Array, values: Float64Array): Float64Array {
  for (let i = 1, start = 0; i < signal.length; i++) {
    if (compareRounded(signal[i], signal[start]) === 0) values[i] = values[start];
    else start = i;
  }
  return values;
}

/** Multiplies the modes by `scale` in place, and adds the residue that they leave of `signal`. */
export function restoreUnits(signal: Float64Array, modes: Modes, scale: number): Decomposition {
  const residue = signal.slice();
  for (const imf of modes.imfs) {
    for (let i = 0; i < imf.length; i++) {
      imf[i] *= scale;
      residue[i] -= imf[i];
    }
  }
  return { ...modes, residue };
}

function* findModes(signal: Float64Array, settings: Settings, banks: NoiseBanks): Plan<Modes> {
  if (settings.method === 'vmd') return findVmdModes(signal, settings);
  if (settings.method === 'emd') return findEmdModes(signal, settings);
  return yield* (settings.method === 'eemd' ? findEemdModes : findCeemdanModes)(signal, settings, banks);
}

/** Decomposes a checked signal. Every method sees it without its unit and offset. */
export function* planDecomposition(signal: Float64Array, settings: Settings, banks: NoiseBanks): Plan<Decomposition> {
  const { values, scale } = normalize(signal);
  if (scale === 0 || signal.length <= 2) return { imfs: [], residue: signal.slice(), converged: true };
  return restoreUnits(signal, yield* findModes(flattenPlateaus(signal, values), settings, banks), scale);
}
