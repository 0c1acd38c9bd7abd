// In a smooth signal, whole blocks of templates match each other. A summary of each block finds those in one step.
//
// For each block and coordinate it holds 16 bytes: the lowest and the highest rank there, and the start and the end
// of the ranks that every one of its templates matches.
import { intAt, newInts } from '../../internal/assembly/arrays';
import { BLOCK } from './block-index';

/** `rows` holds `width` bands for each template, in the sorted `order`; a coordinate that takes no part has an empty one. */
export function summarizeBlocks(order: usize, ranks: usize, rows: usize, length: i32, width: i32): usize {
  const summaries = newInts(4 * width * (length / BLOCK + 1));
  for (let first = 0, summary = summaries; first < length; first += BLOCK) {
    for (let k = 0; k < width; k++, summary += 16) {
      let lowest = length;
      let highest = 0;
      let start = 0;
      let end = length;
      for (let row = first; row < min(first + BLOCK, length); row++) {
        const band = 2 * (row * width + k);
        const rank = intAt(rows, band + 1) > 0 ? intAt(ranks, intAt(order, row) + k) : -1;
        lowest = min(lowest, rank);
        highest = max(highest, rank);
        start = max(start, intAt(rows, band));
        end = min(end, intAt(rows, band + 1));
      }
      store<i32>(summary, lowest);
      store<i32>(summary, highest, 4);
      store<i32>(summary, start, 8);
      store<i32>(summary, end, 12);
    }
  }
  return summaries;
}

/** Whether every template of block `a` matches every one of block `b`, in all `width` coordinates. */
export function doBlocksMatch(summaries: usize, width: i32, a: i32, b: i32): bool {
  for (let k = 0; k < width; k++) {
    const bands = summaries + ((<usize>(a * width + k)) << 4);
    const members = summaries + ((<usize>(b * width + k)) << 4);
    if (load<i32>(members) < load<i32>(bands, 8) || load<i32>(members, 4) >= load<i32>(bands, 12)) return false;
  }
  return true;
}
