// A k-d tree of templates that have lost their own mean. A node covers a range of the reordered templates.
import { floatAt, newFloats, setFloat } from '../../internal/assembly/arrays';

/** The terms of the series by which two distant nodes are compared. */
export const TERM_COUNT: i32 = 14;

export let coordinateCount: i32;
let columns: usize;
let stride: i32;

// A node holds four i32: its start, its end, and the addresses of its two children, or 0. For each coordinate there
// follow the lowest value, the highest value, and the moments about their midpoint, of which the first is 0 until computed.
const HEADER_BYTES: usize = 16;
const COORDINATE_BYTES: usize = (2 + TERM_COUNT) << 3;

export function getStart(node: usize): i32 {
  return load<i32>(node);
}

export function getEnd(node: usize): i32 {
  return load<i32>(node, 4);
}

export function getChild(node: usize, index: usize): usize {
  return load<usize>(node + (index << 2), 8);
}

function getBounds(node: usize, coordinate: i32): usize {
  return node + HEADER_BYTES + COORDINATE_BYTES * <usize>coordinate;
}

export function getLow(node: usize, coordinate: i32): f64 {
  return load<f64>(getBounds(node, coordinate));
}

export function getHigh(node: usize, coordinate: i32): f64 {
  return load<f64>(getBounds(node, coordinate), 8);
}

export function getColumn(coordinate: i32): usize {
  return columns + ((<usize>(coordinate * stride)) << 3);
}

/** The address of the sums of offset ** n / n! over a node, where an offset is `sharpness` × (value - midpoint). */
export function getMoments(node: usize, coordinate: i32, sharpness: f64): usize {
  const moments = getBounds(node, coordinate) + 16;
  if (floatAt(moments, 0) > 0) return moments;
  const midpoint = getLow(node, coordinate) / 2 + getHigh(node, coordinate) / 2;
  for (let i = getStart(node); i < getEnd(node); i++) {
    const offset = (floatAt(getColumn(coordinate), i) - midpoint) * sharpness;
    for (let n = 0, power: f64 = 1; n < TERM_COUNT; n++, power *= offset)
      setFloat(moments, n, floatAt(moments, n) + power);
  }
  for (let n = 2, factorial: f64 = 2; n < TERM_COUNT; n++, factorial *= n)
    setFloat(moments, n, floatAt(moments, n) / factorial);
  return moments;
}

/** Moves the templates whose coordinate is at most `threshold` to the front. Returns where the rest begin. */
function partitionTemplates(start: i32, end: i32, coordinate: i32, threshold: f64): i32 {
  let middle = start;
  for (let i = start; i < end; i++) {
    if (floatAt(getColumn(coordinate), i) > threshold) continue;
    for (let k = 0; k < coordinateCount; k++) {
      const value = floatAt(getColumn(k), i);
      setFloat(getColumn(k), i, floatAt(getColumn(k), middle));
      setFloat(getColumn(k), middle, value);
    }
    middle++;
  }
  return middle;
}

function buildNode(start: i32, end: i32, leafSize: i32): usize {
  const bytes = HEADER_BYTES + COORDINATE_BYTES * <usize>coordinateCount;
  const node = heap.alloc(bytes);
  memory.fill(node, 0, bytes);
  store<i32>(node, start);
  store<i32>(node, end, 4);
  let widest = 0;
  for (let k = 0; k < coordinateCount; k++) {
    let low = Infinity;
    let high = -Infinity;
    for (let i = start; i < end; i++) {
      low = min(low, floatAt(getColumn(k), i));
      high = max(high, floatAt(getColumn(k), i));
    }
    store<f64>(getBounds(node, k), low);
    store<f64>(getBounds(node, k), high, 8);
    if (high - low > getHigh(node, widest) - getLow(node, widest)) widest = k;
  }
  if (end - start <= leafSize) return node;
  let middle = partitionTemplates(start, end, widest, getLow(node, widest) / 2 + getHigh(node, widest) / 2);
  // Equal templates are split by count.
  if (middle === start || middle === end) middle = (start + end) >> 1;
  store<usize>(node, buildNode(start, middle, leafSize), 8);
  store<usize>(node, buildNode(middle, end, leafSize), 12);
  return node;
}

/** Builds the tree of the first `templateCount` templates, and returns its root. */
export function buildTree(signal: usize, templateCount: i32, dimension: i32, leafSize: i32): usize {
  // The second of two coordinates only mirrors the first.
  coordinateCount = dimension === 2 ? 1 : dimension;
  stride = templateCount + 1;
  columns = newFloats(stride * coordinateCount);
  for (let i = 0; i <= templateCount; i++) {
    let mean: f64 = 0;
    for (let k = 0; k < dimension && i < templateCount; k++) mean += floatAt(signal, i + k) / <f64>dimension;
    for (let k = 0; k < coordinateCount; k++)
      setFloat(getColumn(k), i, i < templateCount ? floatAt(signal, i + k) - mean : 0);
  }
  return buildNode(0, templateCount, leafSize);
}
