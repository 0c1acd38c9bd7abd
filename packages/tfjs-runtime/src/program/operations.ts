// The logical operations that layers, gradients and the optimizer are made of. They are plain data: the `simd` backend
// lowers them to WebAssembly routines, and the `webgpu` backend to WGSL kernels.

/** The index of a float in an executor's memory. 0 stands for "none". */
export type Address = number;

/** The right factor of a product. Its element (i, j) is at `i × stride + j`, or at `j × stride + i` if `transposed`. */
export interface Factor {
  address: Address;
  stride: number;
  transposed?: boolean;
  /** It changes only when the weights do, so a replay may reuse a packed copy. */
  constant?: boolean;
}

/** `c = addend + a · b`, for a dense `a` of `m × k` and a dense `c` of `m × n`. */
export interface Product {
  a: Address;
  b: Factor;
  c: Address;
  /** 0 for none. It may be `c`. */
  addend: Address;
  /** The distance between the addend's rows, so 0 makes it a bias. */
  addendStride: number;
  m: number;
  k: number;
  n: number;
}

/** The operands of each operation that one routine of `assembly/` performs, in order. The routine describes them. */
export const OPERANDS = {
  add: ['a', 'b', 'sum', 'length'],
  attend: ['values', 'keys', 'query', 'activated', 'weights', 'result', 'rowCount', 'stepCount', 'width'],
  attendGradient: [
    'values',
    'query',
    'activated',
    'weights',
    'result',
    'dResult',
    'dValues',
    'dKeys',
    'dQuery',
    'rowCount',
    'stepCount',
    'width',
  ],
  blend: ['average', 'weights', 'rate', 'length'],
  clearRows: ['to', 'toStride', 'rowCount', 'width'],
  computeMoments: ['x', 'mean', 'variance', 'rowCount', 'width'],
  copyRows: ['from', 'fromStride', 'to', 'toStride', 'rowCount', 'width'],
  crossEntropy: ['targets', 'logits', 'losses', 'probabilities', 'rowCount', 'width'],
  crossEntropyGradient: ['targets', 'probabilities', 'dLosses', 'dLogits', 'rowCount', 'width'],
  dropout: ['x', 'noise', 'y', 'length', 'rate', 'scale', 'stream'],
  embed: ['ids', 'table', 'y', 'idCount', 'entryCount', 'width'],
  embedGradient: ['ids', 'dy', 'dTable', 'idCount', 'entryCount', 'width'],
  fold: ['dy', 'dx', 'rowCount', 'stepCount', 'width', 'size', 'padding', 'crop', 'dilation'],
  gruStateGradient: ['previous', 'gates', 'candidate', 'dHidden', 'dGates', 'dCandidate', 'rowCount', 'units'],
  maxPool: ['x', 'y', 'rowCount', 'stepCount', 'width', 'size'],
  maxPoolGradient: ['x', 'y', 'dy', 'dx', 'rowCount', 'stepCount', 'width', 'size'],
  normalize: ['x', 'mean', 'variance', 'gamma', 'beta', 'y', 'rowCount', 'width', 'epsilon'],
  normalizeGradient: [
    'x',
    'mean',
    'variance',
    'gamma',
    'dy',
    'dx',
    'dGamma',
    'dBeta',
    'rowCount',
    'width',
    'epsilon',
    'batchStatistics',
  ],
  pinball: ['targets', 'predicted', 'levels', 'losses', 'rowCount', 'width', 'allowMissing'],
  pinballGradient: ['targets', 'predicted', 'levels', 'dLosses', 'dPredicted', 'rowCount', 'width', 'allowMissing'],
  reluGradient: ['y', 'dy', 'dx', 'length'],
  squaredError: ['targets', 'predicted', 'losses', 'rowCount', 'width'],
  squaredErrorGradient: ['targets', 'predicted', 'dLosses', 'dPredicted', 'rowCount', 'width'],
  sumRows: ['x', 'sums', 'rowCount', 'width'],
} as const;

/**
 * Operations that apply a recurrent cell's gates to a product, which an executor may fuse with them. The product's `c`
 * is only scratch memory, and with a `k` of 0 its value is its addend.
 */
export const GATE_OPERANDS = {
  gruGates: ['previous', 'gates', 'resetState', 'rowCount', 'units'],
  gruGatesGradient: ['previous', 'gates', 'dHidden', 'dGates', 'rowCount', 'units'],
  gruState: ['previous', 'gates', 'candidate', 'hidden', 'rowCount', 'units'],
  lstmStep: ['previous', 'gates', 'cell', 'hidden', 'rowCount', 'units'],
  lstmStepGradient: ['gates', 'previous', 'cell', 'dCell', 'dSums', 'rowCount', 'units'],
} as const;

type FromTable<Table extends Record<string, readonly string[]>> = {
  [Kind in keyof Table]: { kind: Kind } & Record<Table[Kind][number], number>;
}[keyof Table];

export type RoutineOperation = FromTable<typeof OPERANDS>;

export type GateOperation = FromTable<typeof GATE_OPERANDS> & { product: Product };

export interface Multiply extends Product {
  kind: 'multiply';
  relu?: boolean;
}

/** `dWeights = xᵀ · dy`, for `x` of `sampleCount × k` and `dy` of `sampleCount × n`. */
export interface WeightGradient {
  kind: 'weightGradient';
  x: Address;
  dy: Address;
  dWeights: Address;
  dWeightsStride: number;
  sampleCount: number;
  k: number;
  n: number;
}

export const ADAM_BETA_1 = 0.9;
export const ADAM_BETA_2 = 0.999;

/** One step of Adam in place, after which `average`, unless it is 0, moves towards the weights. */
export interface AdamUpdate {
  kind: 'adam';
  weights: Address;
  gradient: Address;
  mean: Address;
  square: Address;
  average: Address;
  /** Four floats: the step size and epsilon, both corrected for bias, the averaging rate, and the learning rate's fraction. */
  rates: Address;
  length: number;
  /** The factor that the weights are first multiplied by, at the full learning rate. */
  decay: number;
}

/**
 * Operations that write to one block must write disjoint ranges of it, unless the later one also reads the block or
 * depends on the earlier one through another. An executor may therefore run them at once.
 */
export type Operation = RoutineOperation | GateOperation | Multiply | WeightGradient | AdamUpdate;
