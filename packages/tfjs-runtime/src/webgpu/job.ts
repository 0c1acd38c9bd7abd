import { InputError } from '@gold/internal';
import type { Span } from '../program/allocator.ts';
import type { Address } from '../program/operations.ts';
import { Arena } from './arena.ts';
import type { GpuContext, LoadedProgram } from './context.ts';
import type { JobAddresses, Run } from './round.ts';
import type { Tracer } from './tracer.ts';

const arenasByContext = new WeakMap<GpuContext, Arena[]>();

/** Takes the first arena with room. Jobs beyond one binding's limit go to another, and share dispatches there. */
function allocateSpan(context: GpuContext, length: number): [Arena, Span] {
  const arenas = (arenasByContext.get(context) ?? []).filter(({ failure }) => !failure);
  for (const arena of [...arenas, new Arena(context)]) {
    const span = arena.allocate(length);
    if (!span) continue;
    arenasByContext.set(context, [...new Set([...arenas, arena])]);
    return [arena, span];
  }
  const [required, limit] = [length, context.maxBindingLength].map((floats) => Math.ceil(floats / 2 ** 18));
  throw new InputError(
    `webgpu: the network and its data need ${required} MiB, but the adapter's buffers hold ${limit} MiB; use fewer rows, a smaller batchSize, or the simd backend`,
  );
}

/** One network's memory on the device: what its tracer laid out, then its data. */
export class GpuJob {
  private readonly arena: Arena;
  private readonly span: Span;
  private readonly addresses: JobAddresses;

  /** Uploads the tracer's initial values, and reserves `xLength` and `yLength` floats of data. */
  constructor(context: GpuContext, tracer: Tracer, xLength: number, yLength: number = 0) {
    [this.arena, this.span] = allocateSpan(context, tracer.size + xLength + yLength);
    const base = this.span.address;
    this.addresses = { base, x: base + tracer.size, y: base + tracer.size + xLength };
    const { initializers } = tracer;
    this.arena.upload(
      initializers
        .values()
        .map(({ address, readValues }): [Address, Float32Array | Uint32Array] => [base + address, readValues()]),
    );
  }

  uploadData(field: 'x' | 'y', values: ArrayLike<number>): void {
    this.arena.upload([[this.addresses[field], values instanceof Float32Array ? values : Float32Array.from(values)]]);
  }

  /** The results of the runs, end to end. Requests that are queued together run in rising order of `phase`. */
  runProgram(program: LoadedProgram, runs: Run[], phase: number = 0): Promise<Float32Array> {
    return this.arena.enqueue({ addresses: this.addresses, program, runs, phase });
  }

  /** The results for the rows from `first` up to `end`, of a program that treats each row by itself. */
  async mapRows(program: LoadedProgram, first: number, end: number, phase?: number): Promise<Float32Array> {
    const { batchSize, resultLength } = program;
    const rows = new Uint32Array(end - first).map((_, index) => first + index);
    const runs = Array.from({ length: Math.ceil(rows.length / batchSize) }, (_, index) => ({
      rows: rows.subarray(index * batchSize, (index + 1) * batchSize),
    }));
    return (await this.runProgram(program, runs, phase)).subarray(0, (rows.length * resultLength) / batchSize);
  }

  dispose(): void {
    this.arena.free(this.span);
  }
}

/** The batch size for `rowCount` rows: a power of two, so that few programs serve all counts, up to `maximum`. */
export function roundBatchSize(rowCount: number, maximum: number): number {
  return Math.min(maximum, 2 ** Math.ceil(Math.log2(Math.max(1, rowCount))));
}
