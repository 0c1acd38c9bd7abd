import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { simdMemory } from '@gold/tfjs-runtime';
import * as tf from '@tensorflow/tfjs-core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createQrlstm, loadQrlstm, type QrlstmOptions } from '../src/index.ts';
import { SHAPE, simulateRows, WIDTH } from './data.ts';

tf.env().set('PROD', true);

const PACKAGE = fileURLToPath(new URL('..', import.meta.url));
const { x, y } = simulateRows(75);
const BRIEFLY = { epochs: 3, validation: 0 };

async function trainModel(options: Partial<QrlstmOptions> = {}) {
  const model = await createQrlstm({ ...SHAPE, ...options });
  await model.fit(x, y, BRIEFLY);
  return model;
}

test('one seed gives the same weights, whatever ran before or runs beside it', async () => {
  const first = (await trainModel()).save();
  const other = await createQrlstm({ window: 3, features: 9, size: 'paper' });
  await other.fit(x, y, { ...BRIEFLY, learningRate: 1e38 }).catch(() => other.dispose());
  const together = await Promise.all([trainModel(), trainModel({ seed: 2 }), trainModel()]);
  expect([together[0].save(), together[2].save()]).toEqual([first, first]);
  expect(together[1].save().weights).not.toEqual(first.weights);
});

test('a worker thread gets the same weights through require', async () => {
  const script = `const { parentPort, workerData: { path, shape, x, y, options } } = require('node:worker_threads');
    require(path).createQrlstm(shape).then(async (model) => {
      await model.fit(x, y, options);
      parentPort.postMessage(model.save());
    });`;
  const worker = new Worker(script, {
    eval: true,
    workerData: { path: `${PACKAGE}dist/index.js`, shape: SHAPE, x, y, options: BRIEFLY },
  });
  const [saved] = await once(worker, 'message');
  expect(saved).toEqual((await trainModel()).save());
});

test.each(['compact', 'paper'] as const)("a row's %s prediction does not depend on the other rows", async (size) => {
  const model = await trainModel({ size });
  const rows = simulateRows(1000, undefined, 5).x;
  const all = await model.predict(rows);
  await fc.assert(
    fc.asyncProperty(fc.nat(950), fc.oneof(fc.constant(1), fc.nat(50)), async (first, count) => {
      const some = await model.predict(rows.subarray(first * WIDTH, (first + count) * WIDTH));
      expect(some).toEqual(all.slice(first * 5, (first + count) * 5));
    }),
  );
});

test('tensors and WebAssembly memory are steady over fit, predict and dispose', async () => {
  const getUsage = () => ({ tensors: tf.memory().numTensors, ...simdMemory() });
  const runRound = async () => {
    for (const features of [1, 3, 9]) {
      const model = await createQrlstm({ window: WIDTH / features, features });
      await model.fit(x, y, { epochs: 2 });
      await model.predict(x);
      model.dispose();
      model.dispose();
    }
  };
  const { tensors, used } = getUsage();
  await runRound();
  const { reserved } = getUsage();
  for (let i = 0; i < 10; i++) await runRound();
  expect(getUsage()).toEqual({ tensors, used, reserved });
});

test('a saved model predicts the same and trains on in a fresh process, which prints nothing', async () => {
  const model = await trainModel();
  const script = `import { readFileSync } from 'node:fs';
    import { loadQrlstm } from '@gold/qrlstm';
    const { saved, x, y, options } = JSON.parse(readFileSync(0, 'utf8'));
    console.warn = console.error = console.log;
    const model = await loadQrlstm(saved);
    const before = Array.from(await model.predict(x));
    await model.fit(x, y, options);
    console.log(JSON.stringify([before, Array.from(await model.predict(x))]));`;
  const input = JSON.stringify({ saved: model.save(), x: [...x], y: [...y], options: BRIEFLY });
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: PACKAGE, input });
  const before = [...(await model.predict(x))];
  await model.fit(x, y, BRIEFLY);
  const after = [...(await model.predict(x))];
  expect(JSON.parse(output.toString())).toEqual([before, after]);
  expect(after).not.toEqual(before);
});

test('a corrupt save is refused, and leaks nothing', async () => {
  const saved = (await trainModel()).save();
  const { numTensors } = tf.memory();
  const cases: [unknown, string][] = [
    [null, 'not a model saved by @gold/qrlstm'],
    [JSON.stringify(saved), 'JSON.parse first'],
    [{ ...saved, version: 3 }, 'format version 3'],
    [{ ...saved, learned: {} }, 'learned.inputs.means must be an array'],
    [{ ...saved, config: { ...saved.config, units: [8, 8] } }, 'weights do not fit the model'],
    [{ ...saved, weights: saved.weights.with(1, { length: 32, values: '?' }) }, 'weights[1] is not a valid encoding'],
  ];
  for (const [value, message] of cases) await expect(loadQrlstm(value as never)).rejects.toThrow(message);
  expect(tf.memory().numTensors).toBe(numTensors);
});
