// The work that an ensemble does for each pair of trials. A batch is plain data, so any thread can run any part.
import { standardDeviation } from '@gold/internal';
import { fillWhiteNoise, getBankRow } from './noise.ts';
import type { Settings } from './settings.ts';
import { withSifter } from './sifter.ts';

/** Decomposes noisy copies of `signal`, and sums their first `imfs` IMFs. */
interface TrialBatch {
  kind: 'trials';
  signal: Float64Array;
  imfs: number;
  amplitude: number;
  /** Without a bank, white noise is made as it is needed. */
  bank?: Float64Array;
}

/** Fills `bank` with white noise. */
interface WhiteBatch {
  kind: 'white';
  bank: Float64Array;
}

/** Moves the next IMF of each row of `residues` to `bank`; with `unit`, scaled to a standard deviation of 1. */
interface ModeBatch {
  kind: 'modes';
  residues: Float64Array;
  bank: Float64Array;
  unit: boolean;
}

export type Batch = (TrialBatch | WhiteBatch | ModeBatch) & { length: number; settings: Settings };

/** IMFs, fastest first, or their sums over trials. */
export interface Modes {
  imfs: Float64Array[];
  converged: boolean;
  /** From VMD only. */
  centreFrequencies?: number[];
}

/**
 * Each IMF is rounded to about 1e-14 of the signal's range times the number of trials before it is summed. Sums of
 * such numbers are exact, so they do not depend on how the trials are split among threads. Adding and subtracting
 * the number returned does that rounding.
 */
function computeRoundingOffset(trials: number): number {
  return 48 * (1 << Math.ceil(Math.log2(trials)));
}

function runTrials(
  { signal, imfs, amplitude, bank, length, settings }: Batch & TrialBatch,
  from: number,
  to: number,
): Modes {
  const roundingOffset = computeRoundingOffset(settings.trials);
  return withSifter(length, settings, (sifter) => {
    const [clean, noise, residue] = [sifter.create(signal), sifter.create(), sifter.create()];
    const sums: number[] = [];
    for (let trial = 2 * from; trial < Math.min(2 * to, settings.trials); trial++) {
      if (trial % 2 === 0) {
        if (bank) sifter.view(noise).set(getBankRow(bank, trial / 2, length));
        else fillWhiteNoise(sifter.view(noise), settings.seed, trial / 2);
      }
      sifter.combine(residue, clean, noise, trial % 2 === 0 ? amplitude : -amplitude);
      for (let k = 0; k < imfs; k++) {
        const imf = sifter.extract(residue);
        if (!imf) break;
        sums[k] ??= sifter.create();
        sifter.accumulate(sums[k], imf, roundingOffset);
      }
    }
    return { imfs: sums.map((sum) => sifter.view(sum).slice()), converged: sifter.converged };
  });
}

function runWhite({ bank, length, settings }: Batch & WhiteBatch, from: number, to: number): void {
  for (let pair = from; pair < to; pair++) fillWhiteNoise(getBankRow(bank, pair, length), settings.seed, pair);
}

function runModes({ residues, bank, unit, length, settings }: Batch & ModeBatch, from: number, to: number): void {
  withSifter(length, settings, (sifter) => {
    const residue = sifter.create();
    for (let pair = from; pair < to; pair++) {
      sifter.view(residue).set(getBankRow(residues, pair, length));
      const imf = sifter.extract(residue);
      const mode = getBankRow(bank, pair, length);
      if (!imf) {
        mode.fill(0);
        continue;
      }
      getBankRow(residues, pair, length).set(sifter.view(residue));
      mode.set(sifter.view(imf));
      if (!unit) continue;
      const factor = 1 / standardDeviation(mode);
      for (let i = 0; i < length; i++) mode[i] *= factor;
    }
  });
}

/** Runs pairs `from..to - 1` of a batch. Returns the sums of their IMFs, if it makes any. */
export function runBatch(batch: Batch, from: number, to: number): Modes {
  if (batch.kind === 'trials') return runTrials(batch, from, to);
  if (batch.kind === 'modes') runModes(batch, from, to);
  else runWhite(batch, from, to);
  return { imfs: [], converged: true };
}
