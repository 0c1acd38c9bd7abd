import * as tfl from '@tensorflow/tfjs-layers';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import * as ours from '../src/index.ts';
import { expectClose, randomValues } from './compare.ts';
import { installDawn } from './dawn.ts';
import { isInstalled } from './peers.ts';

const loss = ours.fusedSquaredError;
const createData = (rowCount, seed) => ({ x: randomValues(rowCount * 6, seed), y: randomValues(rowCount, seed) });

function createNetwork(backend, seed = 1, rate = 0.1, ...extraLayers) {
  const createLayers = () => [
    new ours.Dense({ units: 5, relu: true, inputShape: [3, 2], seed }),
    new ours.BatchNorm({ momentum: 0.5 }),
    new ours.Dropout({ rate, seed }),
    ...extraLayers.map((create) => create()),
    new ours.Lstm({ units: 4, seed }),
    new ours.Dense({ units: 1, seed }),
  ];
  return new ours.Network(() => tfl.sequential({ layers: createLayers() }), undefined, backend);
}

const predict = (network, x) => network.predictRows(x.length / 6, (first, end) => x.subarray(6 * first, 6 * end));

describe.skipIf(!isInstalled('webgpu'))('webgpu', () => {
  let dawn: Awaited<ReturnType<typeof installDawn>>;
  beforeAll(async () => {
    dawn = await installDawn(['enable-dawn-features=disable_workgroup_init']);
  });

  test('seeds, folds and trials share dispatches, and equal their separate fits and those on simd', async () => {
    const createRequests = (backend) =>
      [21, 33, 40].map((rowCount, index) => ({
        network: createNetwork(backend, index, 0.1 * (1 + index)),
        data: createData(rowCount, index),
        options: {
          loss,
          seed: index,
          epochs: 2 + index,
          batchSize: 7,
          learningRate: 0.01 * (1 + index),
          weightDecay: index,
          average: true,
        },
      }));
    const summarize = (requests, histories) =>
      requests.flatMap(({ network }, index) => [
        histories[index].losses,
        histories[index].validationLosses,
        ...network.getWeights(),
      ]);
    const [batched, separate, reference] = ['webgpu', 'webgpu', 'simd'].map(createRequests);

    dawn.dispatch.mockClear();
    const actual = summarize(batched, await ours.fitMany(batched));
    const batchedCalls = dawn.dispatch.mock.calls.splice(0);
    const histories = [];
    for (const { network, data, options } of separate) histories.push(await ours.fit(network, data, options));
    expect(actual).toEqual(summarize(separate, histories));
    expect(Math.max(...batchedCalls.map(([, , z]) => z))).toBe(3);
    expect(batchedCalls.length).toBeLessThan(0.7 * dawn.dispatch.mock.calls.length);
    for (const [index, expected] of summarize(reference, await ours.fitMany(reference)).entries()) {
      expectClose(actual[index], expected, 1e-3);
    }
  });

  test("a row's prediction does not depend on the other rows", async () => {
    using network = createNetwork('webgpu');
    const { x } = createData(70, 1);
    const all = await predict(network, x);
    expectClose(all, network.predict(x));
    expect(await predict(network, x.subarray(6 * 66, 6 * 69))).toEqual(all.slice(66, 69));
    expect(await predict(network, x.subarray(0, 0))).toHaveLength(0);
  });

  test('aborting or disposing one fit leaves the others as they would be alone', async () => {
    const networks = [0, 1, 2, 3].map(() => createNetwork('webgpu'));
    const options = { loss, epochs: 3, validation: 0 };
    const controller = new AbortController();
    const startFit = (index, extra) => ours.fit(networks[index], createData(9, 1), { ...options, ...extra });
    const results = await Promise.allSettled([
      startFit(0, { signal: controller.signal, onEpoch: () => controller.abort() }),
      startFit(1, { onEpoch: () => networks[1].dispose() }),
      startFit(2),
    ]);
    expect(results.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'fulfilled']);
    expect(networks[0].getWeights()).toEqual(networks[3].getWeights());
    await startFit(3);
    expect(networks[2].getWeights()).toEqual(networks[3].getWeights());
  });

  test('a diverging fit is an error', async () => {
    const options = { loss, learningRate: 1e38, validation: 0, epochs: 4 };
    await expect(ours.fit(createNetwork('webgpu'), createData(9, 1), options)).rejects.toThrow('the loss became');
  });

  test('a network with a stock layer runs on simd, and says so', async () => {
    const networks = ['webgpu', 'simd'].map((backend) =>
      createNetwork(backend, 1, 0.1, () => tfl.layers.batchNormalization()),
    );
    const data = createData(9, 1);
    for (const network of networks) await ours.fit(network, data, { loss, epochs: 2, validation: 0 });
    expect(await predict(networks[0], data.x)).toEqual(networks[1].predict(data.x));
    expect(networks[0].backend).toBe('simd');
  });

  test.each([
    ['a dispatch', 'GPUComputePassEncoder', 'dispatchWorkgroups', () => [1e6]],
    ['an upload', 'GPUQueue', 'writeBuffer', (buffer, _offset, values) => [buffer, buffer.size, values]],
  ])('a validation error in %s rejects that call, and the next is right', async (_name, type, method, corrupt) => {
    using network = createNetwork('webgpu');
    const [first, second] = [1, 2].map((seed) => createData(4, seed).x);
    await predict(network, first);
    const spy = vi.spyOn(dawn.globals[type].prototype, method);
    spy.mockImplementationOnce(function (...args) {
      this[method](...corrupt(...args));
    });
    await expect(predict(network, second)).rejects.toThrow(/^webgpu: validation error: .*(exceeds|does not fit)/);
    expectClose(await predict(network, second), network.predict(second));
  });

  test('a lost device fails the running fit and changes nothing, and a later call gets a new device', async () => {
    using network = createNetwork('webgpu');
    const [data, weights] = [createData(4, 1), network.getWeights()];
    await predict(network, data.x);
    const onEpoch = async () => (await dawn.getDevice()).destroy();
    const fitting = ours.fit(network, data, { loss, epochs: 3, validation: 0, onEpoch });
    await expect(fitting).rejects.toThrow('webgpu: the device was lost (destroyed)');
    expect(network.getWeights()).toEqual(weights);
    expectClose(await predict(network, data.x), network.predict(data.x));
    (await dawn.getDevice()).destroy();
    await expect(predict(network, data.x)).rejects.toThrow('webgpu: the device was lost (destroyed)');
  });
});
