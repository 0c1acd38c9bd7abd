// Dawn's null backend validates every command against the default limits, and computes nothing.
import * as tfl from '@tensorflow/tfjs-layers';
import { beforeAll, describe, expect, test } from 'vitest';
import { findGpus } from '../src/devices/start.ts';
import * as ours from '../src/index.ts';
import { compileProgram } from '../src/webgpu/compile.ts';
import { GpuContext } from '../src/webgpu/context.ts';
import { Tracer } from '../src/webgpu/tracer.ts';
import { installDawn } from './dawn.ts';
import { isInstalled } from './peers.ts';

const loss = ours.fusedSquaredError;
const createNetwork = (createLayers) =>
  new ours.Network(() => tfl.sequential({ layers: createLayers() }), undefined, 'webgpu');

describe.skipIf(!isInstalled('webgpu'))('the null adapter', () => {
  let dawn: Awaited<ReturnType<typeof installDawn>>;
  beforeAll(async () => {
    dawn = await installDawn(['backend=null']);
  });

  test('is no GPU, so auto never takes it', async () => {
    expect(await ours.checkBackend('webgpu')).toMatchObject({
      gpu: false,
      hardware: expect.stringContaining('computes nothing'),
    });
    expect(await findGpus()).toEqual([]);
  });

  test("a step of the paper's network at window 9 takes at most 80 dispatches", async () => {
    using network = createNetwork(() => [
      new ours.Conv1d({ filters: 128, kernelSize: 3, relu: true, inputShape: [9, 10] }),
      new ours.Conv1d({ filters: 64, kernelSize: 3, relu: true, crop: 1 }),
      new ours.MaxPool1d({ poolSize: 2 }),
      new ours.Dropout({ rate: 0.2 }),
      new ours.Lstm({ units: 256, returnSequences: true }),
      new ours.Lstm({ units: 128, returnSequences: true }),
      new ours.Attention(),
      new ours.Dropout({ rate: 0.2 }),
      new ours.Dense({ units: 5 }),
    ]);
    dawn.dispatch.mockClear();
    const data = { x: new Float32Array(32 * 90), y: new Float32Array(32 * 5) };
    await ours.fit(network, data, { loss, epochs: 20, validation: 0, average: true });
    expect(dawn.dispatch.mock.calls.length / 20).toBeLessThanOrEqual(80);
  });

  test('jobs that exceed one binding together are spread over buffers, and one that exceeds it alone is refused', async () => {
    const startFit = (mebibytes) => {
      const rowCount = mebibytes * 64;
      const network = createNetwork(() => [new ours.Dense({ units: 1, inputShape: [4096] })]);
      const data = { x: new Float32Array(rowCount * 4096), y: new Float32Array(rowCount) };
      return ours.fit(network, data, { loss, epochs: 1, batchSize: 256, validation: 0 });
    };
    dawn.dispatch.mockClear();
    await Promise.all([50, 50, 50].map(startFit));
    expect(new Set(dawn.dispatch.mock.calls.map(([, , z]) => z))).toEqual(new Set([1, 2]));
    await expect(startFit(130)).rejects.toThrow(/need 13\d MiB, but the adapter's buffers hold 128 MiB/);
  });

  test('a dispatch with more workgroups than one axis allows uses two', async () => {
    using tracer = new Tracer([]);
    const program = compileProgram(tracer, ({ gatherRows }) => [gatherRows('x', [256])], { batchSize: 70_001 });
    const { dispatches } = await new GpuContext(await dawn.getDevice()).loadProgram(program);
    expect(dispatches.map(({ x, y }) => [x, y])).toEqual(Array(2).fill([35_001, 2]));
  });
});
