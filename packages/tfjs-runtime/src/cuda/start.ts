import { engine, findBackendFactory, type KernelBackend } from '@tensorflow/tfjs-core';
import { getNodeModule, importPeer } from '../platform/host.ts';
import { saveBackendState } from '../platform/with-backend.ts';
import { getGpuBatchSize } from '../training/batch-limits.ts';
import { type Device, predictInSlices } from '../training/device.ts';
import { Replica, TENSORFLOW_BACKEND } from './replica.ts';
import { CudaTrainer } from './trainer.ts';

const PEER = '@tensorflow/tfjs-node-gpu';
/** Below `simd` and every stock backend, so that a program never gets it without asking. */
const PRIORITY = -2;
/** One of these exists where an NVIDIA driver does: on Linux, in a container, under WSL, and on Windows. */
const DRIVER_FILES = ['/proc/driver/nvidia', '/dev/nvidiactl', '/dev/dxg', 'C:\\Windows\\System32\\nvcuda.dll'];

/** Whether there may be a CUDA device. Asking TensorFlow takes seconds, and it prints what it finds. */
export function hasNvidiaDriver(): boolean {
  return DRIVER_FILES.some((path) => getNodeModule('node:fs')?.existsSync(path));
}

/** The package makes itself the default backend when it is imported, which is undone here. */
async function loadBackend(): Promise<KernelBackend> {
  const { registry, registryFactory, backendName } = engine();
  if (!findBackendFactory(TENSORFLOW_BACKEND)) {
    const restoreBackend = saveBackendState();
    try {
      await importPeer(PEER);
    } finally {
      if (engine().backendName === TENSORFLOW_BACKEND && backendName !== TENSORFLOW_BACKEND) restoreBackend();
      if (registryFactory[TENSORFLOW_BACKEND]) registryFactory[TENSORFLOW_BACKEND].priority = PRIORITY;
    }
  }
  if (!findBackendFactory(TENSORFLOW_BACKEND)) throw new Error(`${PEER} is not loaded`);
  registry[TENSORFLOW_BACKEND] ??= await findBackendFactory(TENSORFLOW_BACKEND)();
  return registry[TENSORFLOW_BACKEND];
}

export async function startCuda(): Promise<Device> {
  const util = getNodeModule('node:util') as unknown as Record<string, unknown> | undefined;
  if (!util) throw new Error('it runs only in Node');
  // tfjs-node-gpu 4.22 calls this, which Node has removed.
  util.isNullOrUndefined ??= (value: unknown): boolean => value === null || value === undefined;
  const { isGPUPackage, isUsingGpuDevice: gpu } = (await loadBackend()) as unknown as Record<string, boolean>;
  if (!isGPUPackage) throw new Error('the program has loaded @tensorflow/tfjs-node instead');
  return {
    backend: 'cuda',
    gpu,
    hardware: gpu ? 'a CUDA device' : 'the processor, since TensorFlow found no CUDA device',
    createTrainer: async (job) => new CudaTrainer(job),
    predictRows(network, rowCount, readRows) {
      const replica = network.getResource('cuda', () => new Replica(network));
      replica.synchronizeWeights();
      return predictInSlices(network, rowCount, getGpuBatchSize(network.model), (first, end) =>
        replica.readValues(() => replica.computeOutput(readRows(first, end))),
      );
    },
  };
}
