// Variational mode decomposition. The signal is mirrored at its ends and every filter is real, so the whole search
// runs on the real terms of a cosine transform.
import { normalize } from '@gold/internal';
import type { Modes } from './batches.ts';
import { createCosineTransform } from './cosine-transform.ts';
import type { Settings } from './settings.ts';

interface Mode {
  terms: Float64Array;
  /** In cycles a sample. */
  centre: number;
}

/** Starts the trend at frequency 0, and each mode at the highest peak that the earlier ones leave. */
function initializeModes(spectrum: Float64Array, { maxImfs, alpha }: Settings): Mode[] {
  const { length } = spectrum;
  const remaining = spectrum.slice();
  const modes: Mode[] = [];
  for (let centre = 0; modes.length <= maxImfs;) {
    modes.push({ terms: new Float64Array(length), centre });
    let peak = 0;
    for (let k = 0; k < length; k++) {
      const offset = k / (2 * length) - centre;
      remaining[k] -= remaining[k] / (1 + alpha * offset * offset);
      if (Math.abs(remaining[k]) > Math.abs(remaining[peak])) peak = k;
    }
    centre = peak / (2 * length);
  }
  return modes;
}

/**
 * Refits one mode to what the others leave. `residual` is the target less all the modes, and is kept so. Returns the
 * energy of the change.
 */
function refitMode(mode: Mode, residual: Float64Array, alpha: number, pinned: boolean): number {
  const { terms, centre } = mode;
  const spacing = 1 / (2 * terms.length);
  let change = 0;
  let power = 0;
  let moment = 0;
  for (let k = 1; k < terms.length; k++) {
    const offset = k * spacing - centre;
    const term = (residual[k] + terms[k]) / (1 + alpha * offset * offset);
    const step = term - terms[k];
    terms[k] = term;
    residual[k] -= step;
    change += step * step;
    power += term * term;
    moment += term * term * offset;
  }
  if (!pinned && power > 0) mode.centre += moment / power;
  return change;
}

/** Moves the target by `tau` times the reconstruction error: the ascent of the Lagrange multiplier. */
function enforceSum(residual: Float64Array, excess: Float64Array, tau: number): void {
  for (let k = 1; k < residual.length; k++) {
    const step = (tau / 2) * (residual[k] - excess[k]);
    excess[k] += step;
    residual[k] += step;
  }
}

/**
 * The modes, fastest first. One more is held at frequency 0 to take the trend. It is left to the residue, and so is
 * any other that does not complete a cycle.
 */
export function findVmdModes(signal: Float64Array, settings: Settings): Modes {
  const cosine = createCosineTransform(signal.length);
  const residual = cosine.forward(signal);
  residual[0] = 0;
  const changeLimit = settings.tolerance * residual.reduce((sum, term) => sum + term * term, 0);
  const [trend, ...modes] = initializeModes(residual, settings);
  const excess = new Float64Array(signal.length);
  let converged = false;
  for (let iteration = 0; iteration < settings.maxIterations; iteration++) {
    let change = refitMode(trend, residual, settings.alpha, true);
    for (const mode of modes) change += refitMode(mode, residual, settings.alpha, false);
    converged = change <= changeLimit;
    if (converged) break;
    if (settings.tau > 0) enforceSum(residual, excess, settings.tau);
  }
  const bands = modes.filter((mode) => mode.centre * signal.length >= 1).sort((a, b) => b.centre - a.centre);
  const imfs = bands.map((mode) => cosine.inverse(mode.terms));
  return { imfs, converged, centreFrequencies: bands.map((mode) => mode.centre) };
}

/** What a VMD residue holds besides the trend: the residue less its response to the filter centred at frequency 0. */
export function computeOutOfBand(residue: Float64Array, alpha: number): Float64Array {
  const { values, scale } = normalize(residue);
  const cosine = createCosineTransform(values.length);
  const terms = cosine.forward(values);
  for (let k = 0; k < terms.length; k++) terms[k] -= terms[k] / (1 + alpha * (k / (2 * terms.length)) ** 2);
  return cosine.inverse(terms).map((value) => value * scale);
}
