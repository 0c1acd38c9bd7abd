import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

function measurePeakMegabytes(trials) {
  const program = `
    const signal = Float64Array.from({ length: 50_000 }, (_, t) => Math.sin(t));
    require('@gold/eemd').eemd(signal, { trials: ${trials}, maxImfs: 1, siftings: 1 });
    console.log(process.resourceUsage().maxRSS / 1024);`;
  return Number(
    execFileSync(process.execPath, ['--eval', program], {
      cwd: new URL('..', import.meta.url),
      encoding: 'utf8',
      env: {},
    }),
  );
}

test('the memory of EEMD does not grow with the number of trials', () => {
  // Keeping only the noise of 800 trials would take 160 MB.
  expect(measurePeakMegabytes(800) - measurePeakMegabytes(20)).toBeLessThan(40);
});
