import { compileWasm } from './wasm.ts';

/** WebAssembly memory never shrinks, so an instance that has grown past this is left to the garbage collector. */
const KEPT_BYTES = 64 << 20;

/**
 * Gives access to a WebAssembly module that keeps nothing between jobs. It is compiled at the first job, so
 * importing a package costs nothing.
 */
export function lazyKernel<Exports extends { memory: WebAssembly.Memory }>(
  base64: string,
): <Result>(job: (kernel: Exports) => Result) => Result {
  let module: WebAssembly.Module | undefined;
  let kernel: Exports | undefined;
  return (job) => {
    module ??= compileWasm(base64);
    kernel ??= new WebAssembly.Instance(module).exports as unknown as Exports;
    const result = job(kernel);
    if (kernel.memory.buffer.byteLength > KEPT_BYTES) kernel = undefined;
    return result;
  };
}
