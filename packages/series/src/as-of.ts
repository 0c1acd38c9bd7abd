/**
 * The as-of join: for each moment, the index of the last time at or before it, or -1 if there is none yet.
 * Both lists must be in rising order. Linear time.
 *
 * @example asOf([10, 20], [5, 10, 25]) // [-1, 0, 1]
 */
export function asOf(times: ArrayLike<number>, moments: ArrayLike<number>): Int32Array {
  const rows = new Int32Array(moments.length);
  let row = -1;
  for (let i = 0; i < moments.length; i++) {
    while (row + 1 < times.length && times[row + 1] <= moments[i]) row++;
    rows[i] = row;
  }
  return rows;
}
