// Each case is a small network of ours beside its twin in stock TensorFlow.js. A leading dense layer makes the gradient
// of the tested layer's input show in a weight's gradient.
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import * as ours from '../../src/index.ts';

type Layer = tfl.layers.Layer;

export interface ConformanceCase {
  /** The shape of the input, with its rows. */
  shape: number[];
  connect(x: tfl.SymbolicTensor): tfl.SymbolicTensor;
  /** The stock computation, and its weights in the order of ours. */
  createReference(x: tf.Tensor): { apply(x: tf.Tensor, training: boolean): tf.Tensor; weights: tf.Variable[] };
  /** Default: the squared error. */
  losses?: [ours: ours.Loss, stock: ours.Loss];
  /** The input is word ids below this, and there is no leading dense layer. */
  idCount?: number;
  /** The leading layer has a ReLU. Before a normalization, a linear one's bias would have a gradient of pure rounding. */
  relu?: boolean;
}

export const NOISE = 7;
const SEQUENCES = [5, 7, 6];
const LEVELS = [0.1, 0.5, 0.8];

type Adapt = (layer: (x: tf.Tensor) => tf.Tensor, x: tf.Tensor) => tf.Tensor;

function pairLayers(
  shape: number[],
  createOurs: () => Layer,
  createStock: () => Layer,
  adapt: Adapt = (layer, x) => layer(x),
): ConformanceCase {
  return {
    shape,
    connect: (x) => ours.chain(x, createOurs()),
    createReference(sample) {
      const layer = createStock();
      layer.apply(tfl.input({ shape: sample.shape.slice(1) }));
      return {
        apply: (input, training) => adapt((x) => layer.apply(x, { training }) as tf.Tensor, input),
        weights: layer.getWeights() as tf.Variable[],
      };
    },
  };
}

function pairFunction(
  shape: number[],
  connect: ConformanceCase['connect'],
  apply: (x: tf.Tensor, training: boolean) => tf.Tensor,
): ConformanceCase {
  return { shape, connect, createReference: () => ({ apply, weights: [] }) };
}

function pairDense(shape: number[], units: number, relu: boolean): ConformanceCase {
  return pairLayers(
    shape,
    () => new ours.Dense({ units, relu }),
    () => tfl.layers.dense({ units, activation: relu ? 'relu' : 'linear' }),
  );
}

function pairConvolution(kernelSize: number, crop: number): ConformanceCase {
  return pairLayers(
    SEQUENCES,
    () => new ours.Conv1d({ filters: 9, kernelSize, relu: true, crop }),
    () => tfl.layers.conv1d({ filters: 9, kernelSize, padding: 'same', activation: 'relu' }),
    (layer, x) => tf.slice(layer(x), [0, crop, 0]),
  );
}

/** Stock TensorFlow.js has no causal padding and no gradient for dilation, so this is the definition, tap by tap. */
function pairDilatedConvolution(
  kernelSize: number,
  dilationRate: number,
  padding: 'same' | 'causal',
  crop: number,
): ConformanceCase {
  const [, stepCount, width] = SEQUENCES;
  const span = (kernelSize - 1) * dilationRate;
  const leadingCount = padding === 'causal' ? span : Math.floor(span / 2);
  return {
    shape: SEQUENCES,
    connect: (x) => ours.chain(x, new ours.Conv1d({ filters: 9, kernelSize, dilationRate, padding, crop })),
    createReference() {
      const weights = [[kernelSize, width, 9], [9]].map((size) => tf.tidy(() => tf.variable(tf.zeros(size))));
      const apply = (x: tf.Tensor): tf.Tensor => {
        const padded = tf.pad(x, [
          [0, 0],
          [leadingCount, span - leadingCount],
          [0, 0],
        ]);
        const terms = tf.split(weights[0], kernelSize).map((kernel, tap) => {
          const steps = tf.slice(padded, [0, crop + tap * dilationRate, 0], [-1, stepCount - crop, -1]);
          return tf.conv1d(steps as tf.Tensor3D, kernel as tf.Tensor3D, 1, 'valid');
        });
        return tf.add(tf.addN(terms), weights[1]);
      };
      return { apply, weights };
    },
  };
}

function pairRecurrent(cell: 'lstm' | 'gru', shape: number[], options: ours.LstmOptions): ConformanceCase {
  const { units, returnSequences = false, reverse = false } = options;
  const reverseSteps = (x: tf.Tensor): tf.Tensor => (reverse && x.rank === 3 ? tf.reverse(x, 1) : x);
  return pairLayers(
    shape,
    () => new (cell === 'lstm' ? ours.Lstm : ours.Gru)(options),
    () => tfl.layers[cell]({ units, returnSequences, recurrentActivation: 'sigmoid', recurrentInitializer: 'zeros' }),
    (layer, x) => reverseSteps(layer(reverseSteps(x))),
  );
}

function pairAttention(shape: number[]): ConformanceCase {
  const [, stepCount, width] = shape;
  return {
    shape,
    connect: (x) => ours.chain(x, new ours.Attention()),
    createReference() {
      const weights = [[width, width], [width], [width, 1]].map((size) => tf.tidy(() => tf.variable(tf.zeros(size))));
      const apply = (x: tf.Tensor): tf.Tensor => {
        const keys = tf.tanh(tf.add(tf.matMul(tf.reshape(x, [-1, width]), weights[0]), weights[1]));
        const attention = tf.softmax(tf.reshape(tf.matMul(keys, weights[2]), [-1, stepCount]));
        return tf.sum(tf.mul(x, tf.expandDims(attention, 2)), 1);
      };
      return { apply, weights };
    },
  };
}

