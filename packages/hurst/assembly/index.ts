import { floatAt, newFloats, setFloat } from '../../internal/assembly/arrays';

/** Frees the last job's memory, and returns the address of `length` floats. */
export function allocate(length: i32): usize {
  heap.reset();
  return newFloats(length);
}

function addLanes(vector: v128): f64 {
  return f64x2.extract_lane(vector, 0) + f64x2.extract_lane(vector, 1);
}

/**
 * Writes to `out` the sum of `levels[t + lag] - levels[t]` and the sum of its squares, for t from `start` up to but not
 * including `end`.
 */
export function sumDifferences(levels: usize, lag: i32, start: i32, end: i32, out: usize): void {
  let sums = f64x2.splat(0);
  let squares = sums;
  let t = start;
  for (; t + 3 < end; t += 4) {
    const earlier = levels + ((<usize>t) << 3);
    const later = earlier + ((<usize>lag) << 3);
    const low = f64x2.sub(v128.load(later), v128.load(earlier));
    const high = f64x2.sub(v128.load(later, 16), v128.load(earlier, 16));
    sums = f64x2.add(sums, f64x2.add(low, high));
    squares = f64x2.add(squares, f64x2.add(f64x2.mul(low, low), f64x2.mul(high, high)));
  }
  let sum = addLanes(sums);
  let square = addLanes(squares);
  for (; t < end; t++) {
    const difference = floatAt(levels, t + lag) - floatAt(levels, t);
    sum += difference;
    square += difference * difference;
  }
  setFloat(out, 0, sum);
  setFloat(out, 1, square);
}
