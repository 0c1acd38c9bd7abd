import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { computeBuildId, createPool, replaceFiles, withCache } from '../src/node/index.ts';

const WORKER = new URL('./worker.mjs', import.meta.url);
const directory = fs.mkdtempSync(join(tmpdir(), 'gold-'));
afterAll(() => fs.rmSync(directory, { recursive: true }));

test('a pool starts threads only as jobs need them, up to its limit', async () => {
  await using pool = createPool(WORKER, { threads: 2 });
  const getThreadId = (delayMs) => pool.run({ kind: 'getThreadId', delayMs });
  expect(await getThreadId(0)).toBe(await getThreadId(0));
  await expect
    .poll(async () => new Set(await Promise.all([50, 50, 50, 50].map(getThreadId))).size, { timeout: 30_000 })
    .toBe(2);
});

test('no library is loaded before the first job, and an open pool does not keep the process alive', () => {
  const source = `
    const specifiers = [];
    (await import('node:module')).registerHooks({ resolve: (name, context, next) => (specifiers.push(name), next(name, context)) });
    const { createPool } = await import('${new URL('../dist/node.js', import.meta.url)}');
    await import('${new URL('../dist/queue.js', import.meta.url)}');
    const listLibraries = () => specifiers.filter((name) => /^(tinypool|bullmq|ioredis)$/.test(name));
    const pool = createPool('${WORKER}');
    console.log(JSON.stringify([listLibraries(), await pool.run({ kind: 'echo', value: 1 }), listLibraries()]));`;
  const output = execFileSync(process.execPath, ['--input-type=module', '--eval', source], { timeout: 60_000 });
  expect(JSON.parse(output)).toEqual([[], 1, ['tinypool']]);
});

test('a job that throws or crashes its thread rejects alone', async () => {
  await using pool = createPool(WORKER, { threads: 1 });
  const outcomes = await Promise.allSettled(['fail', 'crash', 'echo'].map((kind) => pool.run({ kind, value: 7 })));
  expect(outcomes.map(({ reason, value }) => reason?.message ?? value)).toEqual([
    'the handler failed',
    'the thread crashed',
    7,
  ]);
});

test('every job rejects if the worker module cannot be imported', async () => {
  await using pool = createPool(join(directory, 'missing.mjs'), { threads: 2 });
  const outcomes = await Promise.allSettled([1, 2, 3].map(pool.run));
  expect(outcomes.map(({ reason }) => reason.message)).toEqual(Array(3).fill(expect.stringContaining('missing.mjs')));
});

test('closing a pool rejects its unfinished jobs and later ones', async () => {
  const pool = createPool(WORKER, { threads: 1 });
  await pool.run({ kind: 'echo' });
  const outcomes = Promise.allSettled([1, 2].map(() => pool.run({ kind: 'getThreadId', delayMs: 60_000 })));
  await new Promise(setImmediate);
  await pool.close();
  expect((await outcomes).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  await expect(pool.run({ kind: 'echo' })).rejects.toThrow('the pool was closed');
});

test('a cache returns stored results, falsy ones too, and recomputes after corruption or a new buildId', async () => {
  const run = vi.fn(async ({ value }) => value);
  const values = [0, undefined, Float32Array.of(0.1)];
  async function countRuns(buildId) {
    run.mockClear();
    const executor = withCache({ run }, directory, { buildId });
    expect(await Promise.all(values.map((value) => executor.run({ value })))).toEqual(values);
    return run.mock.calls.length;
  }
  expect([await countRuns('a'), await countRuns('a'), await countRuns('b')]).toEqual([3, 0, 3]);
  fs.appendFileSync(join(directory, 'a', fs.readdirSync(join(directory, 'a'))[0]), '0');
  expect(await countRuns('a')).toBe(1);
});

test("a build ID follows the code of a package and of its scope's dependencies", () => {
  const createFiles = (name, code, dependencies) => [
    [join(directory, 'node_modules', name, 'package.json'), JSON.stringify({ main: 'lib/main.js', dependencies })],
    [join(directory, 'node_modules', name, 'lib/main.js'), code],
  ];
  replaceFiles(createFiles('@own/app', '', { '@own/part': '*', other: '*' }));
  const buildIds = ['1', '1', '2'].map((code) => {
    replaceFiles(createFiles('@own/part', code));
    return computeBuildId('@own/app', join(directory, 'main.js'));
  });
  expect(buildIds.map((buildId) => buildId === buildIds[0])).toEqual([true, true, false]);
});

test('replaceFiles changes no file if one of them cannot be written', () => {
  const path = join(directory, 'kept');
  replaceFiles([[path, 'old']]);
  expect(() => replaceFiles([path, directory].map((target) => [target, 'new']))).toThrow('it is a directory');
  expect(fs.readFileSync(path, 'utf8')).toBe('old');
});

test.each([
  [() => createPool(WORKER, { thread: 1 }), 'Did you mean "threads"'],
  [() => createPool(WORKER, { threads: 257 }), 'threads must be'],
  [() => createPool({ threads: 1 }), 'workerModule must be a path'],
  [() => withCache({ run: String }, directory), 'buildId must be'],
  [() => withCache({ run: String }, directory, { buildId: 'a/b' }), 'buildId must be'],
])('invalid input is refused (%#)', (call, message) => {
  expect(call).toThrow(message);
});
