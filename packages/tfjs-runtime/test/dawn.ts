import { vi } from 'vitest';

/** Gives this test file a `navigator.gpu` of its own, and returns spies on what the runtime does with it. */
export async function installDawn(flags) {
  const { create, globals } = await import('webgpu' as string);
  navigator.gpu = create(flags);
  const dispatch = vi.spyOn(globals.GPUComputePassEncoder.prototype, 'dispatchWorkgroups');
  const { prototype } = globals.GPUAdapter;
  const { requestDevice } = prototype;
  let device: Promise<GPUDevice>;
  prototype.requestDevice = function (descriptor) {
    device = requestDevice.call(this, descriptor);
    return device;
  };
  return { globals, dispatch, getDevice: () => device };
}
