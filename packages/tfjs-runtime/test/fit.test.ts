import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { describe, expect, test } from 'vitest';
import * as ours from '../src/index.ts';
import { expectClose, randomValues } from './compare.ts';

const [ROWS, STEPS, WIDTH] = [23, 5, 3];
const LEVELS = [0.1, 0.5, 0.9];
const inputShape = [STEPS, WIDTH];
const data = { x: randomValues(ROWS * STEPS * WIDTH, 1), y: randomValues(ROWS * 3, 2) };
const loss = ours.fusedPinball(LEVELS);

function createNetwork(...extra: (() => tfl.layers.Layer)[]) {
  return new ours.Network(() =>
    tfl.sequential({
      layers: [
        new ours.Conv1d({ filters: 5, kernelSize: 3, relu: true, inputShape, seed: 1 }),
        new ours.MaxPool1d({ poolSize: 2 }),
        new ours.Lstm({ units: 7, seed: 2 }),
        ...extra.map((create) => create()),
        new ours.Dense({ units: 3, seed: 3 }),
      ],
    }),
  );
}

/** The weights after each of some full-batch steps of `tf.train.adam` on stock layers. */
function stockSteps(start: Float32Array[], steps: number, shrink = 1) {
  const model = tfl.sequential({
    layers: [
      tfl.layers.conv1d({ filters: 5, kernelSize: 3, activation: 'relu', padding: 'same', inputShape }),
      tfl.layers.maxPooling1d({ poolSize: 2 }),
      tfl.layers.lstm({ units: 7, recurrentActivation: 'sigmoid', recurrentInitializer: 'zeros' }),
      tfl.layers.dense({ units: 3 }),
    ],
  });
  const weights = model.getWeights() as tf.Variable[];
  model.setWeights(weights.map(({ shape }, i) => tf.tensor(start[i], shape)));
  const adam = tf.train.adam(0.01);
  const [x, y] = [tf.tensor(data.x, [ROWS, ...inputShape]), tf.tensor(data.y, [ROWS, 3])];
  return Array.from({ length: steps }, () => {
    const { value, grads } = tf.variableGrads(() => {
      const error = tf.sub(y, model.apply(x) as tf.Tensor);
      return tf.mean(tf.maximum(tf.mul(LEVELS, error), tf.mul(tf.sub(LEVELS, 1), error)));
    }, weights);
    for (const weight of weights) if (weight.rank > 1) weight.assign(tf.mul(weight, shrink));
    adam.applyGradients(grads as never);
    return { loss: value.dataSync()[0], weights: weights.map((weight) => weight.dataSync()) };
  });
}

