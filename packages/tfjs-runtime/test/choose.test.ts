import * as tfl from '@tensorflow/tfjs-layers';
import { afterEach, expect, test, vi } from 'vitest';
import { findFastestDevice } from '../src/devices/fastest-device.ts';
import { simdDevice } from '../src/devices/simd-device.ts';
import { BatchNorm, Dense, fit, fusedSquaredError, Network } from '../src/index.ts';
import { randomValues } from './compare.ts';

const { gpus, findGpus } = vi.hoisted(() => {
  const gpus = [];
  return { gpus, findGpus: vi.fn(async () => gpus) };
});
vi.mock('../src/devices/start.ts', async (original) => ({ ...(await original()), findGpus }));
afterEach(() => {
  vi.restoreAllMocks();
  findGpus.mockClear();
});

test.each([
  [{ simd: 5, cuda: 9, webgpu: 7 }, 'simd'],
  [{ simd: 5, cuda: 2, webgpu: 3 }, 'cuda'],
  [{ simd: 5, cuda: 'fails', webgpu: 3 }, 'webgpu'],
])('with steps that take %j, auto takes %s and frees every trial', async (costs, expected) => {
  gpus.splice(0, 2, { backend: 'cuda' }, { backend: 'webgpu' });
  let [clock, openCount] = [0, 0];
  vi.spyOn(performance, 'now').mockImplementation(() => clock);
  const chosen = await findFastestDevice(async ({ backend }) => {
    let compileMs = backend === 'simd' ? 0 : 1000;
    openCount++;
    return {
      scale: 1,
      async run() {
        if (costs[backend] === 'fails') throw new Error('out of memory');
        clock += costs[backend] + compileMs;
        compileMs = 0;
      },
      [Symbol.dispose]: () => openCount--,
    };
  });
  expect([chosen.backend, openCount]).toEqual([expected, 0]);
});

const data = { x: randomValues(8 * 100, 1), y: randomValues(8 * 100, 2) };
const build = () => tfl.sequential({ layers: [new Dense({ units: 100, inputShape: [100] }), new BatchNorm()] });

/** Fits that are planned to last `epochs`, and are aborted after the first. */
async function startFits(networks, epochs) {
  const runFit = (network) => {
    const controller = new AbortController();
    let report: object;
    const onEpoch = (epochReport) => {
      report = { ...epochReport, weights: network.getWeights() };
      controller.abort();
    };
    const options = { loss: fusedSquaredError, epochs, validation: 0, onEpoch, signal: controller.signal };
    return fit(network, data, options).catch(() => report);
  };
  return Promise.all(networks.map(runFit));
}

test('auto searches for a GPU only if the fits that start together are long enough in total', async () => {
  gpus.splice(0);
  const networks = Array.from({ length: 10 }, () => new Network(build, undefined, 'auto'));
  await startFits(networks.slice(0, 1), 1e5);
  expect(findGpus).not.toHaveBeenCalled();
  await startFits(networks, 1e5);
  expect(findGpus).toHaveBeenCalledOnce();
});

test('the trial times all concurrent fits on webgpu, and leaves no trace in the weights', async () => {
  let [clock, trainerCount] = [0, 0];
  vi.spyOn(performance, 'now').mockImplementation(() => clock);
  const slowTrainer = { runStep: () => clock++, collectLoss: async () => 0, dispose: () => trainerCount++ };
  gpus.splice(0, 2, { ...simdDevice, backend: 'webgpu', createTrainer: async () => slowTrainer });
  const networks = ['auto', 'auto', 'simd'].map((backend) => new Network(build, undefined, backend));
  const [first, second, expected] = await startFits(networks, 1e7);
  expect([trainerCount, ...networks.map(({ backend }) => backend)]).toEqual([2, 'simd', 'simd', 'simd']);
  expect([first, second]).toEqual([expected, expected]);
});
