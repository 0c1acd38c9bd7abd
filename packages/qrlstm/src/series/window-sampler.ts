import type { Random } from '@gold/internal';

/** A window is the history of a series before `origin`. Its targets run from `origin` up to at most `end`. */
export interface WindowRef {
  seriesIndex: number;
  origin: number;
  end: number;
}

/** The origins of one series, from `start` up to `end`. No target lies at or after `end`. */
export interface OriginRange {
  start: number;
  end: number;
}

/** Indexes all windows of a panel in memory proportional to the number of series. */
export class WindowSampler {
  readonly count: number;
  /** The number of windows up to and including each series. */
  private readonly cumulativeCounts: Float64Array;

  constructor(private readonly ranges: OriginRange[]) {
    let count = 0;
    this.cumulativeCounts = Float64Array.from(ranges, ({ start, end }) => {
      count += Math.max(0, end - start);
      return count;
    });
    this.count = count;
  }

  getWindow(index: number): WindowRef {
    let [low, high] = [0, this.ranges.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.cumulativeCounts[middle] > index) high = middle;
      else low = middle + 1;
    }
    const { end } = this.ranges[low];
    return { seriesIndex: low, origin: end - (this.cumulativeCounts[low] - index), end };
  }

  /** `size` windows in order, one drawn from each of `size` equal strata. Windows repeat only if there are too few. */
  drawWindows(size: number, random: Random): WindowRef[] {
    return Array.from({ length: size }, (_, stratum) =>
      this.getWindow(Math.min(this.count - 1, Math.floor(((stratum + random.uniform()) * this.count) / size))),
    );
  }

  /** All windows, or a stratified sample of `maxCount` of them. */
  listWindows(maxCount: number, random: Random): WindowRef[] {
    return this.drawWindows(Math.min(this.count, maxCount), random);
  }
}
