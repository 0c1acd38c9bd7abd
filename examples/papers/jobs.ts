import { parseArgs } from 'node:util';
import { createInlineExecutor, type Executor } from '@gold/forecast';
import { createPool, type Pool, withCache } from '@gold/forecast/node';
import { withMemoization } from '@gold/jobs';

const STRING_OPTION = { type: 'string' } as const;
const { threads, queue, cache } = parseArgs({
  options: { threads: STRING_OPTION, queue: STRING_OPTION, cache: STRING_OPTION },
  allowPositionals: true,
}).values;

async function openPool(): Promise<Pick<Pool, 'run' | 'close'>> {
  if (queue !== undefined) return (await import('@gold/forecast/queue')).connectQueue(queue, { onIdle: console.error });
  if (threads === '0') return { ...createInlineExecutor(), close: async () => undefined };
  return createPool({ threads: threads === undefined ? undefined : Number(threads) });
}

const pool = await openPool();

/** Runs jobs as `--threads`, `--queue` and `--cache` specify. A backtest and its audit share their identical jobs. */
export const executor: Executor = withMemoization(cache === undefined ? pool : await withCache(pool, cache));

export const closeExecutor = (): Promise<void> => pool.close();
