import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { createInlineExecutor } from '../src/index.ts';
import { createPool, replaceFiles, withCache } from '../src/node.ts';

const directory = fs.mkdtempSync(join(tmpdir(), 'gold-'));
afterAll(() => fs.rmSync(directory, { recursive: true }));
const createJob = (text) => ({ kind: 'sentiment', texts: [text] });

test('replaceFiles follows a symbolic link, keeps permissions, and accepts the longest name', () => {
  const [link, target] = ['link', 'x'.repeat(255)].map((name) => join(directory, name));
  fs.symlinkSync(target, link);
  replaceFiles([[link, 'first']]);
  fs.chmodSync(target, 0o660);
  replaceFiles([[link, 'second']]);
  expect([fs.readlinkSync(link), fs.readFileSync(target, 'utf8')]).toEqual([target, 'second']);
  expect(fs.statSync(target).mode & 0o777).toBe(0o660);
});

test('replaceFiles writes no file if one of them cannot be written', () => {
  const path = join(directory, 'unwritten');
  expect(() =>
    replaceFiles([
      [path, 'text'],
      [directory, 'text'],
    ]),
  ).toThrow('it is a directory');
  expect(fs.existsSync(path)).toBe(false);
});

test('a cache that is deleted during a job is created again', async () => {
  const cacheDirectory = join(directory, 'cache');
  let runCount = 0;
  async function run() {
    fs.rmSync(cacheDirectory, { recursive: true });
    return { values: Float64Array.of(++runCount) };
  }
  const executor = await withCache({ run }, cacheDirectory);
  for (const _ of [0, 1]) expect(await executor.run(createJob('a'))).toEqual({ values: Float64Array.of(1) });
});

test('a failed job rejects alone, on the calling thread and on a pool', async () => {
  await using pool = await createPool({ threads: 1 });
  for (const executor of [createInlineExecutor(), pool]) {
    const outcomes = await Promise.allSettled(
      [{ kind: 'fit', learner: 'none' }, createJob('Gold rises')].map(executor.run),
    );
    expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
  }
  await expect(createPool({ thread: 1 })).rejects.toThrow('Did you mean "threads"');
});
