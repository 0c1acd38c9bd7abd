import { floatAt } from '../../internal/assembly/arrays';
import { completeKnots } from './ends';
import { findExtrema } from './extrema';
import { subtractMeanEnvelope } from './mean-envelope';
import { back, front, length, positions } from './workspace';

// In the order of `STOP_RULES` in `src/settings.ts`.
const FIXED: i32 = 0;
const SD: i32 = 1;
const S_NUMBER: i32 = 2;

/** Whether the last call of `sift` used all its siftings before its stop rule was met. */
export let reachedLimit: bool = false;

/** The end samples are left out: where both envelopes pass through one, its sign is rounding error. */
function countZeroCrossings(signal: usize): i32 {
  let count = 0;
  for (let i = 2; i < length - 1; i++) count += i32(floatAt(signal, i - 1) < 0) ^ i32(floatAt(signal, i) < 0);
  return count;
}

/** The energy that a sifting removed, as a fraction of the energy before it. */
function computeRelativeChange(before: usize, after: usize): f64 {
  let change: f64 = 0;
  let energy: f64 = 0;
  for (let i = 0; i < length; i++) {
    const value = floatAt(before, i);
    const mean = value - floatAt(after, i);
    change += mean * mean;
    energy += value * value;
  }
  return change / energy;
}

/** Lists the signal's extrema as knots, and counts them. */
export function countExtrema(signal: usize): i32 {
  return findExtrema(signal, positions + 8);
}

/**
 * Subtracts from `signal` the mean of its envelopes through the extrema of `guide`, which `countExtrema` has just listed.
 * Returns the result's address, valid until the next call.
 */
export function siftAlong(signal: usize, guide: usize, extremumCount: i32, ends: i32): usize {
  completeKnots(signal, guide, extremumCount, ends);
  subtractMeanEnvelope(signal, front, extremumCount);
  return front;
}

/**
 * Sifts the fastest IMF out of `signal`, which is left as it is. Returns the IMF's address, valid until the next
 * call, or 0 if the signal does not oscillate. `limit` is the SD threshold or the S-number.
 */
export function sift(signal: usize, siftings: i32, stop: i32, limit: f64, ends: i32): usize {
  reachedLimit = false;
  let extremumCount = countExtrema(signal);
  // With fewer than three extrema a signal is a trend, and holds no IMF.
  if (extremumCount < 3) return 0;
  let current = signal;
  let stableCount = 0;
  let crossings = -1;
  for (let done = 1; extremumCount >= 2; done++) {
    const before = current;
    current = before === front ? back : front;
    completeKnots(before, before, extremumCount, ends);
    subtractMeanEnvelope(before, current, extremumCount);
    if ((stop === FIXED && done === siftings) || (stop === SD && computeRelativeChange(before, current) < limit)) break;

    const countBefore = extremumCount;
    extremumCount = countExtrema(current);
    if (stop === S_NUMBER) {
      const crossingsBefore = crossings;
      crossings = countZeroCrossings(current);
      const unchanged = extremumCount === countBefore && crossings === crossingsBefore;
      stableCount = abs(extremumCount - crossings) > 1 ? 0 : unchanged ? stableCount + 1 : 1;
      if (<f64>stableCount >= limit) break;
    }
    if (done === siftings) {
      reachedLimit = extremumCount >= 2;
      break;
    }
  }
  return current;
}
