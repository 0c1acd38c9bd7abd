import { isConstant, lazyKernel, type Random } from '@gold/internal';
import type { Features } from '../features.ts';
import { wasm } from '../generated/wasm.ts';
import type { Tree } from './tree.ts';
import type { TreeSettings } from './tree-options.ts';

type Address = { value: number };

/** The exports of `assembly/index.ts`. */
interface Kernel extends Record<'column' | 'nodeFeatures' | 'nodeChildren' | 'nodeValues' | 'rowLeaves', Address> {
  memory: WebAssembly.Memory;
  allocateLearner(rows: number, features: number, bins: number): void;
  setLimits(depth: number, features: number, leafWeight: number, gain: number, l1: number, l2: number): void;
  binFeature(feature: number): void;
  growTree(seed: number): number;
}

export interface Penalties {
  l1: number;
  l2: number;
  minGain: number;
}

/**
 * Grows the tree that best lowers a loss with these gradients, and a hessian of 1 on each row. `counts` says how many
 * times each row is used. `leaves` has each row's node, or -1 if it was not used, and lasts until the next call.
 */
export type Grow = (gradients: Float64Array, counts: Int32Array, random: Random) => { tree: Tree; leaves: Int32Array };

const withKernel = /* @__PURE__ */ lazyKernel<Kernel>(wasm);

/** The same as `Array.from`, several times faster. */
export function toIntegers(values: Int32Array): number[] {
  const list = new Array<number>(values.length);
  for (let i = 0; i < values.length; i++) list[i] = values[i];
  return list;
}

function readTree({ memory, nodeFeatures, nodeChildren, nodeValues }: Kernel, nodes: number): Tree {
  const values = new Float64Array(memory.buffer, nodeValues.value, nodes);
  const value = new Array<number>(nodes);
  for (let node = 0; node < nodes; node++) value[node] = values[node];
  return {
    feature: toIntegers(new Int32Array(memory.buffer, nodeFeatures.value, nodes)),
    child: toIntegers(new Int32Array(memory.buffer, nodeChildren.value, nodes)),
    value,
  };
}

/** Bins a table once, and lets `job` grow any number of trees on it. */
export function withLearner<Result>(
  { x, rows, features }: Features,
  { maxDepth, minLeafRows, featureShare, bins }: TreeSettings,
  { l1, l2, minGain }: Penalties,
  job: (grow: Grow) => Result,
): Result {
  return withKernel((kernel) => {
    kernel.allocateLearner(rows, features, bins);
    kernel.setLimits(maxDepth, Math.max(1, Math.round(featureShare * features)), minLeafRows, minGain, l1, l2);
    const column = new Float64Array(kernel.memory.buffer, kernel.column.value, rows);
    for (let feature = 0; feature < features; feature++) {
      for (let row = 0; row < rows; row++) column[row] = x[row * features + feature];
      if (isConstant(column)) column.fill(column[0]);
      kernel.binFeature(feature);
    }
    return job((gradients, counts, random) => {
      // Growing a tree can grow the memory, which empties every older view of it.
      const { buffer } = kernel.memory;
      new Float64Array(buffer, kernel.column.value, rows).set(gradients);
      new Int32Array(buffer, kernel.rowLeaves.value, rows).set(counts);
      const tree = readTree(kernel, kernel.growTree(random.integer(2 ** 31)));
      return { tree, leaves: new Int32Array(kernel.memory.buffer, kernel.rowLeaves.value, rows) };
    });
  });
}
