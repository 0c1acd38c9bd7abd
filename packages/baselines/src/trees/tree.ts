import type { Features } from '../features.ts';

/** A regression tree, as one entry for each node. Node 0 is the root. */
export interface Tree {
  /** The feature that a node tests, or -1 at a leaf. */
  feature: number[];
  /** The left child, which takes values up to the threshold. The right child is the next node. */
  child: number[];
  /** The threshold, or a leaf's output. */
  value: number[];
}

/** The node in which a row of the table ends. */
export function findLeaf({ feature, child, value }: Tree, { x, features }: Features, row: number): number {
  let node = 0;
  while (feature[node] >= 0) node = child[node] + Number(x[row * features + feature[node]] > value[node]);
  return node;
}

/** For each row, `base` plus the outputs of all the trees. */
export function sumTrees(trees: Tree[], table: Features, base: number): Float64Array {
  const sums = new Float64Array(table.rows).fill(base);
  for (const tree of trees) {
    for (let row = 0; row < sums.length; row++) sums[row] += tree.value[findLeaf(tree, table, row)];
  }
  return sums;
}

/** Rows sorted by node: those of node `i` are `members[starts[i]..starts[i + 1])`, in increasing order. */
export interface Groups {
  starts: Int32Array;
  members: Int32Array;
}

/** Groups the indices of `leaves` by their entry, leaving out those with -1. */
export function groupByLeaf(leaves: Int32Array, nodes: number): Groups {
  const starts = new Int32Array(nodes + 1);
  for (let i = 0; i < leaves.length; i++) if (leaves[i] >= 0) starts[leaves[i]]++;
  for (let node = 0; node < nodes; node++) starts[node + 1] += starts[node];
  const members = new Int32Array(starts[nodes]);
  for (let i = leaves.length - 1; i >= 0; i--) if (leaves[i] >= 0) members[--starts[leaves[i]]] = i;
  return { starts, members };
}
