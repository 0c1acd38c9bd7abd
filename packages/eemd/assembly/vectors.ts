import { length } from './workspace';

/** out = a + weight * b */
export function combine(out: usize, a: usize, b: usize, weight: f64): void {
  const factor = f64x2.splat(weight);
  for (let at: usize = 0, end = (<usize>length) << 3; at < end; at += 16) {
    v128.store(out + at, f64x2.add(v128.load(a + at), f64x2.mul(factor, v128.load(b + at))));
  }
}

/** sum += values, each first rounded to the precision that `roundingOffset` has. */
export function accumulate(sum: usize, values: usize, roundingOffset: f64): void {
  const large = f64x2.splat(roundingOffset);
  for (let at: usize = 0, end = (<usize>length) << 3; at < end; at += 16) {
    const rounded = f64x2.sub(f64x2.add(v128.load(values + at), large), large);
    v128.store(sum + at, f64x2.add(v128.load(sum + at), rounded));
  }
}
