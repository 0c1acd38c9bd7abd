import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { connectQueue } from '@gold/forecast/queue';
import { describe, expect, test } from 'vitest';
import { findFreePort, hasRedis, startRedis, waitForOutput } from '../../../scripts/test/redis.ts';
import { prices, workspace } from './gold.ts';

const { gold, start, run, read, write } = workspace();
write('prices.csv', prices(400));

test('an unreachable Redis is a clear error, without the password', async () => {
  const port = await findFreePort();
  for (const command of ['worker', 'backtest prices.csv']) {
    const { status, stderr } = await run(`${command} --queue redis://:secret@127.0.0.1:${port}`);
    expect([status, stderr]).toEqual([
      2,
      `error: queue: Redis at 127.0.0.1:${port} cannot be used (ECONNREFUSED); start it, or check the address and password\n`,
    ]);
  }
});

const queryRedis = (url, ...command) => execFileSync('redis-cli', ['-u', url, ...command], { encoding: 'utf8' }).trim();

describe.skipIf(!hasRedis)('with Redis', () => {
  const grid = 'backtest prices.csv --horizons 1,5 --models qrlstm,naive,garch,linear,forest --from 2020-06-01';

  test('two workers, one killed in mid-job, give the bytes of threads; the next run needs no worker', async () => {
    const { url } = await startRedis();
    const [killedWorker, otherWorker] = await Promise.all(
      [0, 1].map(() => waitForOutput(start(`worker --queue ${url} --threads 1`), 'Taking jobs')),
    );
    const queued = run(`${grid} --out queued --queue ${url}`);
    (await waitForOutput(killedWorker, 'Running forest')).kill('SIGKILL');
    expect((await queued).status).toBe(0);
    gold(`${grid} --out threads`);
    for (const name of ['forecasts.csv', 'scores.json']) expect(read(`queued/${name}`)).toBe(read(`threads/${name}`));

    const keys = queryRedis(url, 'KEYS', '*').split('\n');
    expect(keys.filter((key) => key.includes(':result:')).length).toBeGreaterThan(10);
    expect(keys.filter((key) => /^bull:.*[\da-f]{64}$/.test(key) || queryRedis(url, 'TTL', key) === '-1')).toEqual([]);

    otherWorker.kill('SIGTERM');
    expect(await once(otherWorker, 'exit')).toEqual([0, null]);
    expect((await run(`${grid} --out again --queue ${url}`)).status).toBe(0);
    expect(read('again/forecasts.csv')).toBe(read('threads/forecasts.csv'));
  });

  test('a worker refuses a job that is not plain, well-formed data, and runs the next', async () => {
    const { url } = await startRedis();
    await waitForOutput(start(`worker --queue ${url} --threads 1`), 'Taking jobs');
    await using queue = await connectQueue(url);
    const [invalid, valid] = await Promise.allSettled([
      queue.run({ kind: 'fit', learner: './mine.js' }),
      queue.run({ kind: 'sentiment', texts: ['Gold rises'] }),
    ]);
    expect(invalid.reason.message).toContain('a worker could not do a job: learner: ');
    expect(valid.value.values[0]).toBeGreaterThan(0);
  });

  test('a full Redis is one error, and the run removes its jobs', async () => {
    const { url } = await startRedis('--maxmemory', '2mb');
    write('long.csv', prices(3000));
    const { status, stderr } = await run(`backtest long.csv --models garch --horizons 1,2,3,4,5 --queue ${url}`);
    expect(status).toBe(2);
    expect(stderr).toMatch(/^((Denoising|Fitting|Waiting) .*\n)*error: queue: Redis at \S+ is out of memory; .*\n$/);
    expect(queryRedis(url, 'KEYS', '*')).not.toMatch(/[\da-f]{64}/);
  });

  test('the jobs of a killed run expire, and a worker stops after Redis does', async () => {
    const { url, server } = await startRedis();
    (await waitForOutput(start(`forecast prices.csv --queue ${url}`), 'Waiting for a worker')).kill('SIGKILL');
    const ttls = queryRedis(url, 'KEYS', 'bull:*')
      .split('\n')
      .map((key) => Number(queryRedis(url, 'TTL', key)));
    expect(Math.min(...ttls)).toBeGreaterThan(0);
    queryRedis(url, 'FLUSHALL');
    const worker = await waitForOutput(start(`worker --queue ${url} --threads 1`), 'Taking jobs');
    server.kill('SIGKILL');
    await waitForOutput(worker, 'queue: Redis at');
    worker.kill('SIGTERM');
    expect(await once(worker, 'exit')).toEqual([0, null]);
  });

  test('a run says that it waits for a worker, and stops when Redis goes', async () => {
    const { url, server } = await startRedis();
    const child = await waitForOutput(start(`forecast prices.csv --queue ${url}`), 'Waiting for a worker');
    server.kill('SIGKILL');
    await waitForOutput(child, 'error: queue: Redis at');
    expect(await once(child, 'exit')).toEqual([2, null]);
  });
});
