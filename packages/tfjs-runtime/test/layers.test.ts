import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as ours from '../src/index.ts';
import { expectClose, expectSame, randomTensor, subject } from './compare.ts';

const upTo = (max: number) => fc.integer({ min: 1, max });
const sequences = fc.tuple(upTo(9), upTo(7), upTo(13));

function expectSameLayer(shape: number[], layer: tfl.layers.Layer, stock: tfl.layers.Layer, adapters = {}) {
  expectSame(
    () => subject(layer, shape),
    () => subject(stock, shape, adapters),
    () => randomTensor(shape, 1),
  );
}

function stockLstm(units: number, goBackwards: boolean) {
  const plain = { recurrentActivation: 'sigmoid', recurrentInitializer: 'zeros' } as const;
  return tfl.layers.lstm({ units, returnSequences: true, goBackwards, ...plain });
}

describe('outputs and gradients agree with stock TensorFlow.js', () => {
  test('Dense', async () => {
    const shapes = fc.oneof(sequences, fc.tuple(upTo(300), upTo(40)));
    await fc.assert(
      fc.property(shapes, upTo(70), fc.boolean(), (shape, units, relu) => {
        const stock = tfl.layers.dense({ units, activation: relu ? 'relu' : 'linear' });
        expectSameLayer(shape, new ours.Dense({ units, relu }), stock);
      }),
      { examples: [[[1, 5], 67, true] as never, [[517, 3], 33, false] as never] },
    );
  });

  test('Conv1d', async () => {
    await fc.assert(
      fc.property(sequences, upTo(37), upTo(6), fc.boolean(), fc.nat(), (shape, filters, kernelSize, relu, cut) => {
        const crop = cut % shape[1];
        const stock = tfl.layers.conv1d({ filters, kernelSize, padding: 'same', activation: relu ? 'relu' : 'linear' });
        const after = (y: tf.Tensor) => tf.slice(y, [0, crop, 0]);
        expectSameLayer(shape, new ours.Conv1d({ filters, kernelSize, relu, crop }), stock, { after });
      }),
    );
  });

  test('MaxPool1d', async () => {
    await fc.assert(
      fc.property(sequences, fc.nat(), (shape, pick) => {
        const poolSize = 1 + (pick % shape[1]);
        expectSameLayer(shape, new ours.MaxPool1d({ poolSize }), tfl.layers.maxPooling1d({ poolSize }));
      }),
    );
  });

  test('Lstm', async () => {
    await fc.assert(
      fc.property(sequences, upTo(19), fc.boolean(), fc.boolean(), (shape, units, returnSequences, reverse) => {
        const after = (y: tf.Tensor) => {
          const real = tf.slice(y, 0, [-1, shape[1], -1]);
          if (returnSequences) return reverse ? tf.reverse(real, 1) : real;
          return tf.squeeze(tf.slice(real, [0, shape[1] - 1, 0]), [1]);
        };
        // The stock gradient throws on a single step, so the stock layer reads one more, whose result is dropped.
        const before = (x: tf.Tensor) => tf.pad(x, [[0, 0], reverse ? [1, 0] : [0, 1], [0, 0]]);
        const stock = stockLstm(units, reverse);
        expectSameLayer(shape, new ours.Lstm({ units, returnSequences, reverse }), stock, { before, after });
      }),
    );
  });

  test.each([
    [[2, 4, 64], 256],
    [[5, 120, 3], 6],
  ])('Lstm on %j with %i units', (shape, units) => {
    expectSameLayer(shape, new ours.Lstm({ units, returnSequences: true }), stockLstm(units, false));
  });

  test('Attention', async () => {
    await fc.assert(
      fc.property(sequences, (shape) => {
        const [rows, steps, width] = shape;
        const stock = () => {
          const weights = [[width, width], [width], [width, 1]].map((size) => tf.variable(tf.zeros(size)));
          const apply = (x: tf.Tensor) => {
            const keys = tf.tanh(tf.add(tf.matMul(tf.reshape(x, [-1, width]), weights[0]), weights[1]));
            const shares = tf.softmax(tf.reshape(tf.matMul(keys, weights[2]), [rows, steps]));
            return tf.sum(tf.mul(x, tf.expandDims(shares, 2)), 1);
          };
          return { apply, weights };
        };
        const input = () => randomTensor(shape, 1);
        expectSame(() => subject(new ours.Attention(), shape), stock, input);
      }),
    );
  });

  test('LastStep', async () => {
    await fc.assert(
      fc.property(sequences, (shape) => {
        const before = (x: tf.Tensor) => tf.slice(x, [0, shape[1] - 1, 0]);
        expectSameLayer(shape, new ours.LastStep(), tfl.layers.flatten(), { before });
      }),
    );
  });

  test('Concatenate', async () => {
    await fc.assert(
      fc.property(sequences, (shape) => {
        const joining = (layer: tfl.layers.Layer) => () => ({
          apply: (x: tf.Tensor) => layer.apply([x, tf.square(tf.slice(x, 0, [-1, -1, 1])), x]) as tf.Tensor,
          weights: [],
        });
        expectSame(joining(new ours.Concatenate()), joining(tfl.layers.concatenate()), () => randomTensor(shape, 1));
      }),
    );
  });

  test('Embedding', async () => {
    await fc.assert(
      fc.property(fc.array(fc.nat(6), { minLength: 1 }), upTo(13), (ids, outputDim) => {
        const shape = [1, ids.length];
        expectSame(
          () => subject(new ours.Embedding({ inputDim: 7, outputDim }), shape),
          () => subject(tfl.layers.embedding({ inputDim: 7, outputDim }), shape),
          () => tf.tensor(ids, shape, 'int32'),
        );
      }),
    );
  });

  test('the losses', async () => {
    await fc.assert(
      fc.property(upTo(9), upTo(9), (rows, count) => {
        const shape = [rows, count];
        const levels = Array.from({ length: count }, (_, i) => (i + 0.3) / count);
        const pinball: ours.Loss = (targets, predicted) => {
          const error = tf.sub(targets, predicted);
          return tf.mean(tf.maximum(tf.mul(levels, error), tf.mul(tf.sub(levels, 1), error)), 1);
        };
        const crossEntropy: ours.Loss = (targets, x) => tf.neg(tf.sum(tf.mul(targets, tf.logSoftmax(x)), 1));
        const against = (loss: ours.Loss) => () => ({
          apply: (x: tf.Tensor) => loss(tf.softmax(randomTensor(shape, 3)), x),
          weights: [],
        });
        expectSame(against(ours.fusedPinball(levels)), against(pinball), () => randomTensor(shape, 1));
        expectSame(against(ours.fusedCrossEntropy), against(crossEntropy), () => randomTensor(shape, 1, 60));
      }),
    );
  });
});

