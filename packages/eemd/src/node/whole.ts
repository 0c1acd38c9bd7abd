import { readSignal } from '@gold/internal';
import type { Batch, Modes } from '../batches.ts';
import { type Decomposition, planDecomposition } from '../decomposition.ts';
import type { Denoised } from '../denoise.ts';
import { countPairs } from '../noise.ts';
import { createNoiseBanks } from '../noise-banks.ts';
import type { Caller } from '../option-names.ts';
import { MIN_SCREENED_LENGTH, readScreening, type ScreeningOptions } from '../screening.ts';
import {
  type DecomposeOptions,
  type EnsembleOptions,
  estimateSiftingCost,
  MAX_LENGTH,
  type Method,
  readSettings,
} from '../settings.ts';
import { type ThreadOptions, type WorkerPool, withWorkerPool } from './worker-pool.ts';

/** Spreads a batch by pairs of trials. `advance` is called with the pair count of each finished chunk. */
async function spreadBatch(workers: WorkerPool, batch: Batch, advance: (pairs: number) => void): Promise<Modes> {
  const totals: Float64Array[] = [];
  let converged = true;
  const cost = 2 * estimateSiftingCost(batch.settings, batch.length, batch.kind === 'trials' ? batch.imfs : 1);
  await workers.spread(countPairs(batch.settings.trials), cost, async (from, to) => {
    const sums = await workers.run('runBatch', batch, from, to);
    converged &&= sums.converged;
    sums.imfs.forEach((sum, k) => {
      const total = totals[k];
      if (total) for (let i = 0; i < sum.length; i++) total[i] += sum[i];
      else totals[k] = sum;
    });
    advance(to - from);
  });
  return { imfs: totals, converged };
}

async function decomposeOnThreads(
  workers: WorkerPool,
  caller: string,
  values: Float64Array,
  options: DecomposeOptions,
): Promise<Decomposition> {
  const settings = readSettings(caller, values.length, options);
  if (settings.method === 'emd' || settings.method === 'vmd')
    return workers.run('decomposeAs', caller, values, settings);

  const plan = planDecomposition(values, settings, createNoiseBanks(values.length, settings, { shared: true }));
  const total = countPairs(settings.trials) * settings.maxImfs;
  let done = 0;
  let step = plan.next();
  while (!step.done) {
    const batch = step.value;
    const sums = await spreadBatch(workers, batch, (pairs) => {
      if (batch.kind !== 'trials') return;
      done += pairs * batch.imfs;
      workers.report(done / total);
    });
    step = plan.next(sums);
  }
  return step.value;
}

/** The signal is copied, since its owner may change it while the threads work. */
function copySignal(caller: string, signal: ArrayLike<number>, minLength: number): Float64Array {
  return readSignal(caller, 'signal', signal, minLength, MAX_LENGTH).slice();
}

function decomposeAs(
  caller: Caller,
  signal: ArrayLike<number>,
  options: DecomposeOptions & ThreadOptions,
  method?: Method,
): Promise<Decomposition> {
  return withWorkerPool(caller, options, async (workers, rest) =>
    decomposeOnThreads(workers, caller, copySignal(caller, signal, 1), method ? { ...rest, method } : rest),
  );
}

/** `decompose` on worker threads. EMD and VMD have no trials to spread, so they use one thread. */
export function decompose(
  signal: ArrayLike<number>,
  options: DecomposeOptions & ThreadOptions = {},
): Promise<Decomposition> {
  return decomposeAs('decompose', signal, options);
}

/**
 * `eemd` with its trials spread over worker threads. The result has the same bytes.
 *
 * @example
 * const { imfs } = await eemd(samples, { threads: 4, signal: AbortSignal.timeout(60_000), onProgress: console.log });
 */
export function eemd(signal: ArrayLike<number>, options: EnsembleOptions & ThreadOptions = {}): Promise<Decomposition> {
  return decomposeAs('eemd', signal, options, 'eemd');
}

/** `ceemdan` with its trials spread over worker threads. */
export function ceemdan(
  signal: ArrayLike<number>,
  options: EnsembleOptions & ThreadOptions = {},
): Promise<Decomposition> {
  return decomposeAs('ceemdan', signal, options, 'ceemdan');
}

/** `iceemdan` with its trials spread over worker threads. */
export function iceemdan(
  signal: ArrayLike<number>,
  options: EnsembleOptions & ThreadOptions = {},
): Promise<Decomposition> {
  return decomposeAs('iceemdan', signal, options, 'iceemdan');
}

/** `denoise` with its trials spread over worker threads. */
export function denoise(
  signal: ArrayLike<number>,
  options: DecomposeOptions & ScreeningOptions & ThreadOptions = {},
): Promise<Denoised> {
  return withWorkerPool('denoise', options, async (workers, rest) => {
    const values = copySignal('denoise', signal, MIN_SCREENED_LENGTH);
    const screening = readScreening('denoise', rest);
    return workers.run(
      'screenDecomposition',
      values,
      await decomposeOnThreads(workers, 'denoise', values, rest),
      screening,
    );
  });
}
