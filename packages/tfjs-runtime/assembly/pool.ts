// Max pooling of `rowCount` sequences of `stepCount × width`, in groups of `size` steps. Trailing steps are ignored.
import { clearRows } from './rows';
import { load4, storeUpTo } from './vector';

export function maxPool(x: usize, y: usize, rowCount: usize, stepCount: usize, width: usize, size: usize): void {
  for (let row: usize = 0; row < rowCount; row++) {
    for (let step: usize = 0; step + size <= stepCount; step += size, y += width) {
      const group = x + (row * stepCount + step) * width;
      for (let i: usize = 0; i < width; i += 4) {
        let maximum = load4(group + i);
        for (let j: usize = 1; j < size; j++) maximum = f32x4.pmax(maximum, load4(group + j * width + i));
        inline.always(storeUpTo(y + i, maximum, width - i));
      }
    }
  }
}

/** The first of equal maxima takes the gradient. Trailing steps get 0. */
export function maxPoolGradient(
  x: usize,
  y: usize,
  dy: usize,
  dx: usize,
  rowCount: usize,
  stepCount: usize,
  width: usize,
  size: usize,
): void {
  const trailing = stepCount % size;
  clearRows(dx + (stepCount - trailing) * width, stepCount * width, rowCount, trailing * width);
  for (let row: usize = 0; row < rowCount; row++) {
    for (let step: usize = 0; step + size <= stepCount; step += size, y += width, dy += width) {
      const group = (row * stepCount + step) * width;
      for (let i: usize = 0; i < width; i += 4) {
        const maximum = load4(y + i);
        let remaining = load4(dy + i);
        for (let j: usize = 0; j < size; j++) {
          const offset = group + j * width + i;
          const isMaximum = f32x4.eq(load4(x + offset), maximum);
          inline.always(storeUpTo(dx + offset, v128.and(remaining, isMaximum), width - i));
          remaining = v128.andnot(remaining, isMaximum);
        }
      }
    }
  }
}
