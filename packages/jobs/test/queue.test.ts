import { expect, test } from 'vitest';
import { hasRedis, startRedis } from '../../../scripts/test/redis.ts';
import { connectQueue, startWorker } from '../src/queue/index.ts';

const WORKER = new URL('./worker.mjs', import.meta.url);

test.skipIf(!hasRedis)(
  'a queue runs equal jobs once, reports failures, and keeps results for the next client',
  async () => {
    const { url } = await startRedis();
    const events = [];
    const job = { kind: 'echo', value: [Number.NaN, Float64Array.of(0.1)] };
    {
      await using _worker = await startWorker(url, WORKER, {
        queueName: 'test',
        threads: 1,
        onEvent: (line) => events.push(line),
      });
      await using queue = await connectQueue(url, { queueName: 'test' });
      expect(await Promise.all([job, job].map(queue.run))).toEqual([job.value, job.value]);
      expect(events).toEqual(['Running echo']);
      await expect(queue.run({ kind: 'fail' })).rejects.toThrow('the handler failed');
    }
    await using queue = await connectQueue(url, { queueName: 'test', parseResult: (value) => value.length });
    expect(await queue.run(job)).toBe(2);
  },
);

test('invalid options are refused before any connection', async () => {
  await expect(connectQueue('', { name: 'test' })).rejects.toThrow('unknown option "name"');
  await expect(startWorker('', WORKER, { queueName: 'a:b' })).rejects.toThrow('queueName must be');
  await expect(connectQueue('', { queueName: 'test' })).rejects.toThrow('give an address');
});
