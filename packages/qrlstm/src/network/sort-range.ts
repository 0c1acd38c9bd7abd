/** Sorts `count` values from `start` on, in place. Insertion sort, because quantiles are few and nearly sorted. */
export function sortRange(values: Float32Array | Float64Array, start: number, count: number): void {
  for (let next = start + 1; next < start + count; next++) {
    const value = values[next];
    let index = next;
    for (; index > start && values[index - 1] > value; index--) values[index] = values[index - 1];
    values[index] = value;
  }
}
