import { InputError, lazyKernel } from '@gold/internal';
import { wasm } from '../generated/wasm.ts';

/** An address in the kernel's memory. */
export type Address = number;

/** The exports of `assembly/regression`, where each is described. */
interface Kernel {
  memory: WebAssembly.Memory;
  heapStart: { value: Address };
  transposeRows(rows: Address, rowCount: number, columnCount: number, columns: Address, stride: number): void;
  standardiseColumn(column: Address, length: number, out: Address): void;
  computeGram(table: Address, rowCount: number, columnCount: number, weights: Address, out: Address): void;
  multiplyTransposed(table: Address, rowCount: number, columnCount: number, vector: Address, out: Address): void;
  subtractProduct(table: Address, rowCount: number, columnCount: number, coefficients: Address, vector: Address): void;
  solvePositiveDefinite(
    matrix: Address,
    scale: number,
    penalties: Address,
    size: number,
    factor: Address,
    vector: Address,
  ): void;
  computeWeights(
    state: Address,
    steps: Address,
    rowCount: number,
    level: number,
    barrier: number,
    weights: Address,
    rightSide: Address,
  ): void;
  computeDirections(state: Address, steps: Address, rowCount: number, barrier: number, weights: Address): number;
  takeStep(state: Address, steps: Address, rowCount: number, length: number): number;
  computeSmoothedSlopes(residuals: Address, rowCount: number, level: number, bandwidth: number, out: Address): void;
}

/** The linear algebra kernel, with the memory of one job. */
export interface Workspace {
  kernel: Kernel;
  /** The address of `length` zeros. */
  allocate(length: number): Address;
  /** A view that is valid until the next allocation. */
  view(address: Address, length: number): Float64Array;
  /** Runs `job`, and then frees what it allocated. */
  withScratch<Result>(job: () => Result): Result;
}

/** A matrix stored by columns. Its counts include the zeros that pad it for the kernel. */
export interface Table {
  address: Address;
  rowCount: number;
  columnCount: number;
}

/** WebAssembly addresses 4 GB, in pages. */
const PAGE_BYTES = 2 ** 16;
const MAX_BYTES = 2 ** 32 - PAGE_BYTES;

const withKernel = /* @__PURE__ */ lazyKernel<Kernel>(wasm);

/** Runs `job` on an empty workspace. Jobs must not nest. */
export function withWorkspace<Result>(job: (workspace: Workspace) => Result): Result {
  return withKernel((kernel) => {
    const { memory } = kernel;
    let top = kernel.heapStart.value;
    return job({
      kernel,
      view: (address, length) => new Float64Array(memory.buffer, address, length),
      allocate(length) {
        const address = top;
        top += 16 * Math.ceil(length / 2);
        if (top > MAX_BYTES) throw new InputError('the regression needs more than 4 GB; use fewer rows or features');
        if (top > memory.buffer.byteLength) memory.grow(Math.ceil((top - memory.buffer.byteLength) / PAGE_BYTES));
        new Float64Array(memory.buffer, address, (top - address) / 8).fill(0);
        return address;
      },
      withScratch(scratchJob) {
        const start = top;
        const result = scratchJob();
        top = start;
        return result;
      },
    });
  });
}

export function allocateTable({ allocate }: Workspace, rows: number, columns: number): Table {
  const rowCount = 2 * Math.ceil(rows / 2);
  const columnCount = 4 * Math.ceil(columns / 4);
  return { address: allocate(rowCount * columnCount), rowCount, columnCount };
}

export function getColumnAddress({ address, rowCount }: Table, column: number): Address {
  return address + 8 * rowCount * column;
}
