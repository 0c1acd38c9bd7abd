// Additive attention over time: weights = softmax(tanh(keys) · query), and the result is the weighted sum of values.
import { activate, differentiateTanh, TANH } from './activation';
import { softmax } from './softmax';
import { addProduct, dot, load1, load4, store1, storeUpTo } from './vector';

export function attend(
  values: usize,
  keys: usize,
  query: usize,
  activated: usize,
  weights: usize,
  result: usize,
  rowCount: usize,
  stepCount: usize,
  width: usize,
): void {
  activate(TANH, keys, 0, activated, 0, 1, rowCount * stepCount * width);
  for (let i: usize = 0; i < rowCount * stepCount; i++) store1(weights + i, dot(activated + i * width, query, width));
  for (let row: usize = 0; row < rowCount; row++) {
    const first = row * stepCount;
    softmax(weights + first, weights + first, stepCount);
    for (let i: usize = 0; i < width; i += 4) {
      let sum = f32x4.splat(0);
      for (let step = first; step < first + stepCount; step++) {
        sum = addProduct(sum, f32x4.splat(load1(weights + step)), load4(values + step * width + i));
      }
      inline.always(storeUpTo(result + row * width + i, sum, width - i));
    }
  }
}

export function attendGradient(
  values: usize,
  query: usize,
  activated: usize,
  weights: usize,
  result: usize,
  dResult: usize,
  dValues: usize,
  dKeys: usize,
  dQuery: usize,
  rowCount: usize,
  stepCount: usize,
  width: usize,
): void {
  memory.fill(dQuery << 2, 0, width << 2);
  for (let row: usize = 0; row < rowCount; row++, result += width, dResult += width) {
    const average = dot(result, dResult, width);
    for (let step = row * stepCount; step < (row + 1) * stepCount; step++) {
      const offset = step * width;
      const weight = load1(weights + step);
      const dScore = f32x4.splat(weight * (dot(values + offset, dResult, width) - average));
      for (let i: usize = 0; i < width; i += 4) {
        const key = load4(activated + offset + i);
        const remaining = width - i;
        inline.always(storeUpTo(dValues + offset + i, f32x4.mul(f32x4.splat(weight), load4(dResult + i)), remaining));
        inline.always(
          storeUpTo(
            dKeys + offset + i,
            f32x4.mul(f32x4.mul(dScore, load4(query + i)), differentiateTanh(key)),
            remaining,
          ),
        );
        inline.always(storeUpTo(dQuery + i, addProduct(load4(dQuery + i), dScore, key), remaining));
      }
    }
  }
}
