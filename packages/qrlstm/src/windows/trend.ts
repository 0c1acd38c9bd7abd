import { Moments } from '../network/column-scaling.ts';
import type { QrlstmConfig } from './config.ts';

/** A feature trends if the means of this many consecutive blocks of rows hold this fraction of its variance. */
const BLOCK_COUNT = 5;
const MIN_BETWEEN_BLOCK_FRACTION = 0.2;
/** With fewer rows in a block, independent values would often pass that test. */
const MIN_BLOCK_ROW_COUNT = 16;
/** A target follows a feature if the feature's newest value leaves at most this fraction of its standard deviation. */
const MAX_RESIDUAL_FRACTION = 0.9;
/** A slope this close to 1 is taken as 1, because least squares underestimates it on a random walk. */
const UNIT_SLOPE_TOLERANCE = 0.25;
/** The floor of a window's volatility, as a fraction of the training mean, so that a constant window has a scale. */
export const MIN_RELATIVE_VOLATILITY = 0.1;

/** How each window is scaled by itself, before the scaling that all rows share. */
export interface Trend {
  /** The features that are measured from their newest value in the window. */
  features: number[];
  /** The feature that the targets follow: they are measured from `slope` times its newest value. */
  anchor?: {
    feature: number;
    slope: number;
    /** If present, the anchor feature and the targets are divided by the window's volatility over this training mean. */
    meanVolatility?: number;
  };
}

/** A row's targets are `level + scale × ` what the model learns. */
export interface RowFrame {
  level: number;
  scale: number;
}

type Shape = Pick<QrlstmConfig, 'window' | 'features'>;

function getNewest(x: ArrayLike<number>, row: number, feature: number, { window, features }: Shape): number {
  return x[((row + 1) * window - 1) * features + feature];
}

/** The mean absolute change between consecutive steps of one window. */
function measureVolatility(x: ArrayLike<number>, row: number, feature: number, { window, features }: Shape): number {
  let sum = 0;
  for (let step = 1, i = (row * window + 1) * features + feature; step < window; step++, i += features) {
    sum += Math.abs(x[i] - x[i - features]);
  }
  return sum / (window - 1);
}

export function getRowFrame(x: ArrayLike<number>, row: number, shape: Shape, trend: Trend | undefined): RowFrame {
  if (!trend?.anchor) return { level: 0, scale: 1 };
  const { feature, slope, meanVolatility } = trend.anchor;
  const scale = meanVolatility
    ? Math.max(MIN_RELATIVE_VOLATILITY, measureVolatility(x, row, feature, shape) / meanVolatility)
    : 1;
  return { level: slope * getNewest(x, row, feature, shape), scale };
}

/** The rows of `x` from `firstRow` up to `endRow`, each scaled by itself. */
export function detrendRows(
  x: ArrayLike<number>,
  firstRow: number,
  endRow: number,
  shape: Shape,
  trend: Trend,
): Float64Array {
  const width = shape.window * shape.features;
  const rows = new Float64Array((endRow - firstRow) * width);
  for (let i = 0; i < rows.length; i++) rows[i] = x[firstRow * width + i];
  for (let row = firstRow; row < endRow; row++) {
    for (const feature of trend.features) {
      const newest = getNewest(x, row, feature, shape);
      const scale = feature === trend.anchor?.feature ? getRowFrame(x, row, shape, trend).scale : 1;
      const start = (row - firstRow) * width;
      for (let i = start + feature; i < start + width; i += shape.features) rows[i] = (rows[i] - newest) / scale;
    }
  }
  return rows;
}

/** `y` in each row's frame. */
export function detrendTargets(
  x: ArrayLike<number>,
  y: ArrayLike<number>,
  config: QrlstmConfig,
  trend: Trend | undefined,
): ArrayLike<number> {
  if (!trend?.anchor) return y;
  return Float64Array.from(y, (target, i) => {
    const { level, scale } = getRowFrame(x, Math.floor(i / config.horizons), config, trend);
    return (target - level) / scale;
  });
}

