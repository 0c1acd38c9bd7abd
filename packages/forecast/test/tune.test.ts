import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { backtest, tune } from '../src/index.ts';
import { withCache } from '../src/node.ts';
import runJob from '../src/worker.ts';
import { createRandomWalk, listWeekdays, SMALL_SETTINGS } from './markets.ts';

const directory = mkdtempSync(join(tmpdir(), 'gold-'));
afterAll(() => rmSync(directory, { recursive: true }));
const series = createRandomWalk(listWeekdays(400));
const study = { name: '', target: { series }, test: { from: '2017-03-01' }, ...SMALL_SETTINGS };

test('tuning ranks its trials as a backtest scores them, and sees nothing of the test period', async () => {
  const result = await tune(study, { trials: 3 });
  expect(result).toMatchObject({ testFrom: '2017-03-01', to: '2017-02-28' });
  const losses = result.trials.map(({ pinball }) => pinball);
  expect(losses).toEqual(losses.toSorted((a, b) => a - b));
  const { scores } = await backtest(study, {
    ...result.settings,
    from: result.from,
    to: result.to,
    models: ['qrlstm'],
  });
  expect(scores[0].pinball).toBe(losses[0]);

  const values = series.values.map((price, row) =>
    series.stamps[row] < Date.parse('2017-03-01') ? price : 1.1 * price,
  );
  expect(await tune({ ...study, target: { series: { ...series, values } } }, { trials: 3 })).toEqual(result);
});

test('a test period with no history before it cannot be tuned for', async () => {
  await expect(tune(study, { from: '2016-06-01' })).rejects.toThrow('too few rows before the test period');
});

test('a cached run resumes where it stopped, and repairs a corrupt entry', async () => {
  const options = { models: ['linear'], stages: 'all' };
  async function run(interrupted = false) {
    const kinds = [];
    const recordingExecutor = {
      async run(job) {
        if (interrupted && job.kind === 'fit') throw new Error('interrupted');
        kinds.push(job.kind);
        return runJob(job);
      },
    };
    const executor = await withCache(recordingExecutor, directory);
    return { result: await backtest(study, { ...options, executor }).catch(() => undefined), kinds };
  }
  expect(new Set((await run(true)).kinds)).toEqual(new Set(['denoise']));
  const resumed = await run();
  expect(new Set(resumed.kinds)).toEqual(new Set(['fit']));
  expect(resumed.result).toEqual(await backtest(study, options));

  const buildDirectory = join(directory, readdirSync(directory)[0]);
  writeFileSync(join(buildDirectory, readdirSync(buildDirectory)[0]), 'x\n{}');
  expect(await run()).toEqual({ result: resumed.result, kinds: [expect.any(String)] });
});
