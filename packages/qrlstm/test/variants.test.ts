import { simdMemory } from '@gold/tfjs-runtime';
import * as tf from '@tensorflow/tfjs-core';
import { model as subModel } from '@tensorflow/tfjs-layers';
import { describe, expect, test } from 'vitest';
import { createQrlstm, loadQrlstm, type QrlstmOptions } from '../src/index.ts';
import { computePinballLoss, SHAPE, simulateRows, WIDTH } from './data.ts';
import { VARIANTS } from './variants.ts';

tf.env().set('PROD', true);

const [train, heldOut] = [simulateRows(1200), simulateRows(500, undefined, 2)];
const ODD = { filters: [5, 3, 7], units: [3], cell: 'gru', bidirectional: true, attention: false } as const;
const computeMse = (a: Float32Array, b: Float32Array) => a.reduce((sum, v, i) => sum + (v - b[i]) ** 2, 0) / a.length;

describe.each(Object.entries({ ...VARIANTS, 'odd widths': ODD }))('%s', (_name, options: Partial<QrlstmOptions>) => {
  const fitBriefly = async (seed = 1) => {
    const model = await createQrlstm({ ...SHAPE, ...options, seed });
    await model.fit(train.x.subarray(0, 65 * WIDTH), train.y.subarray(0, 65), { epochs: 2, validation: 0 });
    return model;
  };

  test('learns most of what can be learned', async () => {
    const model = await createQrlstm({ ...SHAPE, ...options });
    await model.fit(train.x, train.y, { epochs: 15 });
    const predicted = await model.predict(heldOut.x);
    // Ignoring the inputs costs 2.4 times the truth's pinball loss, and the noise is 0.25 of a variance of 1.5.
    if (options.loss === 'squared') expect(computeMse(heldOut.y, predicted)).toBeLessThan(0.4);
    else
      expect(computePinballLoss(heldOut.y, predicted) / computePinballLoss(heldOut.y, heldOut.truth)).toBeLessThan(
        1.35,
      );
    model.dispose();
  });

  test('is seeded, saves and loads, predicts each row by itself, and leaks nothing', async () => {
    const getUsage = () => [tf.memory().numTensors, simdMemory().used];
    const before = getUsage();
    const [model, twin, other] = await Promise.all([fitBriefly(), fitBriefly(), fitBriefly(2)]);
    expect(twin.save()).toEqual(model.save());
    expect(other.save().weights).not.toEqual(model.save().weights);
    const loaded = await loadQrlstm(JSON.parse(JSON.stringify(model.save())));
    const all = await model.predict(heldOut.x);
    expect(await loaded.predict(heldOut.x)).toEqual(all);
    const count = all.length / 500;
    expect(await model.predict(heldOut.x.subarray(3 * WIDTH, 8 * WIDTH))).toEqual(all.slice(3 * count, 8 * count));
    if (model.config.attention) await model.attention(heldOut.x);
    for (const each of [model, twin, other, loaded]) each.dispose();
    expect(getUsage()).toEqual(before);
  });

  test('replays its steps, so that TensorFlow.js runs no kernel after the first epoch', async () => {
    const model = await createQrlstm({ ...SHAPE, ...options, horizons: 2 });
    const countKernels = async (epochs: number) => {
      const runFit = () => model.fit(train.x.subarray(0, 40 * WIDTH), train.y.subarray(0, 80), { epochs });
      return (await tf.profile(async () => void (await runFit()))).kernels.length;
    };
    const once = await countKernels(1);
    expect(once).toBeGreaterThan(0);
    expect(await countKernels(3)).toBe(once);
    model.dispose();
  });
});

