// Ids are floats, like everything else in memory. One that is not in the table counts as 0.
import { addRows, copyRows } from './rows';
import { load1 } from './vector';

function toRowIndex(id: f32, entryCount: usize): usize {
  return id >= 0 && id < <f32>entryCount ? <usize>id : 0;
}

export function embed(ids: usize, table: usize, y: usize, count: usize, entryCount: usize, width: usize): void {
  for (let i: usize = 0; i < count; i++) {
    copyRows(table + toRowIndex(load1(ids + i), entryCount) * width, 0, y + i * width, 0, 1, width);
  }
}

export function embedGradient(
  ids: usize,
  dy: usize,
  dTable: usize,
  count: usize,
  entryCount: usize,
  width: usize,
): void {
  memory.fill(dTable << 2, 0, (entryCount * width) << 2);
  for (let i: usize = 0; i < count; i++) {
    addRows(dy + i * width, 0, dTable + toRowIndex(load1(ids + i), entryCount) * width, 0, 1, width);
  }
}
