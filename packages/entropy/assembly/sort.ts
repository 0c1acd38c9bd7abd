import { floatAt, intAt, newInts, setInt } from '../../internal/assembly/arrays';

/** The indices that put `values` in increasing order: a merge sort with no branch on the data. */
export function sortIndices(values: usize, length: i32): usize {
  let from = newInts(length + 1);
  let to = newInts(length + 1);
  for (let i = 0; i < length; i++) setInt(from, i, i);
  for (let width = 1; width < length; width <<= 1) {
    for (let start = 0; start < length; start += 2 * width) {
      const middle = min(start + width, length);
      const end = min(middle + width, length);
      let left = start;
      let right = middle;
      let out = start;
      while (left < middle && right < end) {
        const a = intAt(from, left);
        const b = intAt(from, right);
        const takeRight = i32(floatAt(values, b) < floatAt(values, a));
        setInt(to, out++, a + ((b - a) & -takeRight));
        right += takeRight;
        left += 1 - takeRight;
      }
      while (left < middle) setInt(to, out++, intAt(from, left++));
      while (right < end) setInt(to, out++, intAt(from, right++));
    }
    const merged = to;
    to = from;
    from = merged;
  }
  return from;
}
