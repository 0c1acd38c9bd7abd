import { load1, store1 } from './vector';

/** Writes the softmax of `length` scores, and returns the logarithm of the sum of their exponentials. */
export function softmax(scores: usize, to: usize, length: usize): f32 {
  let maximum = load1(scores);
  for (let i: usize = 1; i < length; i++) maximum = max(maximum, load1(scores + i));
  let total: f32 = 0;
  for (let i: usize = 0; i < length; i++) {
    const weight = Mathf.exp(load1(scores + i) - maximum);
    store1(to + i, weight);
    total += weight;
  }
  for (let i: usize = 0; i < length; i++) store1(to + i, load1(to + i) / total);
  return maximum + Mathf.log(total);
}
