// The sifting methods. Each takes a signal that spans -1 to 1, and gives its IMFs, fastest first.
import { standardDeviation } from '@gold/internal';
import type { Modes } from './batches.ts';
import type { NoiseBanks } from './noise-banks.ts';
import type { Plan } from './plan.ts';
import type { Settings } from './settings.ts';
import { withSifter } from './sifter.ts';

function averageTrials(sum: Float64Array, trials: number): Float64Array {
  for (let i = 0; i < sum.length; i++) sum[i] /= trials;
  return sum;
}

export function findEmdModes(signal: Float64Array, settings: Settings): Modes {
  return withSifter(signal.length, settings, (sifter) => {
    const residue = sifter.create(signal);
    const imfs: Float64Array[] = [];
    while (imfs.length < settings.maxImfs) {
      const imf = sifter.extract(residue);
      if (!imf) break;
      imfs.push(sifter.view(imf).slice());
    }
    return { imfs, converged: sifter.converged };
  });
}

export function* findEemdModes(signal: Float64Array, settings: Settings, banks: NoiseBanks): Plan<Modes> {
  const bank = banks.reused ? yield* banks.get(0) : undefined;
  const amplitude = settings.noise * standardDeviation(signal);
  const { imfs: sums, converged } = yield {
    kind: 'trials',
    signal,
    imfs: settings.maxImfs,
    amplitude,
    bank,
    length: signal.length,
    settings,
  };
  return { imfs: sums.map((sum) => averageTrials(sum, settings.trials)), converged };
}

/**
 * Both forms of CEEMDAN. Stage k adds the noise's IMF k (the original, where IMF 0 is the noise itself) or k + 1 (the
 * improved form) to the residue. The improved form averages local means, not first IMFs; but a local mean is the
 * noisy copy less its first IMF, and the noise cancels in pairs, so the two averages give the same mode.
 */
export function* findCeemdanModes(signal: Float64Array, settings: Settings, banks: NoiseBanks): Plan<Modes> {
  const { length } = signal;
  const residue = signal.slice();
  const hasOscillation = (): boolean =>
    withSifter(length, settings, (sifter) => sifter.countExtrema(sifter.create(residue)) >= 3);
  const imfs: Float64Array[] = [];
  let converged = true;
  // The first stage always runs, since noise brings out the scales of a spike or a step, which have too few extrema.
  while (imfs.length < settings.maxImfs && (imfs.length === 0 || hasOscillation())) {
    const bank = yield* banks.get(imfs.length + (settings.method === 'iceemdan' ? 1 : 0));
    const amplitude = settings.noise * standardDeviation(residue);
    const stage = yield { kind: 'trials', signal: residue, imfs: 1, amplitude, bank, length, settings };
    const [sum] = stage.imfs;
    converged &&= stage.converged;
    if (!sum) break;
    const imf = averageTrials(sum, settings.trials);
    for (let i = 0; i < length; i++) residue[i] -= imf[i];
    imfs.push(imf);
  }
  return { imfs, converged };
}
