import { floatAt, setFloat, setInt } from '../../internal/assembly/arrays';
import { length } from './workspace';

/** Signals span about -1 to 1. Steps smaller than this (2^-42) are rounding error, and count as flat. */
const FLAT: f64 = 1.0 / 4398046511104.0;

/** For each byte, the indices of its set bits, as eight i32. */
const BIT_INDICES: usize = memory.data(256 * 32, 16);
for (let byte = 0; byte < 256; byte++) {
  for (let bit = 0, count = 0; bit < 8; bit++) if (byte & (1 << bit)) setInt(BIT_INDICES, byte * 8 + count++, bit);
}

/** The sign, exponent and leading digits of the four steps that follow `sample`. */
function loadStepHighWords(sample: usize): v128 {
  const first = f64x2.sub(v128.load(sample, 8), v128.load(sample));
  const second = f64x2.sub(v128.load(sample, 24), v128.load(sample, 16));
  return v128.shuffle<i32>(first, second, 1, 3, 5, 7);
}

/** The general case, one sample at a time: a flat top or bottom is one extremum, at its middle. */
function findAmongPlateaus(signal: usize, out: usize): i32 {
  let count = 0;
  let direction = 0;
  let plateauStart = 0;
  for (let i = 0; i < length - 1; i++) {
    const step = floatAt(signal, i + 1) - floatAt(signal, i);
    if (abs(step) < FLAT) continue;
    const next = 2 * i32(step > 0) - 1;
    setInt(out, count, (plateauStart + i) >> 1);
    count += i32(next === -direction);
    direction = next;
    plateauStart = i + 1;
  }
  return count;
}

/**
 * Writes the indices of the signal's interior maxima and minima, which alternate, to `out`, and returns their number.
 * Takes eight samples an iteration, with no branch on the data.
 */
export function findExtrema(signal: usize, out: usize): i32 {
  // The padding continues the last step's direction, so that it holds no extremum and no flat step.
  const last = floatAt(signal, length - 1);
  const direction = copysign<f64>(1, last - floatAt(signal, length - 2));
  for (let i = 0; i < 8; i++) setFloat(signal, length + i, last + direction * <f64>(i + 1));

  const eight = i32x4.splat(8);
  let base = i32x4.splat(0);
  let smallest = i32x4.splat(-1);
  let wasFalling = i32(floatAt(signal, 1) < floatAt(signal, 0));
  let next = out;
  for (let sample = signal, end = signal + ((<usize>(length - 1)) << 3); sample < end; sample += 64) {
    const low = inline.always(loadStepHighWords(sample));
    const high = inline.always(loadStepHighWords(sample + 32));
    smallest = i32x4.min_u(smallest, i32x4.min_u(i32x4.add(low, low), i32x4.add(high, high)));
    const falling = i32x4.bitmask(low) | (i32x4.bitmask(high) << 4);
    const reversals = (falling ^ ((falling << 1) | wasFalling)) & 255;
    wasFalling = falling >> 7;
    const indices = BIT_INDICES + ((<usize>reversals) << 5);
    v128.store(next, i32x4.add(base, v128.load(indices)));
    v128.store(next, i32x4.add(base, v128.load(indices, 16)), 16);
    next += (<usize>popcnt(reversals)) << 2;
    base = i32x4.add(base, eight);
  }
  const flatHighWord = i32x4.splat(<i32>(reinterpret<u64>(FLAT) >> 31));
  if (v128.any_true(i32x4.lt_u(smallest, flatHighWord))) return findAmongPlateaus(signal, out);
  return <i32>((next - out) >> 2);
}