/** The documented mask: MurmurHash3's finalizer over the noise's bits, the layer's seed and the position. */
function applyDropout(x: tf.Tensor, rate: number, seed: number): tf.Tensor {
  const hash = (word: number): number => {
    const a = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
    const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35);
    return (b ^ (b >>> 16)) >>> 0;
  };
  const key = hash(hash(new Uint32Array(Float32Array.of(NOISE).buffer)[0]) + seed);
  const mask = Array.from({ length: x.size }, (_, index) =>
    (hash(key + index) >>> 8) / 2 ** 24 < rate ? 0 : 1 / (1 - rate),
  );
  return tf.mul(x, tf.tensor(mask, x.shape));
}

function pairLosses(width: number, ...losses: [ours.Loss, ours.Loss]): ConformanceCase {
  return { ...pairDense([5, 4], width, false), losses };
}

function createStockPinball(levels: number[]): ours.Loss {
  return (targets, predicted) => {
    const error = tf.sub(targets, predicted);
    return tf.mean(tf.maximum(tf.mul(levels, error), tf.mul(tf.sub(levels, 1), error)), 1);
  };
}

export const CASES: Record<string, ConformanceCase> = {
  Dense: pairDense(SEQUENCES, 19, true),
  'Dense, deep inner dimension': pairDense([3, 333], 5, false),
  'Dense, sums over samples in parts': pairDense([7, 901, 3], 2, false),
  'Dense, medium tiles': pairDense([250, 37], 261, false),
  'Dense, large tiles': pairDense([13, 40, 21], 451, false),
  'Dense, large tiles in the weight gradient': pairDense([19, 450], 455, false),
  Conv1d: pairConvolution(3, 1),
  'Conv1d, even kernel': pairConvolution(4, 0),
  'Conv1d, kernel wider than the window': pairConvolution(11, 3),
  'Conv1d, causal': pairDilatedConvolution(3, 1, 'causal', 0),
  'Conv1d, causal, dilated past the window': pairDilatedConvolution(3, 4, 'causal', 1),
  'Conv1d, dilated, even kernel': pairDilatedConvolution(2, 3, 'same', 0),
  'Slice and Add': pairFunction(
    [5, 11],
    (x) =>
      ours.chain(
        [1, 5].map((start) => ours.chain(x, new ours.Slice({ start, shape: [2, 3] }))),
        new ours.Add(),
      ),
    (x) => tf.reshape(tf.add(tf.slice(x, [0, 1], [-1, 6]), tf.slice(x, [0, 5], [-1, 6])), [-1, 2, 3]),
  ),
  MaxPool1d: pairLayers(
    SEQUENCES,
    () => new ours.MaxPool1d({ poolSize: 3 }),
    () => tfl.layers.maxPooling1d({ poolSize: 3 }),
  ),
  Lstm: pairRecurrent('lstm', SEQUENCES, { units: 7, returnSequences: true }),
  'Lstm, reversed, last state': pairRecurrent('lstm', SEQUENCES, { units: 9, reverse: true }),
  'Lstm, medium tiles': pairRecurrent('lstm', [400, 2, 3], { units: 37 }),
  'Lstm, large tiles': pairRecurrent('lstm', [1300, 2, 2], { units: 35 }),
  Gru: pairRecurrent('gru', SEQUENCES, { units: 7 }),
  'Gru, reversed, all states': pairRecurrent('gru', SEQUENCES, { units: 19, reverse: true, returnSequences: true }),
  BatchNorm: {
    ...pairLayers(
      SEQUENCES,
      () => new ours.BatchNorm({ momentum: 0.7 }),
      () => tfl.layers.batchNormalization({ momentum: 0.7 }),
    ),
    relu: true,
  },
  Attention: pairAttention(SEQUENCES),
  Dropout: pairFunction(
    SEQUENCES,
    (x) => ours.chain(x, new ours.Dropout({ rate: 0.25, seed: 0x7fc0_0001 })),
    (x, training) => (training ? applyDropout(x, 0.25, 0x7fc0_0001) : x),
  ),
  'LastStep and Concatenate, with an input used twice': pairFunction(
    SEQUENCES,
    (x) =>
      ours.chain([ours.chain(x, new ours.LastStep()), ours.chain(x, tfl.layers.flatten())], new ours.Concatenate()),
    (x) => tf.concat([tf.unstack(x, 1)[SEQUENCES[1] - 1], tf.reshape(x, [SEQUENCES[0], -1])], 1),
  ),
  Embedding: {
    ...pairLayers(
      [5, 7],
      () => new ours.Embedding({ inputDim: 23, outputDim: 5 }),
      () => tfl.layers.embedding({ inputDim: 23, outputDim: 5 }),
    ),
    idCount: 20,
  },
  fusedPinball: pairLosses(3, ours.fusedPinball(LEVELS), createStockPinball(LEVELS)),
  meanOverParts: pairLosses(
    6,
    ours.meanOverParts(ours.fusedPinball(LEVELS), 2),
    createStockPinball([...LEVELS, ...LEVELS]),
  ),
  fusedCrossEntropy: pairLosses(5, ours.fusedCrossEntropy, (targets, logits) =>
    tf.neg(tf.sum(tf.mul(targets, tf.logSoftmax(logits)), 1)),
  ),
};
