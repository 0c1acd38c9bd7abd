import { createRandom } from '@gold/internal';
import { expect, test } from 'vitest';
import { adjustPValues, compareLosses, computeModelConfidenceSet, dieboldMariano } from '../src/index.ts';
import reference from './references/confidence-set.json';

/** Absolute errors of independent forecasts that overlap by `horizon` steps, plus an offset for each model. */
function simulateLosses(seed, rowCount, horizon, offsets) {
  const { normal } = createRandom(seed);
  const simulateColumn = (offset) => {
    const shocks = Array.from({ length: rowCount + horizon }, normal);
    const computeError = (t) => shocks.slice(t, t + horizon).reduce((sum, shock) => sum + shock) / Math.sqrt(horizon);
    return Array.from({ length: rowCount }, (_, t) => Math.abs(computeError(t)) + offset);
  };
  return Object.fromEntries(offsets.map((offset, i) => [`m${i}`, simulateColumn(offset)]));
}

test("Holm's correction equals that of statsmodels", () => {
  expect([...adjustPValues(reference.holm.pValues)]).toEqual(reference.holm.adjusted.map((p) => expect.closeTo(p, 12)));
  expect(() => adjustPValues([0.1, 2])).toThrow('pValues[1] must be');
});

test("the confidence set's p-values are those of arch, up to the bootstrap's error", () => {
  let state = 1;
  function drawUniform() {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  }
  const columns = reference.offsets.map((offset) => {
    const noise = Array.from({ length: reference.rowCount + 1 }, drawUniform);
    return noise.slice(1).map((value, t) => value + noise[t] + offset);
  });
  const { pValues } = computeModelConfidenceSet({ ...columns }, { blockLength: 10, resamples: 20_000 });
  for (const [i, expected] of reference.setPValues.entries())
    expect(Math.abs(pValues[i] - expected)).toBeLessThan(0.012);
});

test.each([
  [40, 1, 2],
  [250, 1, 5],
  [150, 5, 4],
  [600, 20, 3],
])(
  'on %i losses at horizon %i, %i equal models are rarely told apart, and a worse one is',
  (rowCount, horizon, modelCount) => {
    const runCount = 400;
    function computeRejectionRates(offset) {
      const counts = [0, 0];
      for (let seed = 0; seed < runCount; seed++) {
        const losses = simulateLosses(seed, rowCount, horizon, Array(modelCount).fill(0).with(0, offset));
        counts[0] += computeModelConfidenceSet(losses, { horizon, resamples: 200, seed }).included.length < modelCount;
        counts[1] += compareLosses(losses, { horizon }).some(({ adjustedPValue }) => adjustedPValue <= 0.05);
      }
      return counts.map((count) => count / runCount);
    }
    expect(Math.max(...computeRejectionRates(0))).toBeLessThan(0.08);
    expect(Math.min(...computeRejectionRates(4 * Math.sqrt(horizon / rowCount)))).toBeGreaterThan(0.8);
  },
);

test('copies of the best model stay in the set, and do not hide a worse one', () => {
  const { m0: best, m1: worse } = simulateLosses(1, 300, 1, [0, 0.5]);
  const losses = { worse, best, copy: best.map((loss) => loss * (1 + 1e-15)), nearCopy: best.with(7, best[7] + 0.1) };
  expect(computeModelConfidenceSet(losses).included.toSorted()).toEqual(['best', 'copy', 'nearCopy']);
  expect(computeModelConfidenceSet({ best, shifted: best.map((loss) => loss + 0.01) }).included).toEqual(['best']);
});

test('the set depends on the seed, but not on the unit or the order of the models', () => {
  const losses = simulateLosses(2, 200, 1, [0, 0.05, 0.1]);
  const { pValues } = computeModelConfidenceSet(losses);
  const rescaled = Object.entries(losses).map(([model, column]) => [model, column.map((loss) => loss * 2 ** -40)]);
  expect(computeModelConfidenceSet(Object.fromEntries(rescaled.reverse())).pValues).toEqual(pValues);
  expect(computeModelConfidenceSet(losses, { seed: 2 }).pValues).not.toEqual(pValues);
});

test('fewer than five blocks eliminate no model', () => {
  expect(computeModelConfidenceSet(simulateLosses(1, 70, 5, [0, 9]), { horizon: 5 }).pValues).toEqual({ m0: 1, m1: 1 });
});

test('compareLosses tests each pair once', () => {
  const losses = simulateLosses(3, 100, 2, [0, 0, 1]);
  const pairs = compareLosses(losses, { horizon: 2 });
  expect(pairs.map(({ first, second }) => first + second)).toEqual(['m0m1', 'm0m2', 'm1m2']);
  expect(pairs[1]).toMatchObject(dieboldMariano(losses.m0, losses.m2, { horizon: 2 }));
  expect(() => compareLosses({ a: [1, 2], b: [1] })).toThrow('b has 1 values');
  expect(() => compareLosses({ ...Array(257).fill([1, 2]) })).toThrow('the limit is 256');
});
