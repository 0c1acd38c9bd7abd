/**
 * What a stage or a forecaster sees: one row for each issue time, for one horizon. A return is a log return, or under
 * the `difference` transform a difference, and spans the horizon unless it is said to span one step.
 */
export interface FeatureTable {
  rows: number;
  /** The date of each row's latest price, as text and as a stamp of its series. */
  dates: string[];
  stamps: Float64Array;
  prices: Float64Array;
  columns: string[];
  /** rows × columns, each near unit scale. Zero stands for "no news", and for a masked input. */
  features: Float32Array;
  /** The return from the row before. */
  lastReturn: Float64Array;
  /** The return's standard deviation, from the target's recent returns alone. */
  volatility: Float64Array;
  /** The standard deviation of a return over one step, from all that is known. Features are divided by it. */
  stepScale: Float64Array;
  /** The leading market's move since the target's last price; NaN where there is none. */
  leadMove: Float64Array;
  /** The share of that move which has lately carried over, or zero. */
  centre: Float64Array;
  /** The return's standard deviation around `centre`, from all that is known. Wider where the lead is masked. */
  scale: Float64Array;
  /** rows × levels: the quantiles of the return, once a learner has run. NaN in the rows that it did not predict. */
  quantiles?: Float64Array;
  /** rows × window × series, oldest step first and unscaled, once the `windows` stage has run. */
  windows?: Float64Array;
}

/** A named column of a feature table. */
export type Column = [name: string, values: ArrayLike<number>];

const MAX_FEATURE = 5;

/** Limits a standardised value, so that one outlier cannot drive a fit or a forecast. */
export function clipFeature(value: number): number {
  return Math.max(-MAX_FEATURE, Math.min(MAX_FEATURE, value));
}

/** A copy of the table with more columns, each with one value for each row. They are clipped, and NaN becomes zero. */
export function addColumns(table: FeatureTable, added: Column[], clip = clipFeature): FeatureTable {
  const columns = [...table.columns, ...added.map(([name]) => name)];
  const [oldWidth, width] = [table.columns.length, columns.length];
  const features = new Float32Array(table.rows * width);
  for (let row = 0; row < table.rows; row++) {
    for (let j = 0; j < oldWidth; j++) features[row * width + j] = table.features[row * oldWidth + j];
  }
  added.forEach(([, values], j) => {
    for (let row = 0; row < table.rows; row++) features[row * width + oldWidth + j] = clip(values[row]) || 0;
  });
  return { ...table, columns, features };
}

export function readColumn({ features, columns, rows }: FeatureTable, index: number): Float64Array {
  const values = new Float64Array(rows);
  for (let row = 0; row < rows; row++) values[row] = features[row * columns.length + index];
  return values;
}

/** The features of the rows from `from` on, as a view. */
export function readFeatures({ features, columns }: FeatureTable, from: number): Float32Array {
  return features.subarray(from * columns.length);
}

/** A copy of the rows from `start` up to but not including `end`. */
export function sliceTable(table: FeatureTable, start: number, end: number): FeatureTable {
  const { rows, columns, ...arrays } = table;
  const slices = Object.entries(arrays).map(([key, array]) => {
    const width = array.length / rows;
    return [key, array.slice(start * width, end * width)];
  });
  return { rows: end - start, columns, ...Object.fromEntries(slices) };
}

/** Returns as multiples of `scale` away from `centre`. `values` has `width` entries a row, from row `from` on. */
export function standardise({ centre, scale }: FeatureTable, values: Float64Array, from = 0, width = 1): Float64Array {
  const result = new Float64Array(values.length);
  for (let i = 0, row = from; i < values.length; row++) {
    for (let k = 0; k < width; k++, i++) result[i] = (values[i] - centre[row]) / scale[row];
  }
  return result;
}

/** The inverse of `standardise`. */
export function unstandardise(
  table: FeatureTable,
  values: ArrayLike<number>,
  from: number,
  width: number,
): Float64Array {
  const result = new Float64Array(values.length);
  for (let i = 0, row = from; i < values.length; row++) {
    for (let k = 0; k < width; k++, i++) result[i] = table.centre[row] + values[i] * table.scale[row];
  }
  return result;
}

/** A jump after constant prices can be millions of deviations. Capping it moves no quantile, and bounds the scales. */
const MAX_OUTCOME = 20;

export function standardiseOutcomes(table: FeatureTable, returns: Float64Array): Float64Array {
  return standardise(table, returns).map((value) => Math.max(-MAX_OUTCOME, Math.min(MAX_OUTCOME, value)));
}

/** A copy of the table with `values`, rows × `width` from row `from` on, as its quantiles. */
export function setQuantiles(
  table: FeatureTable,
  values: ArrayLike<number>,
  from: number,
  width: number,
): FeatureTable {
  const quantiles = new Float64Array(table.rows * width).fill(Number.NaN, 0, from * width);
  quantiles.set(values, from * width);
  return { ...table, quantiles };
}