describe('several horizons', () => {
  // The second horizon lies far below the first, and moves against it.
  const createTwoHorizons = ({ y }: typeof train) =>
    Float32Array.from([...y].flatMap((value) => [value, -100 - 2 * value]));
  const selectHorizon = (values: Float32Array, h: number, count: number) =>
    values.filter((_, i) => Math.floor(i / count) % 2 === h);

  test.each([
    ['pinball', 5, computePinballLoss],
    ['squared', 1, computeMse],
  ] as const)('each is learned under the %s loss, which is reported in the units of y', async (loss, count, score) => {
    const model = await createQrlstm({ ...SHAPE, horizons: 2, loss });
    const { validationLosses, bestEpoch } = await model.fit(train.x, createTwoHorizons(train), { epochs: 15 });
    const [y, predicted] = [
      createTwoHorizons(train).subarray(2 * 960),
      await model.predict(train.x.subarray(960 * WIDTH)),
    ];
    expect(score(y, predicted) / validationLosses[bestEpoch]).toBeCloseTo(1, 2);
    const [near, far] = [0, 1].map((h) => score(selectHorizon(y, h, 1), selectHorizon(predicted, h, count)));
    expect(near).toBeLessThan(loss === 'squared' ? 0.4 : 0.16);
    expect(far).toBeLessThan(loss === 'squared' ? 1.6 : 0.32);
    expect(await (await loadQrlstm(model.save())).predict(train.x.subarray(960 * WIDTH))).toEqual(predicted);
  });

  test("the untrained network predicts each one's own quantiles, or the offset", async () => {
    const options = { window: 1, features: 1, horizons: 2, quantiles: [0.25, 0.5] };
    const [x, y] = [
      [1, 2, 3, 4, 5],
      [1, -10, 2, -20, 3, -30, 4, -40, 5, -50],
    ];
    const [plain, shifted] = [await createQrlstm(options), await createQrlstm(options)];
    await plain.fit(x, y, { epochs: 0, validation: 0 });
    expect([...(await plain.predict([9]))]).toEqual([2, 3, -40, -30]);
    await shifted.fit(x, y, { epochs: 0, offset: [...y, ...y] });
    expect([...(await shifted.predict([9], { offset: [7, 8, 1, 2] }))]).toEqual([7, 8, 1, 2]);
    await expect(shifted.predict([9], { offset: [1, 2] })).rejects.toThrow('1 rows × 2 horizons × 2 quantiles');
    await expect(plain.fit(x, x)).rejects.toThrow('y has 5 values, but x has 5 rows, each with 2 horizons');
  });
});

describe('attention weights', () => {
  test.each([
    [{}, [0, 0, 1, 1, 2, 2, 3, 3]],
    [{ filters: [], bidirectional: true, batchNorm: true }, undefined],
  ])('with %j they are those of the formula, on the steps of the window', async (options, pooled) => {
    const model = await createQrlstm({ ...SHAPE, ...options });
    await model.fit(train.x, train.y, { epochs: 3 });
    const x = heldOut.x.subarray(0, 5 * WIDTH);
    const { means, factors } = model.save().learned.inputs;
    const { inputs, layers } = model.layersModel;
    const layer = layers.find((each) => each.getClassName() === 'GoldAttention') as (typeof layers)[0];
    const scaled = tf.tensor(
      x.map((value, i) => (value - means[i % 3]) * factors[i % 3]),
      [5, 9, 3],
    );
    const states = subModel({ inputs, outputs: layer.input }).predict(scaled) as tf.Tensor;
    const [kernel, bias, query] = layer.getWeights();
    const scores = tf.matMul(tf.tanh(tf.add(tf.matMul(states, kernel), bias)), query);
    const shares = tf.softmax(tf.squeeze(scores, [2])).arraySync() as number[][];
    const expected = shares.flatMap((row) => (pooled ? [0, ...pooled.map((step) => row[step] / 2)] : row));
    expect([...(await model.attention(x))]).toEqual(expected.map((share) => expect.closeTo(share, 5)));
  });

  test('need attention, a fit and whole rows', async () => {
    const [without, model] = [await createQrlstm({ ...SHAPE, attention: false }), await createQrlstm(SHAPE)];
    await expect(without.attention(heldOut.x)).rejects.toThrow('created with attention: false');
    await expect(model.attention(heldOut.x)).rejects.toThrow('has not been fitted');
    await model.fit(heldOut.x, heldOut.y, { epochs: 0 });
    await expect(model.attention([1, 2])).rejects.toThrow('attention: x has 2 values');
  });
});

test.each([
  [{ filters: [], units: [] }, 'filters and units cannot both be empty'],
  [{ units: 64 }, 'units must list the widths of at most 8 layers'],
  [{ filters: [8, 0] }, 'filters[1] must be an integer from 1 to 1024'],
  [{ units: [], cell: 'gru' }, 'but units is empty'],
  [{ cell: 'rnn' }, 'cell must be one of "lstm", "gru"'],
  [{ loss: 'squared', quantiles: [0.5] }, 'leave out quantiles'],
  [{ horizons: [1, 5] }, 'horizons must be an integer'],
])('createQrlstm refuses %j', async (options, message) => {
  await expect(createQrlstm({ ...SHAPE, ...options } as never)).rejects.toThrow(message);
});

test('batch normalisation refuses batches of one row', async () => {
  const model = await createQrlstm({ ...SHAPE, batchNorm: true });
  await expect(model.fit(heldOut.x, heldOut.y, { batchSize: 1 })).rejects.toThrow('batchNorm needs at least 2 rows');
});
