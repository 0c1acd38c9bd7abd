// Threads and the wide tile change no bit. Each run is a process of its own, since the flag is V8's.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { sequential } from '@tensorflow/tfjs-layers';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Lstm, Network, simdMemory } from '../src/index.ts';
import { getSimdBackend } from '../src/simd/start.ts';
import { randomValues } from './compare.ts';

const PROGRAM = `
  import { createHash } from 'node:crypto';
  import { sequential } from '@tensorflow/tfjs-layers';
  import * as ours from './dist/index.js';
  let workerCount = 0;
  process.on('worker', () => workerCount++);
  const createLayers = () => [
    new ours.Conv1d({ filters: 50, kernelSize: 3, relu: true, inputShape: [6, 7] }),
    new ours.Lstm({ units: 83, returnSequences: true }),
    new ours.Gru({ units: 70 }),
    new ours.Dense({ units: 3 }),
  ];
  const network = new ours.Network(() => sequential({ layers: createLayers() }), undefined, 'simd', { threads: Number(process.argv[1]) });
  const [x, y] = [42, 3].map((width) => Float32Array.from({ length: 2003 * width }, (_, i) => Math.sin(i * i)));
  const history = await ours.fit(network, { x, y }, { loss: ours.fusedSquaredError, epochs: 4, batchSize: 61, average: true, validation: 0 });
  const hash = createHash('sha256').update(JSON.stringify(history));
  for (const values of [...network.getWeights(), network.predict(x), network.predict(x)]) hash.update(values);
  await new Promise(setImmediate);
  console.log(JSON.stringify({ hash: hash.digest('hex'), workerCount }));`;

function runProgram(threadCount, ...flags) {
  const args = [...flags, '--input-type=module', '--eval', PROGRAM, String(threadCount)];
  return JSON.parse(execFileSync(process.execPath, args, { cwd: fileURLToPath(new URL('..', import.meta.url)) }));
}

test('a fit and its predictions have the same bits on any number of threads, with and without wide vectors', () => {
  const { hash, workerCount } = runProgram(1);
  expect(workerCount).toBe(0);
  expect(runProgram(3)).toEqual({ hash, workerCount: 2 });
  expect(runProgram(2, '--experimental-wasm-revectorize')).toEqual({ hash, workerCount: 1 });
});

test('a long recording is not copied for each thread', () => {
  const build = () => sequential({ layers: [new Lstm({ units: 64, inputShape: [500, 1] })] });
  const x = randomValues(200 * 500, 1);
  const [single, threaded] = [1, 4].map((threads) => {
    using network = new Network(build, undefined, 'simd', { threads });
    const before = simdMemory().used;
    return { outputs: network.predict(x), bytes: simdMemory().used - before };
  });
  expect(threaded.outputs).toEqual(single.outputs);
  expect(threaded.bytes).toBeLessThan(1.5 * single.bytes);
});

test('both tiles sum each element in order, rounding as float32 does', async () => {
  const { heap, routines } = getSimdBackend().machine;
  const size = fc.integer({ min: 1, max: 70 });
  await fc.assert(
    fc.property(size, size, size, fc.boolean(), fc.boolean(), (m, k, n, relu, hasBias) => {
      const arrays = [m * k, k * n, n, k * (n + 8), m * n].map((length, seed) => randomValues(length, seed));
      const blocks = arrays.map(({ length }) => heap.allocate(length));
      const [a, b, bias, panels, c] = blocks.map(({ address }) => address);
      for (const [index, values] of arrays.entries()) heap.floats.set(values, blocks[index].address);
      const expected = arrays[4].map((_, index) => {
        const [row, column] = [Math.floor(index / n), index % n];
        let sum = hasBias ? arrays[2][column] : 0;
        for (let i = 0; i < k; i++)
          sum = Math.fround(sum + Math.fround(arrays[0][row * k + i] * arrays[1][i * n + column]));
        return relu && sum < 0 ? 0 : sum;
      });
      routines.pack(b, n, panels, k, n);
      for (const wide of [0, 1]) {
        heap.floats.fill(Number.NaN, c, c + m * n);
        routines.setWideTiles(wide);
        routines.multiply(a, panels, hasBias ? bias : 0, 0, c, n, m, k, n, Number(relu));
        expect(heap.floats.slice(c, c + m * n)).toEqual(expected);
      }
      for (const block of blocks) heap.release(block);
    }),
  );
});
