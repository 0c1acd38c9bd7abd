import { InputError } from '@gold/internal';
import type { Series } from '../series.ts';
import { sortIndices } from '../time/row-times.ts';

/** The rows that must show each order of the columns: a month of trading days before the change, and a week after it. */
const MIN_EARLIER_ROWS = 20;
const MIN_LATER_ROWS = 5;
/** Each row's evidence is the log of a ratio of two gaps. It is capped, so that one coincidence cannot decide. */
const MAX_LOG_RATIO = 4;
/** The mean evidence that shows an order: one gap is typically 4.5 times the other. */
const MIN_MEAN_LOG_RATIO = 1.5;
/** The evidence beyond that mean which the later rows must add up to. */
const MIN_EXCESS_EVIDENCE = 4;

/** The first rank in `order` of a tail in which `closes` follow the `opens` before them, though earlier rows show the reverse. */
function findExchangedTail(opens: Float64Array, closes: Float64Array, order: number[]): number | undefined {
  const logRatios = new Float64Array(order.length);
  for (let rank = 1; rank < order.length; rank++) {
    const row = order[rank];
    const previous = order[rank - 1];
    const logRatio = Math.log(Math.abs((opens[row] - closes[previous]) / (closes[row] - opens[previous]))) || 0;
    logRatios[rank] = Math.max(-MAX_LOG_RATIO, Math.min(MAX_LOG_RATIO, logRatio));
  }
  let [excess, maxExcess, start] = [0, MIN_EXCESS_EVIDENCE, -1];
  for (let rank = order.length - 1; rank > MIN_EARLIER_ROWS; rank--) {
    excess += logRatios[rank] - MIN_MEAN_LOG_RATIO;
    // The first exchanged row is compared with a row in the old order, so the evidence starts one row later.
    if (excess > maxExcess && order.length - rank >= MIN_LATER_ROWS) [maxExcess, start] = [excess, rank - 1];
  }
  if (start < 0) return undefined;
  const earlierEvidence = logRatios.subarray(0, start).reduce((sum, logRatio) => sum + logRatio, 0);
  return earlierEvidence < -MIN_MEAN_LOG_RATIO * start ? start : undefined;
}

/**
 * Throws if the latest rows have the open and the close in each other's columns. That happens when rows are appended
 * without a header after their source changed its column order, as yfinance did.
 *
 * @param readColumn the values of one of `otherColumns`, for each row of the series
 */
export function checkColumnOrder(
  { stamps, values, lines }: Series,
  otherColumns: number[],
  readColumn: (column: number) => Float64Array,
): void {
  const order = sortIndices(stamps);
  for (const column of otherColumns) {
    const start = findExchangedTail(readColumn(column), values, order);
    if (start === undefined) continue;
    throw new InputError(
      `from about line ${lines[order[start]]} to line ${lines[order[order.length - 1]]} the open and the close look exchanged; ` +
        'give these rows the column order of the others, or put their own header above them',
    );
  }
}
