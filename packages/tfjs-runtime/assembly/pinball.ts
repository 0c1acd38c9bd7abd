// The pinball loss of each row, averaged over `width` levels. Every prediction has a target of its own.
// With `allowMissing`, a NaN target adds nothing to the loss or to its gradient.
import { load1, store1 } from './vector';

function getSlope(level: f32, error: f32): f32 {
  return level - <f32>(error < 0);
}

function isMissing(target: f32, allowMissing: bool): bool {
  return allowMissing && !(target >= f32.NEGATIVE_INFINITY);
}

export function pinball(
  targets: usize,
  predicted: usize,
  levels: usize,
  losses: usize,
  rowCount: usize,
  width: usize,
  allowMissing: bool,
): void {
  for (let row: usize = 0; row < rowCount; row++) {
    let sum: f32 = 0;
    for (let i: usize = 0; i < width; i++) {
      const target = load1(targets + row * width + i);
      const error = target - load1(predicted + row * width + i);
      sum += select<f32>(0, getSlope(load1(levels + i), error) * error, isMissing(target, allowMissing));
    }
    store1(losses + row, sum / <f32>width);
  }
}

export function pinballGradient(
  targets: usize,
  predicted: usize,
  levels: usize,
  dLosses: usize,
  dPredicted: usize,
  rowCount: usize,
  width: usize,
  allowMissing: bool,
): void {
  for (let row: usize = 0; row < rowCount; row++) {
    const scale = -load1(dLosses + row) / <f32>width;
    for (let i: usize = 0; i < width; i++) {
      const offset = row * width + i;
      const target = load1(targets + offset);
      const slope = getSlope(load1(levels + i), target - load1(predicted + offset));
      store1(dPredicted + offset, select<f32>(0, scale * slope, isMissing(target, allowMissing)));
    }
  }
}
