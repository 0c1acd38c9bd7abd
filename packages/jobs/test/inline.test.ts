import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import {
  createInlineExecutor,
  createJobRunner,
  createLimiter,
  decodeData,
  encodeData,
  withMemoization,
} from '../src/index.ts';

test('an inline executor runs the handler of each kind, and an unknown kind rejects alone', async () => {
  const executor = createInlineExecutor(createJobRunner({ double: ({ x }) => 2 * x, negate: async ({ x }) => -x }));
  const kinds = ['double', 'toString', 'negate'];
  const [first, unknown, last] = await Promise.allSettled(kinds.map((kind) => executor.run({ kind, x: 3 })));
  expect([first.value, last.value]).toEqual([6, -3]);
  expect(unknown.reason.message).toBe('job.kind must be one of double, negate, got "toString"');
});

test.each([1, 3, Infinity])(
  'a limiter of %s starts tasks in order, and a failure frees its slot',
  async (concurrency) => {
    const limit = createLimiter(concurrency);
    const started = [];
    let [runningCount, maxRunningCount] = [0, 0];
    async function runTask(index) {
      started.push(index);
      maxRunningCount = Math.max(maxRunningCount, ++runningCount);
      await new Promise(setImmediate);
      runningCount--;
      if (index % 2) throw new Error('odd index');
    }
    const indices = [...Array(8).keys()];
    await Promise.allSettled(indices.map((index) => limit(() => runTask(index))));
    expect([started, maxRunningCount]).toEqual([indices, Math.min(concurrency, 8)]);
  },
);

test('memoization runs equal jobs once, but repeats a failed job and one without a key', async () => {
  const run = vi.fn(async (job) => job).mockRejectedValueOnce(new Error('failed'));
  const executor = withMemoization({ run });
  await expect(executor.run([1])).rejects.toThrow('failed');
  expect(await Promise.all([[1], [1], [Number.NaN], [null]].map(executor.run))).toEqual([
    [1],
    [1],
    [Number.NaN],
    [null],
  ]);
  expect(run).toHaveBeenCalledTimes(4);
  await Promise.all([1, 1].map(withMemoization({ run }, () => undefined).run));
  expect(run).toHaveBeenCalledTimes(6);
});

test('plain data is decoded to an equal value, from one line', async () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(fc.double(), fc.string({ unit: 'binary' }), fc.constantFrom(null, true, -0, Number.NaN, -Infinity)),
      fc
        .oneof(fc.float64Array(), fc.float32Array(), fc.int32Array(), fc.uint8Array())
        .map((array) => array.subarray(1)),
      fc.array(tie('value')),
      fc.dictionary(fc.constantFrom('a', 'bytes', '$array', '$number', '$entries'), tie('value')),
    ),
  }));
  await fc.assert(
    fc.asyncProperty(value, async (data) => {
      expect(encodeData(data)).not.toContain('\n');
      expect(decodeData(encodeData(data))).toEqual(data);
    }),
  );
  expect(decodeData(encodeData(undefined))).toBeUndefined();
});

test.each([
  [() => encodeData({ key: new Map() }), 'property "key" must be plain data, got a Map'],
  [() => encodeData([new Date()]), 'got a Date'],
  [() => encodeData(() => 1), 'got a Function'],
  [() => decodeData('{"$array":"Function"}'), '$array must be one of'],
  [() => createLimiter(0), 'concurrency must be'],
  [() => createJobRunner({}), 'handlers must have a function'],
  [() => createJobRunner({ sum: 1 }), 'handlers.sum must be a function'],
  [() => createInlineExecutor({}), 'runJob must be a function'],
  [() => createInlineExecutor(String, { threads: 2 }), 'unknown option "threads"'],
])('invalid input is refused (%#)', (call, message) => {
  expect(call).toThrow(message);
});
