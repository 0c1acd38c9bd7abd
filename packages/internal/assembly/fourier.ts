// The discrete Fourier transform of any length, for the jobs on which fft.js is too slow: that library takes only powers
// of two. A complex number is one f64x2. Lengths whose factors are 2, 3 and 5 use Stockham's algorithm, and the others
// Bluestein's convolution of such a length.
import { multiplyComplex, runPass } from './fourier-passes';

let length: i32;
/** The length of the Stockham transforms: `length`, or that of the convolution. */
let size: i32;
let roots: usize;
let scratch: usize;
let chirp: usize;
let chirpResponse: usize;
let padded: usize;

export function newComplexes(count: i32): usize {
  return heap.alloc((<usize>count) << 4);
}

export function conjugate(value: v128): v128 {
  return v128.shuffle<f64>(value, f64x2.neg(value), 0, 3);
}

/** exp(-2πi × cycles) */
function computeRoot(cycles: f64): v128 {
  return f64x2.replace_lane(f64x2.splat(Math.cos(2 * Math.PI * cycles)), 1, -Math.sin(2 * Math.PI * cycles));
}

/** The first `count` powers of exp(-2πi / order). Each is the product of two that are computed directly. */
export function listRoots(order: i32, count: i32): usize {
  const list = newComplexes(count);
  const blockLength = <i32>sqrt(<f64>count) + 1;
  for (let k = 0; k < min(blockLength, count); k++) v128.store(list + ((<usize>k) << 4), computeRoot(<f64>k / order));
  for (let start = blockLength; start < count; start += blockLength) {
    const base = computeRoot(<f64>start / order);
    for (let k = 0, end = min(blockLength, count - start); k < end; k++)
      v128.store(list + ((<usize>(start + k)) << 4), inline.always(multiplyComplex(base, list + ((<usize>k) << 4))));
  }
  return list;
}

function isSmooth(value: i32): bool {
  for (let factor = 2; factor <= 5; factor++) while (value % factor === 0) value /= factor;
  return value === 1;
}

function transformSmooth(data: usize): void {
  let from = data;
  let to = scratch;
  for (let remaining = size; remaining > 1;) {
    const radix = remaining % 4 === 0 ? 4 : remaining % 2 === 0 ? 2 : remaining % 3 === 0 ? 3 : 5;
    runPass(from, to, roots, radix, remaining / radix, size / remaining);
    remaining /= radix;
    const written = to;
    to = from;
    from = written;
  }
  if (from !== data) memory.copy(data, from, (<usize>size) << 4);
}

/** Allocates the tables for transforms of `count` complex values. */
export function planTransform(count: i32): void {
  length = count;
  size = isSmooth(count) ? count : 2 * count - 1;
  while (!isSmooth(size)) size++;
  roots = listRoots(size, size);
  scratch = newComplexes(size);
  if (size === length) return;

  const halfRoots = listRoots(2 * length, 2 * length);
  chirp = newComplexes(length);
  chirpResponse = newComplexes(size);
  padded = newComplexes(size);
  memory.fill(chirpResponse, 0, (<usize>size) << 4);
  for (let k = 0, square = 0; k < length; square = (square + 2 * k + 1) % (2 * length), k++) {
    const value = v128.load(halfRoots + ((<usize>square) << 4));
    const tap = f64x2.div(inline.always(conjugate(value)), f64x2.splat(size));
    v128.store(chirp + ((<usize>k) << 4), value);
    v128.store(chirpResponse + ((<usize>k) << 4), tap);
    v128.store(chirpResponse + ((<usize>((size - k) % size)) << 4), tap);
  }
  transformSmooth(chirpResponse);
}

/** The planned forward transform, in place, as numpy's `fft`. */
export function runTransform(data: usize): void {
  if (size === length) {
    transformSmooth(data);
    return;
  }
  const bytes = (<usize>length) << 4;
  const paddedBytes = (<usize>size) << 4;
  for (let offset: usize = 0; offset < bytes; offset += 16)
    v128.store(padded + offset, inline.always(multiplyComplex(v128.load(data + offset), chirp + offset)));
  memory.fill(padded + bytes, 0, paddedBytes - bytes);
  transformSmooth(padded);
  // Conjugating before and after a transform inverts it.
  for (let offset: usize = 0; offset < paddedBytes; offset += 16) {
    const product = inline.always(multiplyComplex(v128.load(padded + offset), chirpResponse + offset));
    v128.store(padded + offset, inline.always(conjugate(product)));
  }
  transformSmooth(padded);
  for (let offset: usize = 0; offset < bytes; offset += 16) {
    const value = inline.always(conjugate(v128.load(padded + offset)));
    v128.store(data + offset, inline.always(multiplyComplex(value, chirp + offset)));
  }
}
