import { quantileSorted } from '@gold/internal';

/** The columns of a price bar, as indices into the matrix that it was inferred from. */
export interface Bar {
  close: number;
  /** Absent if the table has only a price and its change. */
  bounds?: [high: number, low: number];
}

/** The values of one column, oldest first, with NaN for a missing one. */
type Column = number[];

/** Real files have a few rows that break any rule. */
const MIN_SHARE = 0.9;
/** A bar's range is a few times its change. A volume or a column of zeros bounds the price far more loosely. */
const MAX_RANGE_TO_CHANGE = 20;
const MAX_RELATIVE_RANGE = 0.05;
/**
 * The evidence that an open follows a close is the sum over rows of the log of the ratio of two gaps. Each row's share
 * is capped, so that one coincidence cannot decide.
 */
const MAX_LOG_RATIO = 4;
const MIN_EVIDENCE = 4.3;
const MIN_MEAN_LOG_RATIO = 1.5;
const MIN_SIGN_TEST_Z = 4;
/** A column within this fraction of a typical change from the close, such as the last trade, is no alternative to it. */
const NEAR_COPY_DISTANCE = 0.05;

function computeMedian(values: number[]): number {
  const finite = Float64Array.from(values.filter(Number.isFinite)).sort();
  return finite.length > 0 ? quantileSorted(finite, 0.5) : Number.NaN;
}

/** Whether nearly all of the finite margins are at least zero. */
function isMostlyNonNegative(margins: number[]): boolean {
  const finite = margins.filter(Number.isFinite);
  return finite.length > 0 && finite.filter((margin) => margin >= 0).length >= MIN_SHARE * finite.length;
}

function subtract(left: Column, right: Column): number[] {
  return left.map((value, row) => value - right[row]);
}

/** For each row after the first, the distance of `later` from `earlier` in the row before. */
function computeGaps(earlier: Column, later: Column): number[] {
  return later.slice(1).map((value, row) => Math.abs(value - earlier[row]));
}

function isSameColumn(left: Column, right: Column): boolean {
  return left.every((value, row) => Object.is(value, right[row]));
}

/** Whether `gaps` are smaller than `otherGaps`, row by row: by a wide margin, or in a sign test. */
function isSmaller(gaps: number[], otherGaps: number[]): boolean {
  const signs = subtract(otherGaps, gaps).map(Math.sign).filter(Boolean);
  const signSum = signs.reduce((sum, sign) => sum + sign, 0);
  const logRatios = otherGaps
    .map((gap, row) => Math.log(gap / gaps[row]))
    .filter((logRatio) => !Number.isNaN(logRatio));
  const evidence = logRatios.reduce((sum, logRatio) => sum + Math.min(logRatio, MAX_LOG_RATIO), 0);
  const isWideMargin = evidence > MIN_EVIDENCE && evidence > MIN_MEAN_LOG_RATIO * logRatios.length;
  return isWideMargin || signSum > MIN_SIGN_TEST_Z * Math.sqrt(signs.length);
}

/** Whether `change` is the change of `price` from the row before, up to rounding: absolute, relative or in percent. */
function isChangeOf(change: Column, price: Column): boolean {
  const differences = price.slice(1).map((value, row) => value - price[row]);
  return [(_row: number) => 1, (row: number) => 1 / price[row], (row: number) => 100 / price[row]].some((getScale) => {
    const expected = differences.map((difference, row) => difference * getScale(row));
    const tolerance = 0.04 * computeMedian(expected.map(Math.abs).filter(Boolean));
    const margins = expected.map((value, row) =>
      value === 0 ? Number.NaN : tolerance - Math.abs(value - change[row + 1]),
    );
    return margins.filter(Number.isFinite).length > 1 && isMostlyNonNegative(margins);
  });
}

/**
 * Finds the closing prices among `columns` from their values alone. The high and the low bound a close; and either
 * the next open follows it, or a column of changes fits it.
 *
 * @returns one bar for each instrument in the table
 */
export function inferBars(columns: Column[]): Bar[] {
  // A copy of a column, such as an adjusted close without adjustments, is no further evidence.
  const indices = [...columns.keys()].filter(
    (i) => columns.findIndex((other) => isSameColumn(other, columns[i])) === i,
  );
  const levels = columns.map(computeMedian);
  const ceilings = columns.map((column, i) =>
    [...columns.keys()].filter((other) => other !== i && isMostlyNonNegative(subtract(columns[other], column))),
  );

  /** The tightest other columns that bound all of `inner`, if they are as tight as a bar's. */
  function findBounds(inner: number[]): Bar['bounds'] {
    const close = columns[inner[0]];
    const outer = [...columns.keys()].filter((i) => !inner.includes(i)).sort((a, b) => levels[a] - levels[b]);
    const isStrict = (high: number, low: number): boolean =>
      ceilings[low].includes(high) && !ceilings[high].includes(low);
    const high = outer.find((i) => inner.every((other) => isStrict(i, other)));
    const low = outer.findLast((i) => inner.every((other) => isStrict(other, i)));
    if (high === undefined || low === undefined) return undefined;
    const maxRange = Math.max(
      MAX_RANGE_TO_CHANGE * computeMedian(computeGaps(close, close)),
      MAX_RELATIVE_RANGE * levels[inner[0]],
    );
    const isTight = computeMedian(subtract(columns[high], columns[low])) <= Math.min(maxRange, levels[inner[0]]);
    return isTight ? [high, low] : undefined;
  }

  /** Whether `open` is nearer to the `close` before it than the reverse, and than to any other price in the bar. */
  function isFollowedBy(close: number, open: number, [high, low]: [number, number]): boolean {
    const gaps = computeGaps(columns[close], columns[open]);
    if (!isSmaller(gaps, computeGaps(columns[open], columns[close]))) return false;
    const tolerance = NEAR_COPY_DISTANCE * computeMedian(computeGaps(columns[close], columns[close]));
    const isOtherPrice = (i: number): boolean =>
      ceilings[low].includes(i) &&
      ceilings[i].includes(high) &&
      i !== open &&
      computeMedian(subtract(columns[i], columns[close]).map(Math.abs)) > tolerance;
    return indices.filter(isOtherPrice).every((i) => isSmaller(gaps, computeGaps(columns[i], columns[open])));
  }

  const candidates: (Bar & { gap: number })[] = [];
  for (const close of indices) {
    const hasBounds = findBounds([close]) !== undefined;
    const others = indices.filter((i) => i !== close);
    const changes = others.filter(
      (i) => Math.abs(levels[i]) < Math.abs(levels[close]) && isChangeOf(columns[i], columns[close]),
    );
    if (changes.length > 0 && (hasBounds || changes.length === others.length))
      candidates.push({ close, bounds: findBounds([close]), gap: -1 });
    for (const open of hasBounds ? others : []) {
      const bounds = findBounds([close, open]);
      if (bounds && isFollowedBy(close, open, bounds))
        candidates.push({
          close,
          bounds,
          gap: computeMedian(computeGaps(columns[close], columns[open])) / levels[close],
        });
    }
  }
  // Within one bar the best-supported column is the close. Another may be an average or a settlement price.
  const bars: Bar[] = [];
  for (const { close, bounds } of candidates.sort((a, b) => a.gap - b.gap)) {
    const isInside = ({ bounds: [high, low] = [close, close] }: Bar): boolean =>
      levels[low] <= levels[close] && levels[close] <= levels[high];
    if (!bars.some(isInside)) bars.push({ close, bounds });
  }
  return bars;
}
