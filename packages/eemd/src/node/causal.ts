import { checkChoice } from '@gold/internal';
import type { CausalDecomposition, CausalOptions } from '../decompose-causal.ts';
import type { CausalDenoised, CausalDenoiseOptions } from '../denoise-causal.ts';
import { estimateSiftingCost, METHODS } from '../settings.ts';
import { type FromOption, initializeTable, type Trailing } from '../trailing.ts';
import { TRAILING } from './tasks.ts';
import { type ThreadOptions, withWorkerPool } from './worker-pool.ts';

/** Cuts the dates into chunks, and sends each with the window that leads up to it. */
function computeTableOnThreads<Table>(
  caller: keyof typeof TRAILING,
  signal: ArrayLike<number>,
  options: CausalDenoiseOptions & FromOption & ThreadOptions,
): Promise<Table> {
  return withWorkerPool(caller, options, async (workers, rest) => {
    // A function cannot be sent to a worker thread.
    checkChoice(caller, 'method', rest.method ?? 'eemd', METHODS);
    const trailing = TRAILING[caller](caller, rest) as Trailing<unknown, Table>;
    const { window, settings } = trailing;
    const { values: original, table, start } = initializeTable(caller, trailing, signal, rest);
    const values = original.slice();
    const count = values.length - start;
    const trials = settings.method === 'emd' ? 1 : settings.trials;
    let done = 0;
    await workers.spread(count, trials * estimateSiftingCost(settings, window, settings.maxImfs), async (from, to) => {
      const points = await workers.run(
        'computePoints',
        caller,
        values.slice(start + from + 1 - window, start + to),
        rest,
      );
      for (const [i, point] of points.entries()) trailing.write(table, start + from + i, point);
      done += points.length;
      workers.report(done / count);
    });
    return table;
  });
}

/** `decomposeCausal` with its dates spread over worker threads. The result has the same bytes. */
export function decomposeCausal(
  signal: ArrayLike<number>,
  options: CausalOptions & FromOption & ThreadOptions = {},
): Promise<CausalDecomposition> {
  return computeTableOnThreads('decomposeCausal', signal, options);
}

/**
 * `denoiseCausal` with its dates spread over worker threads. The result has the same bytes.
 *
 * @example
 * const { values } = await denoiseCausal(logPrices, { trials: 50, onProgress: console.log });
 */
export function denoiseCausal(
  signal: ArrayLike<number>,
  options: CausalDenoiseOptions & FromOption & ThreadOptions = {},
): Promise<CausalDenoised> {
  return computeTableOnThreads('denoiseCausal', signal, options);
}
