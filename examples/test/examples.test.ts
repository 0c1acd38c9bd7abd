import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { outputDirectory, runExample } from './run.ts';

const parseNumbers = (text, pattern) => [...text.matchAll(pattern)].map(([, value]) => Number(value));

test('denoising lowers the error, and the whole series lowers it most', () => {
  const [raw, whole, causal] = parseNumbers(runExample('denoise-a-signal'), /^Error, .*: (.*)$/gm);
  expect(whole).toBeLessThan(causal);
  expect(causal).toBeLessThan(raw);
});

test('a stock model learns the true quantiles from the pinball loss', () => {
  expect(parseNumbers(runExample('pinball-loss'), /: (.*)$/gm)).toEqual(
    [0.72, 2, 3.28].map((value) => expect.closeTo(value, 0.3)),
  );
});

test("the oil lexicon learns the market's jargon", () => {
  expect(runExample('oil-lexicon')).toMatch(
    /slips: \S+ positive.*backwardation: \S+ positive.*contango: \S+ negative.*for oil: \S+ negative.*for copper: \S+ positive/s,
  );
});

test('a forecaster of your own is scored and audited', () => {
  expect(runExample('own-forecaster')).toMatch(
    /^SIMULATED.*historical: pinball loss.*A baseline won.*The audit passed/s,
  );
});

const hasCuda = existsSync('packages/tfjs-runtime/node_modules/@tensorflow/tfjs-node-gpu');

for (const backend of ['simd', 'cuda']) {
  test.skipIf(backend === 'cuda' && !hasCuda)(
    `the full pipeline beats no change on ${backend}, and writes its report`,
    () => {
      const report = join(outputDirectory, `${backend}.html`);
      const output = runExample('full-pipeline', { BACKEND: backend, DAYS: '500', REPORT: report });
      expect(output).toContain(`Backend: ${backend}`);
      const [pipeline, naive] = parseNumbers(output, /pinball loss (.*?)%/g);
      expect(pipeline).toBeLessThan(naive);
      expect(readFileSync(report, 'utf8')).toContain('SIMULATED DATA');
    },
  );
}
