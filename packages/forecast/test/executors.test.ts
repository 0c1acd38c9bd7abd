import { existsSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { backtest, simulateMarket } from '../src/index.ts';
import { createAutoExecutor } from '../src/jobs/auto-executor.ts';
import { createGpuExecutor } from '../src/jobs/gpu-executor.ts';

vi.mock('../src/jobs/gpu-executor.ts', async (original) => ({ ...(await original()), createGpuExecutor: vi.fn() }));
vi.mock('../src/jobs/pool.ts', () => ({ getDefaultThreadCount: () => 2 }));

// scripts/setup-gpu-tests.sh provides it.
const hasWebgpu = existsSync(new URL('../../tfjs-runtime/node_modules/webgpu', import.meta.url));

/** An executor whose jobs take `durationMs` of simulated time, however many run at once. */
function createTimedExecutor(name, durationMs) {
  const run = vi.fn(() => new Promise((resolve) => setTimeout(resolve, durationMs, name)));
  return { run, hardware: name };
}

describe.skipIf(!hasWebgpu)('the auto executor', () => {
  beforeEach(() => vi.useFakeTimers());
  afterEach(() => vi.useRealTimers());

  test.each([
    ['a short run', 100, { gpu: true, durationMs: 1 }, 'pool', 0],
    ['a long run and a fast GPU', 1000, { gpu: true, durationMs: 3000 }, 'gpu', 1],
    ['a long run and a slow GPU', 1000, { gpu: true, durationMs: 30_000 }, 'pool', 1],
    ['a long run and a software adapter', 1000, { gpu: false, durationMs: 1 }, 'pool', 1],
  ])(
    'with %s, takes every network from one backend',
    async (_name, poolMs, { gpu, durationMs }, expected, startCount) => {
      const pool = createTimedExecutor('pool', poolMs);
      createGpuExecutor.mockResolvedValue({ ...createTimedExecutor('gpu', durationMs), gpu });
      const onGpu = vi.fn();
      const executor = createAutoExecutor(pool, { onGpu });
      const runNetworks = (count) =>
        Promise.all(Array.from({ length: count }, () => executor.run({ kind: 'fit', learner: 'network' })));
      const results = runNetworks(100).then(async (first) => [...first, ...(await runNetworks(3))]);
      const other = executor.run({ kind: 'fit', learner: 'garch' });
      await vi.runAllTimersAsync();
      expect(await results).toEqual(Array(103).fill(expected));
      expect(await other).toBe('pool');
      expect(createGpuExecutor).toHaveBeenCalledTimes(startCount);
      expect(createGpuExecutor.mock.lastCall?.[1].signal.aborted ?? false).toBe(durationMs === 30_000);
      expect(onGpu.mock.calls).toEqual(expected === 'gpu' ? [['gpu']] : []);
      expect(pool.run.mock.calls.length < 20).toBe(expected === 'gpu');
    },
  );
});

test.each([undefined, 3])(
  'with concurrentFits of %s, that many fits of a forecaster overlap',
  async (concurrentFits) => {
    let [runningCount, maxRunningCount] = [0, 0];
    const model = {
      name: 'own',
      concurrentFits,
      ignoresFeatures: true,
      async fit() {
        maxRunningCount = Math.max(maxRunningCount, ++runningCount);
        await new Promise(setImmediate);
        runningCount--;
        return {
          predict: (table, from) =>
            Array(table.rows - from)
              .fill([-0.02, -0.01, 0, 0.01, 0.02])
              .flat(),
        };
      },
    };
    await backtest(simulateMarket({ days: 1500 }), { models: [model], horizons: [1, 2, 3] });
    expect(maxRunningCount).toBe(concurrentFits ?? 1);
  },
);
