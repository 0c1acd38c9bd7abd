import { expect, test } from 'vitest';
import { ThreadBackoff } from '../src/simd/thread-backoff.ts';

/** The time of `count` runs that take 1 ms on one thread, and `threadedMs` on several. */
function simulateRuns(backoff, count, threadedMs) {
  let totalMs = 0;
  for (let run = 0; run < count; run++) {
    const elapsedMs = backoff.isSerial ? 1 : threadedMs;
    backoff.addRun(elapsedMs, 1);
    totalMs += elapsedMs;
  }
  return totalMs;
}

test('threads cost little while they lose time, and resume once they gain', () => {
  const backoff = new ThreadBackoff();
  expect(simulateRuns(backoff, 10_000, 3)).toBeLessThan(10_500);
  simulateRuns(backoff, 4100, 0.5);
  expect(simulateRuns(backoff, 1000, 0.5)).toBe(500);
});
