// Worker threads load built files, so these tests use the built entry point.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import * as nodeEntry from '../dist/node.js';
import * as mainEntry from '../src/index.ts';
import { createTones, createWalk } from './signals.ts';

const [threaded, inline] = [nodeEntry, mainEntry];
const signal = createWalk(200);

test.each([1, 2, 3])('%i threads give the bytes of the inline result', async (threads) => {
  const options = { trials: 13, seed: 4 };
  for (const name of ['eemd', 'ceemdan', 'iceemdan', 'denoise']) {
    expect(await threaded[name](signal, { ...options, threads })).toEqual(inline[name](signal, options));
  }
  for (const method of inline.METHODS) {
    expect(await threaded.decompose(signal, { ...options, method, threads })).toEqual(
      inline.decompose(signal, { ...options, method }),
    );
  }
  const causal = { ...options, window: 64, from: 150 };
  for (const name of ['decomposeCausal', 'denoiseCausal']) {
    expect(await threaded[name](signal, { ...causal, threads })).toEqual(inline[name](signal, causal));
    expect(await threaded[name]([1, 2, 3], { threads })).toEqual(inline[name]([1, 2, 3]));
  }
});

test('calls may overlap, and the signal may be changed once a call has begun', async () => {
  const reused = signal.slice();
  const calls = [threaded.ceemdan(reused, { threads: 2 }), threaded.denoiseCausal(reused, { window: 190, threads: 2 })];
  reused.fill(0);
  expect(await Promise.all(calls)).toEqual([inline.ceemdan(signal), inline.denoiseCausal(signal, { window: 190 })]);
});

test.each(['eemd', 'ceemdan', 'denoiseCausal'])('the progress of %s increases to 1', async (name) => {
  const seen = [];
  await threaded[name](createWalk(300), { threads: 2, onProgress: (fraction) => seen.push(fraction) });
  expect(seen.length).toBeGreaterThan(1);
  expect(seen).toEqual([...new Set(seen)].sort((a, b) => a - b));
  expect(seen.at(-1)).toBe(1);
});

test('an abort rejects with its reason and stops the work, and the threads serve the next call', async () => {
  const controller = new AbortController();
  let reports = 0;
  const onProgress = () => controller.abort(new Error(`stopped at report ${++reports}`));
  const call = threaded.denoiseCausal(createWalk(100_000), { threads: 2, signal: controller.signal, onProgress });
  await expect(call).rejects.toThrow('stopped at report 1');
  await expect(threaded.eemd(signal, { signal: controller.signal })).rejects.toThrow('stopped at report 1');
  expect(await threaded.eemd(signal, { threads: 2 })).toEqual(inline.eemd(signal));
  expect(reports).toBe(1);
});

test('bad input is a rejection that keeps its code', async () => {
  await expect(threaded.eemd(createTones().with(40, Number.NaN))).rejects.toMatchObject({
    code: 'GOLD_BAD_INPUT',
    message: expect.stringContaining('signal[40]'),
  });
  await expect(threaded.eemd(signal, { threads: 0 })).rejects.toThrow('threads must be an integer from 1');
  await expect(threaded.eemd(signal, { signal })).rejects.toThrow('must be an AbortSignal');
});

test.each([
  ['module', `import { eemd } from '@gold/eemd/node';`],
  ['commonjs', `const { eemd } = require('@gold/eemd/node');`],
])('after 200 calls from %s code the process exits by itself', (type, load) => {
  const program = `${load}
    (async () => {
      let calls = 0;
      for (; calls < 200; calls++) await eemd([1, 3, 2, 5, 1, 4, 0, 3], { trials: 4, threads: 2 });
      console.log(calls);
    })();`;
  const options = { cwd: new URL('..', import.meta.url), encoding: 'utf8', timeout: 60_000 } as const;
  expect(execFileSync(process.execPath, [`--input-type=${type}`, '--eval', program], options)).toBe('200\n');
});
