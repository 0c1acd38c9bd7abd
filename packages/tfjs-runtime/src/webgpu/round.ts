// A round runs the queued requests of all jobs, and downloads their results in one copy.
import type { Address } from '../program/operations.ts';
import { type GpuContext, type LoadedProgram, USAGE } from './context.ts';
import { RUN_FIELDS } from './kernels/kernel.ts';

/** After this many dispatches the commands so far are submitted, so that the GPU works while the host encodes more. */
const DISPATCHES_PER_SUBMISSION = 256;

/** One execution of a program for one network. */
export interface Run {
  /** The indexes of the batch's rows in the job's data. There may be fewer than the program's batch size. */
  rows: ArrayLike<number>;
  noise?: number;
  rates?: ArrayLike<number>;
}

/** The absolute addresses of a job's traced memory and of its data. */
export type JobAddresses = Record<'base' | 'x' | 'y', Address>;

export interface Request {
  addresses: JobAddresses;
  program: LoadedProgram;
  runs: Run[];
  /** A round runs its requests in rising order of this. One job's requests in one round must rise in it. */
  phase: number;
}

/** The `runIndex`-th runs of requests for one program, which share their dispatches. */
interface Launch {
  requests: Request[];
  runIndex: number;
  /** The offset and the length of its table in `runs`, in words. */
  offset: number;
  length: number;
}

function planLaunches(requests: Request[], alignment: number): Launch[] {
  const launches: Launch[] = [];
  let offset = 0;
  const sorted = requests.toSorted((left, right) => left.phase - right.phase);
  for (const [program, sharing] of Map.groupBy(sorted, (request) => request.program)) {
    for (let runIndex = 0; ; runIndex++) {
      const active = sharing.filter(({ runs }) => runIndex < runs.length);
      if (active.length === 0) break;
      const length = 1 + active.length * (RUN_FIELDS.rows + program.batchSize);
      launches.push({ requests: active, runIndex, offset, length });
      offset += Math.ceil(length / alignment) * alignment;
    }
  }
  return launches;
}

function encodeRunTables(launches: Launch[], resultOffsets: Map<Request, number>): Uint32Array {
  const last = launches[launches.length - 1];
  const words = new Uint32Array(last.offset + last.length);
  const floats = new Float32Array(words.buffer);
  for (const { requests, runIndex, offset } of launches) {
    const { batchSize, resultLength } = requests[0].program;
    words[offset] = RUN_FIELDS.rows + batchSize;
    for (const [index, request] of requests.entries()) {
      const { rows, noise = 0, rates = [] } = request.runs[runIndex];
      const entry = offset + 1 + index * words[offset];
      for (const field of ['base', 'x', 'y'] as const) words[entry + RUN_FIELDS[field]] = request.addresses[field];
      words[entry + RUN_FIELDS.rowCount] = rows.length;
      words[entry + RUN_FIELDS.batchSize] = batchSize;
      words[entry + RUN_FIELDS.result] = (resultOffsets.get(request) as number) + runIndex * resultLength;
      floats[entry + RUN_FIELDS.noise] = noise;
      floats.set(rates, entry + RUN_FIELDS.rates);
      words.set(rows, entry + RUN_FIELDS.rows);
    }
  }
  return words;
}

function submitLaunches(device: GPUDevice, bindGroup: GPUBindGroup, launches: Launch[]): void {
  for (let index = 0; index < launches.length;) {
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginComputePass();
    let current: GPUComputePipeline | undefined;
    for (let count = 0; index < launches.length && count < DISPATCHES_PER_SUBMISSION; index++) {
      const { requests, offset } = launches[index];
      pass.setBindGroup(0, bindGroup, [4 * offset]);
      for (const dispatch of requests[0].program.dispatches) {
        if (dispatch.pipeline !== current) pass.setPipeline(dispatch.pipeline);
        current = dispatch.pipeline;
        pass.setBindGroup(1, dispatch.bindGroup);
        pass.dispatchWorkgroups(dispatch.x, dispatch.y, requests.length);
        count++;
      }
    }
    pass.end();
    device.queue.submit([encoder.finish()]);
  }
}

/** The results of each request's runs, end to end. It rejects if any WebGPU call fails. */
export async function runRound(context: GpuContext, memory: GPUBuffer, requests: Request[]): Promise<Float32Array[]> {
  const { device } = context;
  const getResultLength = ({ runs, program }: Request): number => runs.length * program.resultLength;
  const resultOffsets = new Map<Request, number>();
  let resultLength = 1;
  for (const request of requests) {
    resultOffsets.set(request, resultLength);
    resultLength += getResultLength(request);
  }
  const launches = planLaunches(requests, device.limits.minStorageBufferOffsetAlignment / 4);
  const tables = encodeRunTables(launches, resultOffsets);
  const tableSize = 4 * launches.reduce((maximum, { length }) => Math.max(maximum, length), 0);

  const buffers: GPUBuffer[] = [];
  const createBuffer = (size: number, usage: number, mappedAtCreation: boolean = false): GPUBuffer =>
    buffers[buffers.push(device.createBuffer({ size, usage, mappedAtCreation })) - 1];
  let download: Promise<GPUBuffer | Error> | undefined;
  try {
    const error = await context.captureError(() => {
      const runs = createBuffer(tables.byteLength + tableSize, USAGE.storage | USAGE.copyDestination);
      const results = createBuffer(4 * resultLength, USAGE.storage | USAGE.copySource);
      // Mapping a new buffer zeroes it. Dawn's null backend, which copies nothing, would otherwise return stale memory.
      const staging = createBuffer(4 * resultLength, USAGE.mapRead | USAGE.copyDestination, true);
      staging.unmap();
      device.queue.writeBuffer(runs, 0, tables);
      const resources = [{ buffer: memory }, { buffer: results }, { buffer: runs, size: tableSize }];
      const entries = resources.map((resource, binding) => ({ binding, resource }));
      submitLaunches(device, device.createBindGroup({ layout: context.roundLayout, entries }), launches);
      const encoder = device.createCommandEncoder();
      encoder.copyBufferToBuffer(results, 0, staging, 0, staging.size);
      device.queue.submit([encoder.finish()]);
      download = staging.mapAsync(USAGE.mapRead).then(
        () => staging,
        (cause: Error) => new Error(`webgpu: the results could not be read: ${cause.message || cause.name}`, { cause }),
      );
    });
    const staging = await download;
    if (error || !staging || staging instanceof Error) throw error ?? staging;
    const values = new Float32Array(staging.getMappedRange());
    return [...resultOffsets].map(([request, offset]) => values.slice(offset, offset + getResultLength(request)));
  } finally {
    for (const buffer of buffers) buffer.destroy();
  }
}
