// Sets of paths as bit masks. A touch is the union over the steps of the paths beyond a rank, so no path's value is computed.

/** A mask is stored for this many evenly spaced ranks of each step. */
const MASK_COUNT = 64;

const prefixMasks = new WeakMap<Uint16Array, Int32Array>();

export function createPathSet(pathCount: number): Int32Array {
  return new Int32Array(Math.ceil(pathCount / 32));
}

function addRanks(set: Int32Array, order: Uint16Array, start: number, end: number): void {
  for (let rank = start; rank < end; rank++) set[order[rank] >> 5] |= 1 << order[rank];
}

function getStride(order: Uint16Array): number {
  return Math.ceil(order.length / MASK_COUNT);
}

/** Mask `i` holds the `i × stride` lowest paths. */
function buildPrefixMasks(order: Uint16Array): Int32Array {
  const [set, stride] = [createPathSet(order.length), getStride(order)];
  const masks = new Int32Array((MASK_COUNT + 1) * set.length);
  for (let i = 1; i <= MASK_COUNT; i++) {
    addRanks(set, order, (i - 1) * stride, Math.min(order.length, i * stride));
    masks.set(set, i * set.length);
  }
  return masks;
}

/** Adds the first `count` paths of `order` to `set`. */
export function addLowestPaths(set: Int32Array, order: Uint16Array, count: number): void {
  const stride = getStride(order);
  const index = Math.floor(count / stride);
  if (index > 0) {
    let masks = prefixMasks.get(order);
    if (!masks) {
      masks = buildPrefixMasks(order);
      prefixMasks.set(order, masks);
    }
    for (let i = 0, offset = index * set.length; i < set.length; i++) set[i] |= masks[offset + i];
  }
  addRanks(set, order, index * stride, count);
}

export function countPaths(set: Int32Array): number {
  let count = 0;
  for (let i = 0; i < set.length; i++) {
    const pairs = set[i] - ((set[i] >>> 1) & 0x55555555);
    const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
    count += Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}
