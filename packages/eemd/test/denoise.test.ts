import { readFileSync } from 'node:fs';
import { sampleEntropy } from '@gold/entropy';
import { hurst } from '@gold/hurst';
import { standardDeviation } from '@gold/internal';
import { describe, expect, test } from 'vitest';
import { denoise, denoiseCausal, METHODS } from '../src/index.ts';
import { addScaled, computeMaxError, computeRms, createNoise, createWalk } from './signals.ts';

const { GOLD_DATA } = process.env;

const estimateHurst = (levels) =>
  hurst(levels, { input: 'levels', method: 'differences', standardError: false }).exponent;

test.each(METHODS)('with %s, the result is the residue and the kept IMFs, and each IMF has its figures', (method) => {
  const result = denoise(createWalk(500), { method, trials: 20 });
  const kept = result.imfs.filter((imf) => imf.kept);
  expect(
    computeMaxError(
      kept.reduce((sum, imf) => addScaled(sum, imf.values), result.residue),
      result.values,
    ),
  ).toBeLessThan(1e-11);
  expect(result.hurst).toBe(estimateHurst(result.values));
  for (const imf of result.imfs) {
    expect(imf).toMatchObject({ hurst: estimateHurst(imf.values), entropy: sampleEntropy(imf.values) });
    if (!imf.kept) expect([imf.hurst < 0.25, imf.entropy > 0.75]).toEqual([true, true]);
  }
});

test('it brings a noisy walk nearer to the truth, and gives the reason', () => {
  const truth = createWalk(2000);
  const result = denoise(addScaled(truth, createNoise(2000, 1), 3));
  expect(computeRms(addScaled(result.values, truth, -1))).toBeLessThan(1.8);
  expect(result.hurst).toBeGreaterThan(result.hurstBefore);
  expect(result.imfs.slice(0, 3).map((imf) => imf.verdict)).toEqual(['noise', 'noise', 'regular']);
  expect(result.imfs.at(-1).verdict).toBe('persistent');
  expect(result.imfs[0].reason).toMatch(
    /^Hurst exponent -?0\.0\d is below 0.25 and sample entropy \d\.\d\d is above 0.75$/,
  );
});

test('a fast but regular cycle is kept', () => {
  const { imfs } = denoise(
    Array.from({ length: 500 }, (_, t) => Math.sin(0.9 * t)),
    { method: 'emd' },
  );
  expect(imfs[0]).toMatchObject({ kept: true, verdict: 'regular' });
  expect(imfs[0].hurst).toBeLessThan(0.25);
});

test('noise is kept when dropping it would make the result too smooth', () => {
  const signal = createWalk(1000);
  const free = denoise(signal, { hurstRange: [0, 2] });
  const limit = free.hurst - 0.001;
  const bound = denoise(signal, { hurstRange: [0, limit] });
  expect(bound.imfs.slice(0, 2).map((imf) => imf.verdict)).toEqual(['noise', 'needed']);
  expect(bound.hurst).toBeLessThan(limit);
  expect([bound.inRange, denoise(signal, { hurstRange: [0.9, 1] }).inRange]).toEqual([true, false]);
});

test('a constant is returned as it is', () => {
  const flat = new Float64Array(40).fill(5);
  expect(denoise(flat)).toMatchObject({ values: flat, imfs: [], hurst: Number.NaN, inRange: false });
  expect(denoiseCausal(flat, { window: 16 }).values).toEqual(flat);
});

describe.skipIf(!GOLD_DATA)('on the London prices', () => {
  const readFixes = () => JSON.parse(readFileSync(`${GOLD_DATA}/gold/lbma_gold_pm.json`, 'utf8'));

  test('Table 6 of the paper is reproduced, and IMFs 1 and 2 are dropped', () => {
    const fixes = readFixes();
    const prices = Array.from({ length: 1124 }, (_, day) => {
      const date = new Date(Date.UTC(2022, 1, 1 + day)).toISOString().slice(0, 10);
      return fixes.findLast(({ d }) => d <= date).v[0];
    });
    const noise = (0.05 * (Math.max(...prices) - Math.min(...prices))) / standardDeviation(prices);
    // The paper does not give its number of siftings, on which the middle IMFs depend. Its IMF 8 is the trend.
    const result = denoise(prices, { noise, maxImfs: 7, siftings: 5 });
    const exponents = [...result.imfs.map((imf) => imf.hurst), estimateHurst(result.residue)];
    expect(computeMaxError(exponents, [-0.004, -0.016, 0.012, 0.133, 0.575, 0.915, 0.995, 0.974])).toBeLessThan(0.03);
    for (const { imfs } of [result, denoise(prices), denoise(prices, { rule: 'paper' })]) {
      expect(imfs.flatMap((imf, k) => (imf.kept ? [] : [k + 1]))).toEqual([1, 2]);
    }
    expect(Math.abs(result.hurst - 0.51)).toBeLessThan(0.06);
  });

  test('the causal denoiser drops noise on most days, and stays within a daily move of the price', () => {
    const prices = Float64Array.from(readFixes().slice(-655), ({ v }) => Math.log(v[0]));
    const { values, imfs, start } = denoiseCausal(prices, { trials: 50 });
    expect(imfs[0].kept.subarray(start).filter((kept) => !kept).length).toBeGreaterThan(360);
    const move = computeRms(addScaled(prices.subarray(start), prices.subarray(start - 1), -1));
    const removed = computeRms(addScaled(prices, values, -1).subarray(start));
    expect(removed).toBeGreaterThan(0.3 * move);
    expect(removed).toBeLessThan(1.2 * move);
  });
});
