// Histograms of all features at once, for large nodes. They form a stack, since a parent's less its smaller child's
// is its larger child's.
import { intAt, newFloats, newZeros, setInt } from '../../../internal/assembly/arrays';
import { binCount, bins, featureCount, getPair, order, pairs, setPair } from './state';

/** Each slot serves a node at most half the size of the slot before, so this is never reached. */
const MAX_SLOTS = 32;
let slots: usize;

export function allocateHistograms(): void {
  slots = newZeros(MAX_SLOTS);
}

/** The address of features × bins pairs. */
export function getHistogram(slot: i32): usize {
  if (!intAt(slots, slot)) setInt(slots, slot, <i32>newFloats(2 * featureCount * binCount));
  return <usize>intAt(slots, slot);
}

function addTo(histogram: usize, bin: usize, pair: v128): void {
  const entry = histogram + (bin << 4);
  v128.store(entry, f64x2.add(v128.load(entry), pair));
}

/** Sums the pairs of the rows `order[start..end)` by feature and bin. */
export function fillHistogram(slot: i32, start: i32, end: i32): void {
  const histogram = getHistogram(slot);
  const stride = (<usize>binCount) << 4;
  const rowBytes = (<usize>featureCount) << 1;
  // A global would be read again after every store.
  const rows = order;
  const rowPairs = pairs;
  const rowBins = bins;
  memory.fill(histogram, 0, stride * featureCount);
  for (let i = start; i < end; i++) {
    const row = intAt(rows, i);
    const pair = getPair(rowPairs, row);
    let at = rowBins + <usize>row * rowBytes;
    const stop = at + rowBytes;
    let part = histogram;
    for (; at + 8 <= stop; at += 8, part += stride << 2) {
      inline.always(addTo(part, load<u16>(at), pair));
      inline.always(addTo(part + stride, load<u16>(at, 2), pair));
      inline.always(addTo(part + 2 * stride, load<u16>(at, 4), pair));
      inline.always(addTo(part + 3 * stride, load<u16>(at, 6), pair));
    }
    for (; at < stop; at += 2, part += stride) inline.always(addTo(part, load<u16>(at), pair));
  }
}

/** Takes the histogram in the next slot out of the one in `slot`. */
export function subtractHistogram(slot: i32): void {
  const whole = getHistogram(slot);
  const part = getHistogram(slot + 1);
  const size = featureCount * binCount;
  for (let i = 0; i < size; i++) setPair(whole, i, f64x2.sub(getPair(whole, i), getPair(part, i)));
}
