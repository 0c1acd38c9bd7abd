import { createRandom } from '@gold/internal';
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { expect } from 'vitest';
import { withSimd } from '../src/index.ts';

// Silences the stock backend's advertisement.
tf.env().set('PROD', true);

export function randomValues(length: number, seed: number): Float32Array {
  const random = createRandom(seed, length);
  return Float32Array.from({ length }, () => random.normal());
}

export function randomTensor(shape: number[], seed: number, scale = 1): tf.Tensor {
  const values = randomValues(tf.util.sizeFromShape(shape), seed).map((value) => value * scale);
  return tf.tensor(values, shape);
}

/** Equal to within `tolerance` of the largest expected value, or of 1. */
export function expectClose(actual: ArrayLike<number>, expected: ArrayLike<number>, tolerance = 2e-5): void {
  expect(actual.length).toBe(expected.length);
  let [error, largest] = [0, 1];
  for (let i = 0; i < expected.length; i++) {
    error = Math.max(error, Math.abs(actual[i] - expected[i]));
    largest = Math.max(largest, Math.abs(expected[i]));
  }
  expect(error / largest).toBeLessThan(tolerance);
}

type Layer = tfl.layers.Layer;
type Subject = { apply(x: tf.Tensor): tf.Tensor; weights: tf.Variable[] };

/** A layer, built for inputs of `shape`. `before` and `after` adapt it to the layer that it is compared with. */
export function subject(
  layer: Layer,
  shape: number[],
  { before = (x) => x, after = (y) => y }: Adapters = {},
): Subject {
  const probe = tf.tidy(() => before(tf.zeros(shape)).shape);
  layer.apply(tfl.input({ shape: probe.slice(1) }));
  return { apply: (x) => after(layer.apply(before(x)) as tf.Tensor), weights: layer.getWeights() as tf.Variable[] };
}

type Adapters = { before?: (x: tf.Tensor) => tf.Tensor; after?: (y: tf.Tensor) => tf.Tensor };

/** The output, then the gradients of a random weighted sum of it: for the input, and for each weight. */
function evaluate({ apply, weights }: Subject, makeInput: () => tf.Tensor) {
  const results = tf.tidy(() => {
    for (const [i, weight] of weights.entries()) {
      weight.assign(randomTensor(weight.shape, 10 + i, 1 / Math.sqrt(weight.size / (weight.shape.at(-1) ?? 1))));
    }
    const x = makeInput();
    const y = apply(x);
    const sources = x.dtype === 'float32' ? [x, ...weights] : weights;
    const { grads } = tf.engine().gradients(() => apply(x), sources, randomTensor(y.shape, 2), true);
    return [y, ...grads.map((gradient, i) => gradient ?? tf.zerosLike(sources[i]))];
  });
  const plain = results.map((tensor) => ({ shape: tensor.shape, values: tensor.dataSync() }));
  tf.dispose(results);
  return plain;
}

/** Ours, on the simd backend and in its portable form, against stock TensorFlow.js on its cpu backend, with the same random weights. */
export function expectSame(ours: () => Subject, stock: () => Subject, makeInput: () => tf.Tensor): void {
  const [tested, twin] = [withSimd(ours), stock()];
  const forms = [withSimd(() => evaluate(tested, makeInput)), evaluate(tested, makeInput)];
  const expected = evaluate(twin, makeInput);
  tf.dispose([tested.weights, twin.weights]);
  expect(tf.getBackend()).toBe('cpu');
  for (const actual of forms) {
    expect(actual.map(({ shape }) => shape)).toEqual(expected.map(({ shape }) => shape));
    for (const [i, { values }] of expected.entries()) expectClose(actual[i].values, values);
  }
}
