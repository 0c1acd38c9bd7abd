import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as ours from '../src/index.ts';
import { expectClose, expectSame, randomTensor, randomValues, subject } from './compare.ts';

const upTo = (max: number) => fc.integer({ min: 1, max });
const sequences = fc.tuple(upTo(9), upTo(7), upTo(13));

function expectSameGru(shape: number[], units: number, returnSequences: boolean, reverse: boolean) {
  const plain = { recurrentActivation: 'sigmoid', recurrentInitializer: 'zeros', returnSequences: true } as const;
  // The stock gradient throws on a single step, so the stock layer reads one more, whose result is dropped.
  const before = (x: tf.Tensor) => tf.concat([reverse ? tf.reverse(x, 1) : x, tf.slice(x, 0, [-1, 1, -1])], 1);
  const after = (y: tf.Tensor) => {
    if (!returnSequences) return tf.squeeze(tf.slice(y, [0, shape[1] - 1, 0], [-1, 1, -1]), [1]);
    const real = tf.slice(y, 0, [-1, shape[1], -1]);
    return reverse ? tf.reverse(real, 1) : real;
  };
  const stock = tfl.layers.gru({ units, ...plain });
  expectSame(
    () => subject(new ours.Gru({ units, returnSequences, reverse }), shape),
    () => subject(stock, shape, { before, after }),
    () => randomTensor(shape, 1),
  );
}

/** A normalising layer with running statistics that are not the first ones. */
function normaliser(layer: tfl.layers.Layer, shape: number[], training: boolean) {
  const { weights } = subject(layer, shape);
  weights[2].assign(randomTensor(weights[2].shape, 5));
  weights[3].assign(tf.tensor(randomValues(weights[3].size, 6).map(Math.exp)));
  return { apply: (x: tf.Tensor) => layer.apply(x, { training }) as tf.Tensor, weights: weights.slice(0, 2) };
}

describe('outputs and gradients agree with stock TensorFlow.js', () => {
  test('Gru', async () => {
    await fc.assert(fc.property(sequences, upTo(19), fc.boolean(), fc.boolean(), expectSameGru));
    expectSameGru([2, 4, 64], 130, true, false);
    expectSameGru([5, 120, 3], 6, false, true);
  });

  test('BatchNorm', async () => {
    await fc.assert(
      fc.property(fc.oneof(sequences, fc.tuple(upTo(70), upTo(19))), fc.boolean(), (shape, training) => {
        expectSame(
          () => normaliser(new ours.BatchNorm({ epsilon: 0.05 }), shape, training),
          () => normaliser(tfl.layers.batchNormalization({ epsilon: 0.05 }), shape, training),
          () => randomTensor(shape, 1),
        );
      }),
    );
  });

  test('the squared error, and a loss over several parts', async () => {
    await fc.assert(
      fc.property(upTo(9), upTo(5), (rows, parts) => {
        const shape = [rows, parts * 2];
        const levels = Array(parts).fill([0.2, 0.7]).flat();
        const pinball: ours.Loss = (targets, predicted) => {
          const error = tf.sub(targets, predicted);
          return tf.mean(tf.maximum(tf.mul(levels, error), tf.mul(tf.sub(levels, 1), error)), 1);
        };
        for (const pair of [
          [ours.fusedSquaredError, tfl.metrics.meanSquaredError],
          [ours.meanOverParts(ours.fusedPinball([0.2, 0.7]), parts), pinball],
        ]) {
          const [fused, stock] = pair.map((loss) => () => ({
            apply: (x: tf.Tensor) => loss(randomTensor(shape, 3), x),
            weights: [],
          }));
          expectSame(fused, stock, () => randomTensor(shape, 1));
        }
      }),
    );
  });
});

test("BatchNorm's running statistics follow the stock layer's, step by step and in a replayed fit", async () => {
  const [inputShape, x] = [[5], randomValues(7 * 5, 1).map((value) => 3 + 2 * value)];
  const afterFourSteps = (layer: tfl.layers.Layer) => {
    for (let i = 0; i < 4; i++) layer.apply(tf.tensor(x, [7, 5]), { training: true });
    return layer.getWeights().flatMap((weights) => [...weights.dataSync()]);
  };
  const create = () => new ours.BatchNorm({ momentum: 0.8, inputShape });
  const expected = afterFourSteps(tfl.layers.batchNormalization({ momentum: 0.8 }));
  expectClose(afterFourSteps(create()), expected);
  expectClose(
    ours.withSimd(() => afterFourSteps(create())),
    expected,
  );
  const network = new ours.Network(() => tfl.sequential({ layers: [create()] }));
  await ours.fit(network, { x, y: x }, { loss: ours.fusedSquaredError, epochs: 4, validation: 0, learningRate: 0 });
  expectClose(
    network.getWeights().flatMap((weights) => [...weights]),
    expected,
  );
  network.dispose();
});

test('AttentionWeights gives the shares in which Attention mixes the steps', async () => {
  await fc.assert(
    fc.property(sequences, fc.boolean(), (shape, simd) => {
      const run = () => {
        const x = randomTensor(shape, 1);
        const [mixed, shares] = [ours.Attention, ours.AttentionWeights].map(
          (Layer) => new Layer().apply(x) as tf.Tensor,
        );
        expectClose(tf.sum(tf.mul(x, tf.expandDims(shares, 2)), 1).dataSync(), mixed.dataSync());
      };
      return simd ? ours.withSimd(run) : run();
    }),
  );
});

test('bad options and shapes are refused', () => {
  const x = tfl.input({ shape: [3, 2] });
  expect(() => new ours.Gru({ units: 0 }).apply(x)).toThrow('Gru: units must be an integer of at least 1');
  expect(() => new ours.BatchNorm({ momentum: 2 }).apply(x)).toThrow('BatchNorm: momentum must be');
  expect(() => ours.fusedSquaredError(tf.ones([2, 1]), tf.ones([2, 3]))).toThrow('do not fit');
  expect(() => ours.meanOverParts(ours.fusedSquaredError, 2)(tf.ones([2, 3]), tf.ones([2, 3]))).toThrow('into 2 parts');
});
