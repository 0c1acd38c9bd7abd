import { quantileSorted } from './statistics.ts';

/** Reorders `values` so that the one of this rank is at its sorted index, with none greater before it or less after it. */
function selectRank(values: Float64Array, rank: number): void {
  let low = 0;
  let high = values.length - 1;
  // Sorting what is left bounds the cost when the pivots keep being poor.
  for (let round = 0; round < 40 && high - low > 8; round++) {
    const pivot = values[(low + high) >> 1];
    let i = low;
    let j = high;
    while (i <= j) {
      while (values[i] < pivot) i++;
      while (values[j] > pivot) j--;
      if (i > j) break;
      const swapped = values[i];
      values[i++] = values[j];
      values[j--] = swapped;
    }
    if (rank <= j) high = j;
    else if (rank >= i) low = i;
    else return;
  }
  values.subarray(low, high + 1).sort();
}

/**
 * The quantile at position `level × (n + 1)` among n values (numpy's method 'weibull'), below which a new value falls
 * with the probability `level` even when n is small. Takes linear time, and reorders `values`.
 */
export function selectQuantile(values: Float64Array, level: number): number {
  const position = Math.max(0, level * (values.length + 1) - 1);
  const rank = Math.floor(position);
  selectRank(values, rank);
  if (rank === values.length - 1) return values[rank];
  let next = values[rank + 1];
  for (let i = rank + 2; i < values.length; i++) if (values[i] < next) next = values[i];
  return values[rank] + (position - rank) * (next - values[rank]);
}

/** What `quantileSorted` gives at increasing `levels`, without a full sort. Reorders `values`. */
export function selectQuantiles(values: Float64Array, levels: readonly number[]): number[] {
  let start = 0;
  return levels.map((level) => {
    const rank = Math.floor(level * (values.length - 1));
    for (; start <= Math.min(rank + 1, values.length - 1); start++) {
      selectRank(values.subarray(start), Math.max(0, rank - start));
      start = Math.max(start, rank);
    }
    return quantileSorted(values, level);
  });
}
