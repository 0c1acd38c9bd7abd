// Dawn's null backend validates and encodes commands but computes nothing, so it shows the host's cost of a step.
import { setFlagsFromString } from 'node:v8';
import { formatRounded } from '../markdown.ts';
import { formatTimeTable } from '../measure.ts';
import { type NetworkSetup, timeStep } from '../network-workloads.ts';

interface Dawn {
  create(flags: string[]): GPU;
  globals: { GPUComputePassEncoder: typeof GPUComputePassEncoder };
}

const WORKLOAD = { batchSize: 32, batchCount: 40 };

export async function measureHostCost(): Promise<string> {
  setFlagsFromString('--experimental-wasm-revectorize');
  const { create, globals }: Dawn = await import('webgpu' as string);
  Object.assign(navigator, { gpu: create(['backend=null']) });
  const { prototype } = globals.GPUComputePassEncoder;
  const { dispatchWorkgroups } = prototype;

  /** The difference between two fits leaves out the dispatches that end a fit. */
  async function countDispatchesPerStep(setup: NetworkSetup, networkCount: number): Promise<number> {
    const counts = [0, 0];
    for (const index of [0, 1]) {
      prototype.dispatchWorkgroups = function (...args) {
        counts[index]++;
        dispatchWorkgroups.apply(this, args);
      };
      await timeStep(setup, { ...WORKLOAD, epochs: 1 + index, networkCount, repeats: 1 });
    }
    prototype.dispatchWorkgroups = dispatchWorkgroups;
    return (counts[1] - counts[0]) / WORKLOAD.batchCount;
  }

  const rows = [];
  for (const [size, attention, networkCount] of [
    ['paper', false, 1],
    ['paper', true, 1],
    ['compact', true, 1],
    ['compact', true, 32],
  ] as const) {
    const setup = { size, attention, window: 9 };
    const dispatchCount = await countDispatchesPerStep({ ...setup, backend: 'webgpu' }, networkCount);
    const hostMs = await timeStep({ ...setup, backend: 'webgpu' }, { ...WORKLOAD, epochs: 25, networkCount });
    const simdMs = await timeStep(
      { ...setup, backend: 'simd', threads: 1 },
      { ...WORKLOAD, epochs: size === 'paper' ? 1 : 10 },
    );
    const name = `${networkCount} ${size}${attention ? ', with attention' : ''}`;
    rows.push([name, dispatchCount, formatRounded(hostMs), formatRounded(simdMs), formatRounded(simdMs / hostMs, 'x')]);
  }
  return formatTimeTable(
    ['Networks', 'Dispatches a step', 'Host time for each, ms', 'A `simd` step, ms', 'Ratio'],
    rows,
  );
}
