import { lazyKernel } from '@gold/internal';
import { wasm } from './generated/wasm.ts';

/** The exports of `assembly/index.ts`. Arrays are addresses in `memory`. */
export interface Kernel {
  memory: WebAssembly.Memory;
  reset(): void;
  allocate(bytes: number): number;
  sumSimilarities(signal: number, templates: number, dimension: number, tolerance: number, power: number): number;
  sumPowerSpectra(signal: number, length: number, size: number, isTapered: boolean): number;
  countMatches(
    signal: number,
    length: number,
    dimension: number,
    tolerance: number,
    templates: number,
    totalsOnly: boolean,
  ): number;
}

const withKernel = /* @__PURE__ */ lazyKernel<Kernel>(wasm);

/** Runs `job` on a kernel that holds only a copy of `signal`, at the address given. */
export function withSignal<Result>(signal: Float64Array, job: (kernel: Kernel, address: number) => Result): Result {
  return withKernel((kernel) => {
    kernel.reset();
    const address = kernel.allocate(signal.byteLength);
    new Float64Array(kernel.memory.buffer, address, signal.length).set(signal);
    return job(kernel, address);
  });
}
