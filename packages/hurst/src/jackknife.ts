/** The signal is cut into this many blocks, and each is left out in turn to measure the uncertainty. */
export const JACKKNIFE_BLOCK_COUNT: number = 10;

/** A statistic of the whole signal, followed by the same with each block left out. A single block is never left out. */
export type Jackknifed = number[];

/** Where block `index` of `blockCount` begins, among `termCount` terms in time order. */
export function getBlockStart(index: number, blockCount: number, termCount: number): number {
  return Math.floor((index * termCount) / blockCount);
}

/** Totals from sums by block. It adds and never subtracts, because one block may be far larger than the rest. */
export function computeJackknifeTotals(sums: ArrayLike<number>): Jackknifed {
  if (sums.length === 1) return [sums[0]];
  const totals = [0];
  for (let i = 0; i < sums.length; i++) {
    totals.push(totals[0]);
    totals[0] += sums[i];
  }
  for (let i = sums.length - 1, after = 0; i >= 0; after += sums[i--]) totals[i + 1] += after;
  return totals;
}

/** The mean of terms in time order. Those that are `NaN` are left out. */
export function computeJackknifeMean(terms: Float64Array, blockCount: number): Jackknifed {
  const sums: number[] = [];
  const counts: number[] = [];
  for (let block = 0, t = 0; block < blockCount; block++) {
    let sum = 0;
    let count = 0;
    for (const end = getBlockStart(block + 1, blockCount, terms.length); t < end; t++) {
      if (Number.isNaN(terms[t])) continue;
      sum += terms[t];
      count++;
    }
    sums.push(sum);
    counts.push(count);
  }
  const means = computeJackknifeTotals(sums);
  const sizes = computeJackknifeTotals(counts);
  for (let i = 0; i < means.length; i++) means[i] /= sizes[i];
  return means;
}

/** The standard error of a statistic; `NaN` if no block was left out. */
export function computeJackknifeError(estimates: Jackknifed): number {
  const blockCount = estimates.length - 1;
  let centre = 0;
  let squares = 0;
  for (let i = 1; i <= blockCount; i++) centre += estimates[i] / blockCount;
  for (let i = 1; i <= blockCount; i++) squares += (estimates[i] - centre) * (estimates[i] - centre);
  return Math.sqrt((squares * (blockCount - 1)) / blockCount);
}
