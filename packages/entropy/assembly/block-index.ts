// An index over one coordinate of a block of 256 templates. For any rank it gives, as 256 bits, the templates whose
// coordinate ranks lower; two look-ups and an XOR then give all those within a range of values.
//
// Layout: 257 nested sets of 32 bytes, then for each 32 ranks a word that marks the block's members, and a count of
// the members before that word.
import { intAt } from '../../internal/assembly/arrays';

export const BLOCK: i32 = 256;
const SETS_BYTES: usize = 257 * 32;

export function countIndexBytes(length: i32): usize {
  return SETS_BYTES + ((<usize>((length >> 6) + 1)) << 4);
}

function getRankWord(index: usize, rank: i32): usize {
  return index + SETS_BYTES + ((<usize>(rank >> 5)) << 3);
}

/** The address of the set of the block's templates that rank below `rank`. */
export function getSetBelow(index: usize, rank: i32): usize {
  const word = inline.always(getRankWord(index, rank));
  return index + ((<usize>(load<i32>(word, 4) + popcnt(load<i32>(word) & ((1 << rank) - 1)))) << 5);
}

/** Indexes coordinate `offset` of the `size` templates listed at `starts`. Those that start at or after `limit` match nothing. */
export function buildIndex(
  index: usize,
  starts: usize,
  size: i32,
  limit: i32,
  offset: i32,
  ranks: usize,
  length: i32,
): void {
  memory.fill(index, 0, countIndexBytes(length));
  for (let i = 0; i < size; i++) {
    const start = intAt(starts, i);
    if (start >= limit) continue;
    const rank = intAt(ranks, start + offset);
    const word = getRankWord(index, rank);
    store<i32>(word, load<i32>(word) | (1 << rank));
  }
  for (let rank = 0, before = 0; rank <= length; rank += 32) {
    const word = getRankWord(index, rank);
    store<i32>(word, before, 4);
    before += popcnt(load<i32>(word));
  }
  for (let i = 0; i < size; i++) {
    const start = intAt(starts, i);
    if (start >= limit) continue;
    const bit = 1 << (i & 7);
    store<u8>(inline.always(getSetBelow(index, intAt(ranks, start + offset))) + <usize>(i >> 3), bit, 32);
  }
  let low = i64x2.splat(0);
  let high = low;
  for (let set = index + 32, end = set + ((<usize>size) << 5); set < end; set += 32) {
    low = v128.or(low, v128.load(set));
    high = v128.or(high, v128.load(set, 16));
    v128.store(set, low);
    v128.store(set, high, 16);
  }
}