test('gates follow tanh and the sigmoid to 3e-6, however large the input', () => {
  const inputs = [-1e30, 1e30, ...Array.from({ length: 4001 }, (_, i) => (i - 2000) / 100)];
  const actual = ours.withSimd(() => {
    const layer = new ours.Lstm({ units: 1 });
    layer.apply(tfl.input({ shape: [1, 1] }));
    layer.setWeights([tf.ones([1, 4]), tf.zeros([1, 4]), tf.zeros([4])]);
    return (layer.apply(tf.tensor(inputs, [inputs.length, 1, 1])) as tf.Tensor).dataSync();
  });
  const sigmoid = (x: number) => 1 / (1 + Math.exp(-x));
  const expected = inputs.map((x) => sigmoid(x) * Math.tanh(sigmoid(x) * Math.tanh(x)));
  expectClose(actual, expected, 3e-6);
});

describe('Dropout', () => {
  const masks = (seed: number) =>
    ours.withSimd(() => {
      const layer = new ours.Dropout({ rate: 0.2, seed });
      return [0, 1].map(() => (layer.apply(tf.ones([101, 199]), { training: true }) as tf.Tensor).dataSync());
    });

  test('zeroes its share, scales the rest, and draws an independent mask each time', () => {
    const [first, second] = masks(1);
    expect(new Set(first)).toEqual(new Set([0, 1.25]));
    expect(first.filter((value) => value === 0).length / first.length).toBeCloseTo(0.2, 2);
    expect(first.filter((value, i) => value + second[i] === 0).length / first.length).toBeCloseTo(0.04, 2);
    expect(masks(1)).toEqual([first, second]);
    expect(masks(2)[0]).not.toEqual(first);
  });

  test('uses the same mask for the gradient, and none outside training', () => {
    ours.withSimd(() => {
      const layer = new ours.Dropout({ rate: 0.5 });
      const x = tf.ones([3, 7]);
      const { value, grad } = tf.valueAndGrad((input) => layer.apply(input, { training: true }) as tf.Tensor)(x, x);
      expect(grad.dataSync()).toEqual(value.dataSync());
      expect((layer.apply(x) as tf.Tensor).dataSync()).toEqual(x.dataSync());
    });
  });
});

test('an id outside the table counts as 0', () => {
  const rows = ours.withSimd(() => {
    const layer = new ours.Embedding({ inputDim: 3, outputDim: 2 });
    return (layer.apply(tf.tensor([0, -1, 3, 1e20, Number.NaN, 2])) as tf.Tensor2D).arraySync();
  });
  expect(rows.map((row) => `${row}` === `${rows[0]}`)).toEqual([true, true, true, true, true, false]);
});

test('bad options and shapes are refused', () => {
  const connect = (layer: tfl.layers.Layer, shape: number[]) => () => layer.apply(tfl.input({ shape }));
  expect(connect(new ours.Lstm({ units: 0 }), [3, 2])).toThrow('Lstm: units must be an integer of at least 1');
  expect(connect(new ours.Lstm({ units: 2 }), [3])).toThrow('expected rows × steps × width');
  expect(connect(new ours.MaxPool1d({ poolSize: 4 }), [3, 2])).toThrow('poolSize must be an integer from 1 to 3');
  expect(connect(new ours.Dropout({ rate: 1 }), [3])).toThrow('rate must be');
  ours.withSimd(() => {
    const layer = new ours.Dense({ units: 2 });
    layer.apply(tf.ones([1, 3]));
    expect(() => layer.apply(tf.ones([1, 4]))).toThrow('is incompatible with layer');
  });
});
