import { execFile, spawn } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { hasRedis, startRedis, waitForOutput } from '../../scripts/test/redis.ts';
import { outputDirectory } from './run.ts';

/** The main paper's tables, without the timings. */
async function runGrid(...options) {
  const env = { ...process.env, GOLD_DATA: '', DAYS: '160', SKIP_COSTS: '1', OUT: join(outputDirectory, 'grid') };
  const args = ['examples/run.ts', 'eemd-cnn-qrlstm', ...options];
  const { stdout } = await promisify(execFile)(process.execPath, args, { env });
  return stdout;
}

test.skipIf(!hasRedis)(
  'the grid is the same inline, on threads, and on two workers of which one is killed',
  async () => {
    const { url } = await startRedis();
    const workerArgs = ['packages/cli/dist/gold.js', 'worker', '--queue', url, '--threads', '1'];
    const [killedWorker] = await Promise.all(
      [0, 1].map(() => waitForOutput(spawn(process.execPath, workerArgs), 'Taking jobs')),
    );
    const queued = runGrid('--queue', url);
    (await waitForOutput(killedWorker, 'Running window regression')).kill('SIGKILL');
    const inline = await runGrid('--threads', '0');
    expect(inline).toContain('EEMD-CNN-QRLSTM with BI');
    expect(await queued).toBe(inline);
    expect(await runGrid('--threads', '2', '--cache', join(outputDirectory, 'cache'))).toBe(inline);
  },
);
