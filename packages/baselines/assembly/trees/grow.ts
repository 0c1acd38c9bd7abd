// Grows one tree, depth first. The layout of its nodes is that of `src/trees/tree.ts`.
import { floatAt, intAt, newFloats, newInts, setFloat, setInt } from '../../../internal/assembly/arrays';
import { column } from './binning';
import { seedFeatures } from './draw-features';
import { fillHistogram, subtractHistogram } from './histogram';
import { computeThreshold, partitionRows, sumPairs } from './partition';
import { bestFeature, bestLeftTotal, findSplit } from './search';
import {
  binCount,
  featureCount,
  featuresPerSplit,
  getHessian,
  l1,
  l2,
  maxDepth,
  minLeafWeight,
  order,
  pairs,
  rowCount,
  setPair,
} from './state';

export let nodeFeatures: usize;
export let nodeChildren: usize;
export let nodeValues: usize;
/** For each row of the tree, the node that it ended in. */
export let rowLeaves: usize;
let nodeCount: i32;

export function allocateTree(): void {
  nodeFeatures = newInts(2 * rowCount);
  nodeChildren = newInts(2 * rowCount);
  nodeValues = newFloats(2 * rowCount);
  rowLeaves = newInts(rowCount);
}

/** Whether a histogram of all features is cheaper than going through the rows for each feature drawn. */
function isLarge(rows: i32): bool {
  return <f64>rows * featuresPerSplit >= 0.5 * featureCount * binCount && 5 * featuresPerSplit >= featureCount;
}

function canSplit(rows: i32, depth: i32, total: v128): bool {
  return rows > 1 && depth < maxDepth && getHessian(total) >= 2 * minLeafWeight;
}

function createLeaf(node: i32, start: i32, end: i32, total: v128): void {
  const gradient = f64x2.extract_lane(total, 0);
  setInt(nodeFeatures, node, -1);
  setInt(nodeChildren, node, 0);
  setFloat(nodeValues, node, (min(max(gradient, -l1), l1) - gradient) / (getHessian(total) + l2));
  for (let i = start, leaves = rowLeaves, rows = order; i < end; i++) setInt(leaves, intAt(rows, i), node);
}

/**
 * Grows `node` from the rows `order[start..end)`. If `ready`, their histogram is in `slot`; later slots are free.
 * Only the smaller child is a recursive call, which keeps both stacks shallow however unbalanced the tree is.
 */
function growNode(node: i32, start: i32, end: i32, depth: i32, total: v128, slot: i32, ready: bool): void {
  while (canSplit(end - start, depth, total)) {
    if (!ready && isLarge(end - start)) {
      fillHistogram(slot, start, end);
      ready = true;
    }
    findSplit(start, end, total, ready ? slot : -1);
    if (bestFeature < 0) break;
    const middle = partitionRows(start, end);
    // A small node is summed afresh, so that rounding error does not build up along a deep branch.
    const leftTotal = ready ? bestLeftTotal : inline.always(sumPairs(start, middle));
    const rightTotal = ready ? f64x2.sub(total, bestLeftTotal) : inline.always(sumPairs(middle, end));
    const child = nodeCount;
    nodeCount += 2;
    setInt(nodeFeatures, node, bestFeature);
    setInt(nodeChildren, node, child);
    setFloat(nodeValues, node, computeThreshold());

    const leftIsSmaller = middle - start <= end - middle;
    const smallStart = leftIsSmaller ? start : middle;
    const smallEnd = leftIsSmaller ? middle : end;
    const smallTotal = leftIsSmaller ? leftTotal : rightTotal;
    total = leftIsSmaller ? rightTotal : leftTotal;
    if (leftIsSmaller) start = middle;
    else end = middle;
    node = child + <i32>leftIsSmaller;
    depth++;

    ready = ready && isLarge(end - start) && canSplit(end - start, depth, total);
    if (ready) {
      fillHistogram(slot + 1, smallStart, smallEnd);
      subtractHistogram(slot);
    }
    const smallReady = ready && isLarge(smallEnd - smallStart);
    growNode(child + <i32>!leftIsSmaller, smallStart, smallEnd, depth, smallTotal, slot + <i32>ready, smallReady);
  }
  createLeaf(node, start, end, total);
}

/**
 * Grows a tree on the gradients in `column` and the row counts in `rowLeaves`, and returns the number of its nodes. Rows
 * left out get -1 in `rowLeaves`.
 */
export function growTree(seed: u32): i32 {
  seedFeatures(seed);
  const gradients = column;
  const counts = rowLeaves;
  const rowPairs = pairs;
  const usedRows = order;
  let rows = 0;
  let total = f64x2.splat(0);
  for (let row = 0, end = rowCount; row < end; row++) {
    const count = intAt(counts, row);
    const pair = f64x2.replace_lane(f64x2.splat(<f64>count * floatAt(gradients, row)), 1, <f64>count);
    inline.always(setPair(rowPairs, row, pair));
    setInt(usedRows, rows, row);
    total = f64x2.add(total, pair);
    rows += <i32>(count > 0);
  }
  memory.fill(rowLeaves, 255, (<usize>rowCount) << 2);
  nodeCount = 1;
  growNode(0, 0, rows, 0, total, 0, false);
  return nodeCount;
}
