import { execFileSync } from 'node:child_process';
import '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { expect, test } from 'vitest';
import { quantileLoss } from '../src/loss.ts';

tf.env().set('PROD', true);

test('matches a worked example, whatever the shape of the actual values', () => {
  const predicted = tf.tensor([1, 2, 4, 0, 1, 1], [2, 3]);
  const expected = [(0.1 * 2 + 0.5 * 1 + 0.1 * 1) / 3, (0.9 * 1 + 0.5 * 2 + 0.1 * 2) / 3];
  for (const actual of [tf.tensor([3, -1]), tf.tensor([[3], [-1]]), tf.tensor([3, 3, 3, -1, -1, -1], [2, 3])]) {
    const losses = quantileLoss([0.1, 0.5, 0.9])(actual, predicted).arraySync();
    expect(losses).toEqual(expected.map((loss) => expect.closeTo(loss, 6)));
  }
});

test('a stock model trained with it finds the quantiles', async () => {
  const model = tfl.sequential({ layers: [tfl.layers.dense({ units: 2, inputShape: [1] })] });
  model.compile({ optimizer: tf.train.sgd(0.5), loss: quantileLoss([0.2, 0.9]) });
  const y = tf.tile(tf.reshape(tf.linspace(0, 1, 101), [101, 1]), [1, 2]);
  await model.fit(tf.zeros([101, 1]), y, { epochs: 60, batchSize: 101, verbose: 0 });
  const quantiles = (model.predict(tf.zeros([1, 1])) as tf.Tensor).arraySync();
  expect(quantiles).toEqual([[expect.closeTo(0.2, 1), expect.closeTo(0.9, 1)]]);
});

test('bad levels and shapes are refused', () => {
  expect(() => quantileLoss([5, 95])).toThrow('strictly between 0 and 1');
  expect(() => quantileLoss([0.5])(tf.ones([2]), tf.ones([2, 3]))).toThrow('1 levels, but the model predicts 3');
  expect(() => quantileLoss([0.5])(tf.ones([3]), tf.ones([2, 1]))).toThrow('do not fit');
});

test('importing it registers no backend and loads only tfjs-core', () => {
  const script = `require('@gold/qrlstm/loss').quantileLoss([0.5]);
    const loaded = Object.keys(require.cache).filter((path) => /tfjs-(layers|backend|runtime)[^@]*$/.test(path));
    console.log(JSON.stringify([loaded, require('@tensorflow/tfjs-core').engine().backendNames()]));`;
  const output = execFileSync(process.execPath, ['-e', script], { cwd: new URL('..', import.meta.url) });
  expect(JSON.parse(output.toString())).toEqual([[], []]);
});
