/** The sum of products over the length of `a`. */
export function dot(a: Float64Array, b: Float64Array): number {
  // Four sums, because one would wait for each addition in turn.
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  const { length } = a;
  let i = 0;
  for (; i + 3 < length; i += 4) {
    first += a[i] * b[i];
    second += a[i + 1] * b[i + 1];
    third += a[i + 2] * b[i + 2];
    fourth += a[i + 3] * b[i + 3];
  }
  for (; i < length; i++) first += a[i] * b[i];
  return first + second + third + fourth;
}
