import { addRows, clearRows } from './rows';

/**
 * The gradient of unfolding: sums each window of `dy` into the steps of `dx` that it covers. The window of step `s`
 * starts at `s - padding` and has `size` taps, `dilation` steps apart. The first `crop` steps have no window.
 */
export function fold(
  dy: usize,
  dx: usize,
  rowCount: usize,
  stepCount: isize,
  width: usize,
  size: isize,
  padding: isize,
  crop: isize,
  dilation: isize,
): void {
  const stride = (stepCount - crop) * size * width;
  clearRows(dx, 0, 1, rowCount * stepCount * width);
  // Descending taps add the terms of each step of `dx` in ascending order of their windows, as the WGSL kernel does.
  for (let tap = size - 1; tap >= 0; tap--) {
    const shift = tap * dilation - padding;
    const first = max(crop, -shift);
    const count = min(stepCount, stepCount - shift) - first;
    for (let row: usize = 0; count > 0 && row < rowCount; row++) {
      const from = dy + row * stride + ((first - crop) * size + tap) * width;
      addRows(from, size * width, dx + (row * stepCount + first + shift) * width, width, count, width);
    }
  }
}
