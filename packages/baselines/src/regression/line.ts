// A line is an intercept followed by one slope for each feature.
import type { Features } from '../features.ts';
import type { Scaling } from '../numerics/standardise.ts';

/** Converts a line between standardised columns and outcomes into one between the raw ones. */
export function restoreUnits([intercept, ...fitted]: number[], columns: Scaling[], target: Scaling): number[] {
  if (target.constant) return [target.centre, ...fitted.map(() => 0)];
  const slopes = fitted.map((slope, j) => (columns[j].constant ? 0 : (slope * target.scale) / columns[j].scale));
  const shift = slopes.reduce((sum, slope, j) => sum + slope * columns[j].centre, 0);
  return [target.centre + intercept * target.scale - shift, ...slopes];
}

export function evaluateLine(line: number[], { x, rows, features }: Features): Float64Array {
  const values = new Float64Array(rows);
  for (let row = 0; row < rows; row++) {
    let sum = line[0];
    for (let j = 0; j < features; j++) sum += line[j + 1] * x[row * features + j];
    values[row] = sum;
  }
  return values;
}