function collectMoments(count: number, getValue: (row: number) => number): Moments {
  const moments = new Moments();
  for (let row = 0; row < count; row++) moments.add(getValue(row));
  return moments;
}

/** A feature that is constant within its windows is excluded, because centring would erase it. */
function isTrending(x: ArrayLike<number>, rowCount: number, feature: number, shape: Shape): boolean {
  const blockLength = Math.floor(rowCount / BLOCK_COUNT);
  const getValue = (row: number): number => getNewest(x, row, feature, shape);
  const between = collectMoments(
    BLOCK_COUNT,
    (block) => collectMoments(blockLength, (row) => getValue(block * blockLength + row)).mean,
  );
  if (!(between.deviation > Math.sqrt(MIN_BETWEEN_BLOCK_FRACTION) * collectMoments(rowCount, getValue).deviation))
    return false;
  return collectMoments(rowCount, (row) => Number(measureVolatility(x, row, feature, shape) > 0)).mean > 0.5;
}

function findAnchor(x: ArrayLike<number>, targets: Float64Array, features: number[], shape: Shape): Trend['anchor'] {
  const rowCount = targets.length;
  const target = collectMoments(rowCount, (row) => targets[row]);
  let [anchor, lowestDeviation]: [Trend['anchor'], number] = [undefined, MAX_RESIDUAL_FRACTION * target.deviation];
  for (const feature of features) {
    const getValue = (row: number): number => getNewest(x, row, feature, shape);
    const { mean, deviation } = collectMoments(rowCount, getValue);
    const estimate =
      collectMoments(rowCount, (row) => (getValue(row) - mean) * (targets[row] - target.mean)).mean /
      (deviation * deviation);
    const residual = collectMoments(rowCount, (row) => targets[row] - estimate * getValue(row));
    if (!(residual.deviation < lowestDeviation)) continue;
    const isSameSeries = collectMoments(rowCount - 1, (row) => Number(targets[row] === getValue(row + 1))).mean > 0.9;
    anchor = { feature, slope: isSameSeries || Math.abs(estimate - 1) < UNIT_SLOPE_TOLERANCE ? 1 : estimate };
    lowestDeviation = residual.deviation;
  }
  return anchor;
}

/** The negative log-likelihood of the targets' changes under a Laplace distribution with each row's scale, up to a constant. */
function scoreFrames(x: ArrayLike<number>, targets: Float64Array, shape: Shape, trend: Trend): number {
  const frames = Array.from(targets, (_, row) => getRowFrame(x, row, shape, trend));
  const getChange = (row: number): number => (targets[row] - frames[row].level) / frames[row].scale;
  const { mean } = collectMoments(frames.length, getChange);
  const deviation = collectMoments(frames.length, (row) => Math.abs(getChange(row) - mean)).mean;
  return Math.log(deviation) + collectMoments(frames.length, (row) => Math.log(frames[row].scale)).mean;
}

/** Learns from the first `rowCount` rows. Undefined if no feature trends. With an offset, the targets need no anchor. */
export function learnTrend(
  x: ArrayLike<number>,
  y: ArrayLike<number>,
  rowCount: number,
  config: QrlstmConfig,
  hasOffset: boolean,
): Trend | undefined {
  if (config.scaling === 'global' || rowCount < BLOCK_COUNT * MIN_BLOCK_ROW_COUNT) return undefined;
  const features = Array.from({ length: config.features }, (_, feature) => feature).filter((feature) =>
    isTrending(x, rowCount, feature, config),
  );
  if (features.length === 0) return undefined;
  const targets = Float64Array.from({ length: rowCount }, (_, row) => y[row * config.horizons]);
  const anchor = hasOffset ? undefined : findAnchor(x, targets, features, config);
  if (!anchor) return { features };
  const meanVolatility = collectMoments(rowCount, (row) => measureVolatility(x, row, anchor.feature, config)).mean;
  const [fixed, scaled] = [anchor, { ...anchor, meanVolatility }].map((each) => ({ features, anchor: each }));
  return scoreFrames(x, targets, config, scaled) < scoreFrames(x, targets, config, fixed) ? scaled : fixed;
}
