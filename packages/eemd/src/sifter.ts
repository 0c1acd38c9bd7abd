import { type Kernel, withKernel } from './kernel.ts';
import { END_RULES, type Settings, STOP_RULES } from './settings.ts';

/** The sifting kernel, set up for signals of one length that span about -1 to 1. */
export interface Sifter extends Pick<Kernel, 'countExtrema' | 'combine' | 'accumulate'> {
  /** Whether every IMF so far met its stop rule within the limit of siftings. */
  converged: boolean;
  /** The address of a new signal: a copy of `values`, or zeros. */
  create(values?: Float64Array): number;
  /** A view of a signal, valid until the next `create`. */
  view(signal: number): Float64Array;
  /** Takes the fastest IMF out of `residue`. Returns its address, valid until the next call, or 0 if there is none. */
  extract(residue: number): number;
  /** One sifting of `signal` at the extrema of `guide`, which must have been counted last. The address is as temporary. */
  siftAlong(signal: number, guide: number, extremumCount: number): number;
}

/** Runs `job` on a sifter. Its signals last until the job returns, and jobs must not nest. */
export function withSifter<Result>(length: number, settings: Settings, job: (sifter: Sifter) => Result): Result {
  const stop = STOP_RULES.indexOf(settings.stop);
  const ends = END_RULES.indexOf(settings.ends);
  const limit = settings.stop === 'sd' ? settings.sdThreshold : settings.sNumber;
  return withKernel(
    ({
      memory,
      reachedLimit,
      initializeWorkspace,
      allocateSignal,
      countExtrema,
      sift,
      siftAlong,
      combine,
      accumulate,
    }) => {
      initializeWorkspace(length);
      const view = (signal: number): Float64Array => new Float64Array(memory.buffer, signal >>> 0, length);
      const sifter: Sifter = {
        converged: true,
        countExtrema,
        combine,
        accumulate,
        view,
        siftAlong: (signal, guide, extremumCount) => siftAlong(signal, guide, extremumCount, ends),
        create(values) {
          const signal = allocateSignal();
          if (values) view(signal).set(values);
          return signal;
        },
        extract(residue) {
          const imf = sift(residue, settings.siftings, stop, limit, ends);
          if (settings.stop !== 'fixed' && reachedLimit.value) sifter.converged = false;
          if (imf) combine(residue, residue, imf, -1);
          return imf;
        },
      };
      return job(sifter);
    },
  );
}
