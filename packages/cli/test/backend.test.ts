import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { prices, workspace } from './gold.ts';

const { gold, write } = workspace();
const hasCuda = existsSync(new URL('../../tfjs-runtime/node_modules/@tensorflow/tfjs-node-gpu', import.meta.url));
write('prices.csv', prices(300));
write('study.json', { formatVersion: 1, target: { file: 'prices.csv' }, network: { seeds: 1, window: 4 } });

test.skipIf(!hasCuda)('--backend cuda names its hardware, and forecasts as simd does but for rounding', () => {
  const [cuda, simd] = ['cuda', 'simd'].map((name) => gold(`forecast study.json --json --backend ${name}`));
  expect(cuda.stderr).toMatch(/Networks run on cuda, using /);
  const [actual, expected] = [cuda, simd].map(({ stdout }) => Object.values(JSON.parse(stdout).forecasts[0].quantiles));
  expect(expected).toHaveLength(5);
  for (const [i, price] of expected.entries()) expect(actual[i]).toBeCloseTo(price, 0);
});

test.each([
  ['--cache kept', /--cache works on the simd backend only/],
  ['--queue redis://127.0.0.1:1', /--queue works on the simd backend only/],
  ['--model model.json', /a saved model runs on the simd backend/],
])('a GPU route with %s is refused', (option, message) => {
  const { status, stderr } = gold(`forecast prices.csv --backend webgpu ${option}`);
  expect(status).not.toBe(0);
  expect(stderr).toMatch(message);
});