describe('fit', () => {
  const fullBatch = { loss, batchSize: ROWS, validation: 0, learningRate: 0.01 };

  test.each([0, 2])('follows tf.train.adam on stock layers, with a weight decay of %d', async (weightDecay) => {
    const network = createNetwork();
    const steps = stockSteps(network.getWeights(), 10, 1 - 0.01 * weightDecay);
    const { losses, bestEpoch } = await ours.fit(network, data, { ...fullBatch, epochs: 10, weightDecay });
    expectClose(
      losses,
      steps.map((step) => step.loss),
    );
    for (const [i, weights] of network.getWeights().entries()) expectClose(weights, steps[9].weights[i], 1e-4);
    expect(bestEpoch).toBe(10);
  });

  test('averages the weights of every eighth step, favouring the later', async () => {
    const network = createNetwork();
    const steps = stockSteps(network.getWeights(), 16);
    await ours.fit(network, data, { ...fullBatch, epochs: 16, average: true });
    for (const [i, weights] of network.getWeights().entries()) {
      const expected = Array.from(steps[7].weights[i], (early, j) => (early + 5 * steps[15].weights[i][j]) / 6);
      expectClose(weights, expected, 1e-4);
    }
  });

  test('gives the same bits when a stock layer rules out replay', async () => {
    const dropout = () => new ours.Dropout({ rate: 0.3 });
    const identity = () => tfl.layers.leakyReLU({ alpha: 1 });
    const networks = [createNetwork(dropout), createNetwork(dropout, identity)];
    for (const network of networks) await ours.fit(network, data, { loss, epochs: 3, batchSize: 4, validation: 0 });
    expect(networks[1].getWeights()).toEqual(networks[0].getWeights());
    expect(networks[1].predict(data.x)).toEqual(networks[0].predict(data.x));
  });

  test.each([false, true])('stops after `patience` epochs and restores the best (average: %s)', async (average) => {
    const network = createNetwork();
    const options = { loss, epochs: 500, patience: 4, batchSize: 4, learningRate: 0.01, validation: 0.3, average };
    const { losses, validationLosses, bestEpoch } = await ours.fit(network, data, options);
    expect(bestEpoch).toBeGreaterThan(0);
    expect(losses).toHaveLength(bestEpoch + 4);
    expect(validationLosses[bestEpoch]).toBe(Math.min(...validationLosses));
    const again = await ours.fit(network, data, { ...options, epochs: 0 });
    expect(again.validationLosses).toEqual([validationLosses[bestEpoch]]);
  });

  test('keeps the starting weights unless an epoch beats them by the margin', async () => {
    const network = createNetwork();
    const start = network.getWeights();
    const options = { loss, batchSize: 4, learningRate: 0.01, validation: 0.3, margin: 50 };
    const { validationLosses, bestEpoch } = await ours.fit(network, data, options);
    expect(Math.min(...validationLosses)).toBeLessThan(validationLosses[0]);
    expect([bestEpoch, network.getWeights()]).toEqual([0, start]);
  });

  test('leaves frozen layers, and tensors that shared the weights, as they were', async () => {
    const network = createNetwork(() => new ours.Dense({ units: 4, trainable: false }));
    network.predict(data.x);
    const clones = ours.withSimd(() => network.model.getWeights().map(tf.clone));
    const before = network.getWeights();
    await ours.fit(network, data, { ...fullBatch, epochs: 2 });
    expect(clones.map((clone) => clone.dataSync())).toEqual(before);
    const unchanged = network.getWeights().map((weights, i) => `${weights}` === `${before[i]}`);
    expect(unchanged).toEqual([false, false, false, false, false, false, false, true, true]);
  });

  test('predictions follow the weights, during a fit and after setWeights', async () => {
    const network = createNetwork();
    const x = ours.withSimd(() => tf.tensor(data.x, [ROWS, ...inputShape]));
    const check = () => {
      const expected = ours.withSimd(() => (network.model.predict(x) as tf.Tensor).dataSync());
      expect(network.predict(data.x)).toEqual(expected);
    };
    await ours.fit(network, data, { ...fullBatch, epochs: 3, onEpoch: check });
    check();
    ours.withSimd(() => network.model.setWeights(network.model.getWeights().map((weights) => tf.mul(weights, 2))));
    check();
  });

  test('a failed fit leaves the network and the memory as they were', async () => {
    const network = createNetwork();
    network.setWeights(network.getWeights());
    const state = () => [network.getWeights(), tf.memory().numTensors, ours.simdMemory().used];
    const before = state();
    const endless = { ...fullBatch, epochs: 1e9 };
    await expect(ours.fit(network, data, { ...endless, signal: AbortSignal.timeout(20) })).rejects.toThrow('timeout');
    await expect(ours.fit(network, data, { ...endless, signal: AbortSignal.abort() })).rejects.toThrow('aborted');
    await expect(ours.fit(network, data, { ...endless, learningRate: 1e38 })).rejects.toThrow('the loss became');
    const onEpoch = () => Promise.reject(new Error('from the callback'));
    await expect(ours.fit(network, data, { ...endless, onEpoch })).rejects.toThrow('from the callback');
    const unfit = { ...fullBatch, loss: ours.fusedPinball([0.5]) };
    await expect(ours.fit(network, data, unfit)).rejects.toThrow('expected two of');
    expect(state()).toEqual(before);
  });

  test('fitMany gives the results of separate fits, and its first error aborts the later ones', async () => {
    const options = { ...fullBatch, epochs: 2 };
    const [expected, ...networks] = Array.from({ length: 4 }, () => createNetwork());
    const initial = expected.getWeights();
    const history = await ours.fit(expected, data, options);
    const failing = { ...options, onEpoch: () => Promise.reject(new Error('from the callback')) };
    const requests = networks.map((network, index) => ({ network, data, options: index === 1 ? failing : options }));
    await expect(ours.fitMany(requests)).rejects.toThrow('from the callback');
    expect(networks.map((network) => network.getWeights())).toEqual([expected.getWeights(), initial, initial]);
    expect(await ours.fitMany([requests[2]])).toEqual([history]);
  });

  test('unknown options, nested arrays and a reader of the wrong length are refused', async () => {
    const network = createNetwork();
    await expect(ours.fit(network, data, { loss, epoch: 1 })).rejects.toThrow('Did you mean "epochs"?');
    await expect(ours.fit(network, { ...data, x: [[1]] }, { loss })).rejects.toThrow(
      'flat array of numbers, n × 5 × 3, got nested',
    );
    await expect(network.predictRows(2, () => data.x)).rejects.toThrow('read(0, 2) must return 2 rows');
    expect(() => new ours.Conv1d({ filters: 1, kernelSize: 1, strides: 2 })).toThrow(
      'Conv1d: unknown option "strides"',
    );
  });

  test('refuses a second fit at once, and ends when the network is disposed', async () => {
    const used = ours.simdMemory().used;
    const network = createNetwork();
    const first = ours.fit(network, data, { ...fullBatch, epochs: 1e9 });
    await expect(ours.fit(network, data, fullBatch)).rejects.toThrow('already being fitted');
    network.dispose();
    await expect(first).rejects.toThrow('fit: the model has been disposed');
    expect(ours.simdMemory().used).toBe(used);
  });
});
