// `multiply` reads its right factor as panels: eight columns wide, row after row, the last one padded with zeros.
import { copy8, load1, load4, store1, store4 } from './vector';

function clearLastPanel(panels: usize, k: usize, n: usize): void {
  if (n & 7) memory.fill((panels + (n & ~7) * k) << 2, 0, k * 32);
}

/** Packs a `k × n` matrix whose rows are `fromStride` apart. */
export function pack(from: usize, fromStride: usize, panels: usize, k: usize, n: usize): void {
  clearLastPanel(panels, k, n);
  const fullColumnCount = n & ~7;
  // Bands of eight rows keep both the reads and the writes to a few cache lines at a time.
  for (let top: usize = 0; top < k; top += 8) {
    const bottom = min(top + 8, k);
    for (let column: usize = 0; column < fullColumnCount; column += 8) {
      let source = from + top * fromStride + column;
      let target = panels + column * k + top * 8;
      for (let row = top; row < bottom; row++, source += fromStride, target += 8) inline.always(copy8(source, target));
    }
  }
  for (let column = fullColumnCount; column < n; column++) {
    const target = panels + fullColumnCount * k + (column & 7);
    for (let row: usize = 0; row < k; row++) store1(target + row * 8, load1(from + row * fromStride + column));
  }
}

/** Packs the transpose of an `n × k` matrix. */
export function packTransposed(from: usize, fromStride: usize, panels: usize, k: usize, n: usize): void {
  clearLastPanel(panels, k, n);
  for (let column: usize = 0; column < n; column += 8) {
    transpose(from + column * fromStride, fromStride, panels + column * k, 8, min<usize>(8, n - column), k);
  }
}

/** Writes the transpose of a `rowCount × columns` matrix, with `toStride` between its rows. */
export function transpose(
  from: usize,
  fromStride: usize,
  to: usize,
  toStride: usize,
  rowCount: usize,
  columnCount: usize,
): void {
  const fullRowCount = rowCount & ~3;
  const fullColumnCount = columnCount & ~3;
  for (let left: usize = 0; left < fullColumnCount; left += 16) {
    const right = min(left + 16, fullColumnCount);
    for (let row: usize = 0; row < fullRowCount; row += 4) {
      for (let column = left; column < right; column += 4) {
        inline.always(
          transposeTile(from + row * fromStride + column, fromStride, to + column * toStride + row, toStride),
        );
      }
    }
  }
  for (let row: usize = fullColumnCount < columnCount ? 0 : fullRowCount; row < rowCount; row++) {
    for (let column: usize = row < fullRowCount ? fullColumnCount : 0; column < columnCount; column++) {
      store1(to + column * toStride + row, load1(from + row * fromStride + column));
    }
  }
}

function transposeTile(from: usize, fromStride: usize, to: usize, toStride: usize): void {
  const a = load4(from);
  const b = load4(from + fromStride);
  const c = load4(from + 2 * fromStride);
  const d = load4(from + 3 * fromStride);
  const abLow = f32x4.shuffle(a, b, 0, 4, 1, 5);
  const abHigh = f32x4.shuffle(a, b, 2, 6, 3, 7);
  const cdLow = f32x4.shuffle(c, d, 0, 4, 1, 5);
  const cdHigh = f32x4.shuffle(c, d, 2, 6, 3, 7);
  store4(to, f32x4.shuffle(abLow, cdLow, 0, 1, 4, 5));
  store4(to + toStride, f32x4.shuffle(abLow, cdLow, 2, 3, 6, 7));
  store4(to + 2 * toStride, f32x4.shuffle(abHigh, cdHigh, 0, 1, 4, 5));
  store4(to + 3 * toStride, f32x4.shuffle(abHigh, cdHigh, 2, 3, 6, 7));
}
