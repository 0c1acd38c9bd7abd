import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { denoise, denoiseCausal, METHODS } from '../src/index.ts';
import { addScaled, computeRms, createNoise, createWalk } from './signals.ts';

const sampleFormula = (length, formula) => Float64Array.from({ length }, (_, t) => formula(t));
const sumTones = (length, periods) =>
  sampleFormula(length, (t) => periods.reduce((sum, period) => sum + Math.sin((2 * Math.PI * t) / period + period), 0));

/** The error of the denoised signal over that of the noisy one, from `start` on. */
function computeErrorRatio(clean, deviation, run) {
  const noisy = addScaled(clean, createNoise(clean.length, 3), deviation);
  const { values, start = 0 } = run(noisy);
  return (
    computeRms(addScaled(values, clean, -1).subarray(start)) / computeRms(addScaled(noisy, clean, -1).subarray(start))
  );
}

const toneCases = fc.record({
  periods: fc.array(
    fc.integer({ min: 50, max: 110 }).map((tenths) => tenths / 10),
    { minLength: 1, maxLength: 3 },
  ),
  deviation: fc.constantFrom(0.01, 0.05, 0.1, 0.2),
});
const denoiseInWindows = (signal) => denoiseCausal(signal, { window: 128, trials: 10 });

test.each(METHODS)('with %s, denoising fast tones adds at most a twentieth to their error', async (method) => {
  const property = fc.property(toneCases, ({ periods, deviation }) => {
    const run = (signal) => denoise(signal, { method, trials: 20, maxImfs: 4 });
    expect(computeErrorRatio(sumTones(400, periods), deviation, run)).toBeLessThan(1.05);
  });
  await fc.assert(property, { numRuns: 30 });
});

test('the causal denoiser adds at most 5% to the error of fast tones', async () => {
  const property = fc.property(toneCases, ({ periods, deviation }) => {
    expect(computeErrorRatio(sumTones(330, periods), deviation, denoiseInWindows)).toBeLessThan(1.05);
  });
  await fc.assert(property, { numRuns: 20 });
});

test.each([
  ['a chirp', (t) => Math.sin(0.55 * t + 0.0007 * t * t)],
  ['a tone on a trend', (t) => Math.sin(0.9 * t) + 100 + 0.05 * t],
  ['bursts of a tone', (t) => (t % 150 < 40 ? Math.sin(t) : 0)],
  ['a sawtooth', (t) => (t % 10) / 5],
  ['a square wave', (t) => Math.sign(Math.sin(t / 6.5))],
  ['a slow tone, whose curvature distorts the end of a window', (t) => Math.sin(t / 4)],
])('%s with a little noise is not made worse', (_name, formula) => {
  for (const run of [denoise, denoiseInWindows])
    expect(computeErrorRatio(sampleFormula(500, formula), 0.05, run)).toBeLessThan(1.05);
});

test("the verdict names the cause, and the paper's rule removes the tones", () => {
  const clean = sumTones(500, [5.3, 7.7, 10.9]);
  expect(denoise(addScaled(clean, createNoise(500), 0.1)).imfs[0]).toMatchObject({
    kept: true,
    verdict: 'signal',
    reason: 'dropping it would remove more signal than noise',
  });
  expect(computeErrorRatio(clean, 0.1, (signal) => denoise(signal, { rule: 'paper' }))).toBeGreaterThan(5);
});

test('noise on a slow signal is still removed', () => {
  for (const [clean, deviation] of [
    [sumTones(800, [80]), 0.3],
    [createWalk(800), 4],
  ]) {
    expect(computeErrorRatio(clean, deviation, denoise)).toBeLessThan(0.55);
    const run = (signal) => denoiseCausal(signal, { trials: 50, from: 600 });
    expect(computeErrorRatio(clean, deviation, run)).toBeLessThan(0.85);
  }
});
