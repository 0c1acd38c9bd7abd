// The cross-entropy of each row's softmax against target probabilities that sum to 1.
import { softmax } from './softmax';
import { dot, flushTiny, load1, load4, store1, storeUpTo } from './vector';

export function crossEntropy(
  targets: usize,
  logits: usize,
  losses: usize,
  probabilities: usize,
  rowCount: usize,
  width: usize,
): void {
  for (let row: usize = 0, offset: usize = 0; row < rowCount; row++, offset += width) {
    store1(
      losses + row,
      softmax(logits + offset, probabilities + offset, width) - dot(targets + offset, logits + offset, width),
    );
  }
}

export function crossEntropyGradient(
  targets: usize,
  probabilities: usize,
  dLosses: usize,
  dLogits: usize,
  rowCount: usize,
  width: usize,
): void {
  for (let row: usize = 0, offset: usize = 0; row < rowCount; row++, offset += width) {
    for (let i: usize = 0; i < width; i += 4) {
      const error = flushTiny(f32x4.sub(load4(probabilities + offset + i), load4(targets + offset + i)));
      storeUpTo(dLogits + offset + i, f32x4.mul(f32x4.splat(load1(dLosses + row)), error), width - i);
    }
  }
}
