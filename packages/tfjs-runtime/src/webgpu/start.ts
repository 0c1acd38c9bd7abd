import { importPeer, isNode } from '../platform/host.ts';
import type { Device } from '../training/device.ts';
import { GpuContext } from './context.ts';
import { predictOnWebgpu } from './predict.ts';
import { createWebgpuTrainer } from './trainer.ts';

/** Not every software adapter calls itself a fallback. */
const SOFTWARE_ADAPTER = /swiftshader|llvmpipe|lavapipe|software|basic render|\bwarp\b/i;
/** Dawn's adapter that validates commands and computes nothing. */
const NULL_ADAPTER = /\bnull\b/i;

/** Our kernels write workgroup memory before they read it, and clearing it first is most of a software adapter's compile time. */
const DAWN_FLAGS = ['enable-dawn-features=disable_workgroup_init'];

/** The program's `navigator.gpu` if it has one, or else, in Node, one from the `webgpu` package. */
async function findGpuApi(): Promise<GPU> {
  if (globalThis.navigator?.gpu) return navigator.gpu;
  if (!isNode()) throw new Error('this page has no WebGPU');
  return (await importPeer<{ create(flags: string[]): GPU }>('webgpu')).create(DAWN_FLAGS);
}

async function requestAdapter(api: GPU): Promise<GPUAdapter> {
  const adapter = await api.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) throw new Error('no adapter was found, so the graphics driver may be missing');
  return adapter;
}

/** A device gets only the default limits unless it asks for the adapter's own. */
async function createContext(adapter: GPUAdapter): Promise<GpuContext> {
  const { maxBufferSize, maxStorageBufferBindingSize } = adapter.limits;
  return new GpuContext(
    await adapter.requestDevice({ requiredLimits: { maxBufferSize, maxStorageBufferBindingSize } }),
  );
}

function describeAdapter({ info }: GPUAdapter): Pick<Device, 'gpu' | 'hardware'> {
  const name = [info.vendor, info.architecture, info.device, info.description].filter(Boolean).join(' ') || 'unnamed';
  if (NULL_ADAPTER.test(name)) return { gpu: false, hardware: `an adapter that computes nothing (${name})` };
  if (info.isFallbackAdapter || SOFTWARE_ADAPTER.test(name))
    return { gpu: false, hardware: `a software adapter (${name})` };
  return { gpu: true, hardware: name };
}

export async function startWebgpu(): Promise<Device> {
  // Dawn shuts down once this object is collected, so the closure below must keep it.
  const api = await findGpuApi();
  const adapter = await requestAdapter(api);
  let current = Promise.resolve(await createContext(adapter));

  /** The first job after a loss of the device fails with its cause, and the next gets a new device. */
  async function getContext(): Promise<GpuContext> {
    const pending = current;
    const context = await pending.catch(() => undefined);
    if (context && !context.isLossReported) {
      context.throwIfLost();
      return context;
    }
    if (current === pending) current = requestAdapter(api).then(createContext);
    return current;
  }

  return {
    backend: 'webgpu',
    ...describeAdapter(adapter),
    createTrainer: async (job) => createWebgpuTrainer(await getContext(), job),
    predictRows: async (network, rowCount, readRows) =>
      predictOnWebgpu(await getContext(), network, rowCount, readRows),
  };
}
