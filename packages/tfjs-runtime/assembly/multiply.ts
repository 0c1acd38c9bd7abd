// Each tile shape adds an element's products in the same order, so a result depends on neither the shape nor the batch.
import { multiplyTile1x32, multiplyTile4x8 } from './tiles';
import { multiplyTile4x16 } from './wide-tile';

const ROW_BLOCK: usize = 128;
const COLUMN_BLOCK: usize = 32;
/** A byte below the static data, so that every thread sees it and no instantiation resets it. */
const WIDE_TILES_POINTER: usize = 8;

/** Selects the 4 × 16 tile, which is the faster one where the engine joins vectors into 256 bits. */
export function setWideTiles(enabled: bool): void {
  store<bool>(WIDE_TILES_POINTER, enabled);
}

/**
 * `c = addend + a · b`, for `a` of `m × k`, and `b` of `k × n` in panels. The addend's rows are `addendStride` apart,
 * so 0 makes it a bias; its address is 0 if there is none. It may be `c` itself.
 */
export function multiply(
  a: usize,
  panels: usize,
  addend: usize,
  addendStride: usize,
  c: usize,
  cStride: usize,
  m: usize,
  k: usize,
  n: usize,
  relu: bool,
): void {
  const wide = load<bool>(WIDE_TILES_POINTER);
  for (let top: usize = 0; top < m; top += ROW_BLOCK) {
    const bottom = min(top + ROW_BLOCK, m);
    for (let left: usize = 0; left < n; left += COLUMN_BLOCK) {
      const right = min(left + COLUMN_BLOCK, n);
      for (let row = top; row < bottom; row += 4) {
        const rowCount = min<usize>(4, bottom - row);
        const x = a + row * k;
        let panel = panels + left * k;
        let start = addend ? addend + row * addendStride + left : 0;
        let to = c + row * cStride + left;
        if (rowCount === 1 && right - left === 32) {
          multiplyTile1x32(x, panel, start, to, k, relu);
          continue;
        }
        let column = left;
        if (wide && rowCount === 4) {
          for (; column + 16 <= right; column += 16, panel += 16 * k, start += start ? 16 : 0, to += 16) {
            multiplyTile4x16(x, panel, start, addendStride, to, k, cStride, relu);
          }
        }
        for (; column < right; column += 8, panel += 8 * k, start += start ? 8 : 0, to += 8) {
          multiplyTile4x8(x, panel, start, addendStride, to, k, cStride, rowCount, n - column, relu);
        }
      }
    }
  }
}
