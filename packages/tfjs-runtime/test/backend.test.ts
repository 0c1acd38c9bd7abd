import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import * as ours from '../src/index.ts';
import { Heap } from '../src/simd/heap.ts';

const dense = () => new ours.Dense({ units: 2, inputShape: [3] });

test('prints nothing, and leaves the backend unchosen, starting or active, as it was', async () => {
  const printed = (['log', 'warn', 'error'] as const).map((method) => vi.spyOn(console, method));
  const work = () =>
    ours.withSimd(() => [tf.getBackend(), tf.sum(dense().apply(tf.zeros([1, 3])) as tf.Tensor).arraySync()]);
  expect(work()).toEqual(['simd', 0]);
  expect(tf.getBackend()).toBeUndefined();
  await tf.ready();
  expect(tf.getBackend()).toBe('cpu');

  tf.registerBackend('slow', async () => tf.findBackend('cpu'), -5);
  const starting = tf.setBackend('slow');
  expect(work()).toEqual(['simd', 0]);
  expect([await starting, tf.getBackend()]).toEqual([true, 'slow']);

  await tf.setBackend('cpu');
  expect(() => ours.withSimd(() => tf.reshape([1], [2]))).toThrow();
  expect(tf.getBackend()).toBe('cpu');
  for (const spy of printed) expect(spy).not.toHaveBeenCalled();
  tf.env().set('PROD', true);
});

test("a layer runs on the program's own backend", () => {
  const run = () => (dense().apply(tf.ones([1, 3])) as tf.Tensor).dataSync();
  expect(Array.from(run())).toEqual(Array.from(ours.withSimd(run), (value) => expect.closeTo(value, 5)));
  expect(tf.getBackend()).toBe('cpu');
});

test('results survive the reuse and growth of memory, and move between backends', () => {
  const layer = dense();
  const [y, row] = ours.withSimd(() => {
    const result = layer.apply(tf.ones([2, 3])) as tf.Tensor;
    return [result, tf.slice(result, 1)];
  });
  const values = y.dataSync();
  const copy = Array.from(values);
  const { reserved } = ours.simdMemory();
  ours.withSimd(() => tf.tidy(() => void layer.apply(tf.zeros([reserved, 3]))));
  expect(ours.simdMemory().reserved).toBeGreaterThan(reserved);
  expect(Array.from(tf.neg(y).dataSync())).toEqual(copy.map((value) => -value));
  y.dispose();
  ours.withSimd(() => layer.apply(tf.zeros([2, 3])));
  expect([Array.from(values), Array.from(row.dataSync())]).toEqual([copy, copy.slice(2)]);
});

test('the layers train with LayersModel.fit, and load with loadLayersModel', async () => {
  ours.withSimd(() => {});
  await tf.setBackend('simd');
  const model = tfl.sequential({
    layers: [
      new ours.Lstm({ units: 6, returnSequences: true, inputShape: [3, 1] }),
      new ours.Attention(),
      new ours.Dropout({ rate: 0.1 }),
      new ours.Dense({ units: 1 }),
    ],
  });
  const x = tf.randomNormal([40, 3, 1], 0, 1, 'float32', 1);
  model.compile({ optimizer: tf.train.adam(0.03), loss: 'meanSquaredError' });
  const { history } = await model.fit(x, tf.mean(x, 1), { epochs: 25, shuffle: false, verbose: 0 });
  expect(history.loss.at(-1)).toBeLessThan((history.loss[0] as number) / 3);

  let saved: tf.io.ModelArtifacts = {};
  await model.save(
    tf.io.withSaveHandler(async (artifacts) => {
      saved = artifacts;
      return { modelArtifactsInfo: tf.io.getModelArtifactsInfoForJSON(artifacts) };
    }),
  );
  ours.registerLayers();
  const loaded = await tfl.loadLayersModel(tf.io.fromMemory(saved));
  expect((loaded.predict(x) as tf.Tensor).dataSync()).toEqual((model.predict(x) as tf.Tensor).dataSync());
  await tf.setBackend('cpu');
});

test('the heap never overlaps blocks, and is whole again once all are released', async () => {
  await fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(30_000), fc.nat()), { size: 'medium' }), (actions) => {
      const heap = new Heap(new WebAssembly.Memory({ initial: 1 }));
      const start = heap.floats.length;
      const live: ReturnType<Heap['allocate']>[] = [];
      for (const [length, pick] of actions) {
        const block = heap.allocate(length);
        const end = block.address + length + 8;
        expect(end).toBeLessThanOrEqual(heap.floats.length);
        expect(live.every(({ address, size }) => end <= address || address + size <= block.address)).toBe(true);
        live.push(block);
        if (pick % 2) heap.release(live.splice(pick % live.length, 1)[0]);
      }
      for (const block of live) heap.release(block);
      expect([heap.used, heap.allocate(2e6).address]).toEqual([0, start]);
      expect(() => heap.allocate(2 ** 29)).toThrow('more than its 2 GiB');
    }),
  );
});
