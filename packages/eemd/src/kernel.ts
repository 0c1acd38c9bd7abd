import { lazyKernel } from '@gold/internal';
import { wasm } from './generated/wasm.ts';

/** The exports of `assembly/index.ts`. Signals are addresses in `memory`. */
export interface Kernel {
  memory: WebAssembly.Memory;
  reachedLimit: WebAssembly.Global;
  initializeWorkspace(length: number): void;
  allocateSignal(): number;
  countExtrema(signal: number): number;
  siftAlong(signal: number, guide: number, extremumCount: number, ends: number): number;
  sift(signal: number, siftings: number, stop: number, limit: number, ends: number): number;
  combine(out: number, a: number, b: number, weight: number): void;
  accumulate(sum: number, values: number, roundingOffset: number): void;
  allocateFloats(count: number): number;
  transformHilbert(signal: number, length: number): void;
  convertToPolar(reals: number, imaginaries: number, length: number): void;
}

export const withKernel: <Result>(job: (kernel: Kernel) => Result) => Result = /* @__PURE__ */ lazyKernel<Kernel>(wasm);
