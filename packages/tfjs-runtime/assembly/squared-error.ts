// The squared error of each row, averaged over its `width` values.
import { load1, store1 } from './vector';

export function squaredError(targets: usize, predicted: usize, losses: usize, rowCount: usize, width: usize): void {
  for (let row: usize = 0; row < rowCount; row++) {
    let sum: f32 = 0;
    for (let offset = row * width; offset < (row + 1) * width; offset++) {
      const error = load1(predicted + offset) - load1(targets + offset);
      sum += error * error;
    }
    store1(losses + row, sum / <f32>width);
  }
}

export function squaredErrorGradient(
  targets: usize,
  predicted: usize,
  dLosses: usize,
  dPredicted: usize,
  rowCount: usize,
  width: usize,
): void {
  for (let row: usize = 0; row < rowCount; row++) {
    const scale = (load1(dLosses + row) * 2) / <f32>width;
    for (let offset = row * width; offset < (row + 1) * width; offset++) {
      store1(dPredicted + offset, scale * (load1(predicted + offset) - load1(targets + offset)));
    }
  }
}
