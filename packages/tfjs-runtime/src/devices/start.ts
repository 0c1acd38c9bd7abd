import { checkChoice, InputError } from '@gold/internal';
import { hasNvidiaDriver, startCuda } from '../cuda/start.ts';
import { isNode } from '../platform/host.ts';
import { BACKENDS, type BackendChoice, type BackendInfo, type Device } from '../training/device.ts';
import { startWebgpu } from '../webgpu/start.ts';
import { simdDevice } from './simd-device.ts';

const ROUTES = {
  webgpu: {
    start: startWebgpu,
    mayHaveGpu: (): boolean => true,
    inNode: 'npm install webgpu, and a Vulkan, Metal or Direct3D 12 driver',
    inBrowser: 'a browser with WebGPU, and a page on HTTPS or localhost',
  },
  cuda: {
    start: startCuda,
    mayHaveGpu: hasNvidiaDriver,
    inNode: 'npm install @tensorflow/tfjs-node-gpu, with install scripts allowed, and CUDA 11 with cuDNN 8',
    inBrowser: "the backend 'webgpu' or 'simd'",
  },
};

type Route = keyof typeof ROUTES;

const started = new Map<Route, Promise<Device>>();
let gpus: Promise<Device[]> | undefined;

/** Starts a backend, once. After a failure the next call tries again. */
export async function startDevice(name: Route | 'simd'): Promise<Device> {
  if (name === 'simd') return simdDevice;
  const { start, inNode, inBrowser } = ROUTES[name];
  return started.getOrInsertComputed(name, () =>
    start().catch((error: unknown) => {
      started.delete(name);
      const [reason] = String(error instanceof Error ? error.message : error).split(/\n| imported from /);
      throw new InputError(`The ${name} backend cannot start: ${reason}. It needs ${isNode() ? inNode : inBrowser}`);
    }),
  );
}

/** The routes that start on a real GPU. They are searched for once. */
export function findGpus(): Promise<Device[]> {
  gpus ??= (async () => {
    const candidates = (Object.keys(ROUTES) as Route[]).filter((name) => ROUTES[name].mayHaveGpu());
    // The caller named no route, so the absence of one is not an error.
    const devices = await Promise.all(candidates.map((name) => startDevice(name).catch(() => simdDevice)));
    return devices.filter(({ gpu }) => gpu);
  })();
  return gpus;
}

/**
 * Starts a backend and says what it runs on, or rejects with an `InputError` that says what to install. `auto`
 * chooses for each job, so here it gives `simd`, which it can always fall back on.
 *
 * @example
 * const { gpu, hardware } = await checkBackend('webgpu');
 */
export async function checkBackend(choice: BackendChoice, caller: string = 'checkBackend'): Promise<BackendInfo> {
  checkChoice(caller, 'backend', choice, BACKENDS);
  const { backend, gpu, hardware } = await startDevice(choice === 'auto' ? 'simd' : choice);
  return { backend, gpu, hardware };
}
