import { InputError } from '@gold/internal';
import type { GpuProgram } from './compile.ts';
import type { Pipeline } from './kernels/kernel.ts';

/** WebGPU's constants, which Node does not have as globals. */
export const USAGE = { mapRead: 0x1, copySource: 0x4, copyDestination: 0x8, storage: 0x80 } as const;
const COMPUTE_STAGE = 0x4;
/** Loaded programs are a few kilobytes each. */
const MAX_CACHED_PROGRAMS = 64;
const ERROR_FILTERS = ['validation', 'internal', 'out-of-memory'] as const;

/** A program's dispatches, with their pipelines and tables on the device. */
export interface LoadedProgram extends Pick<GpuProgram, 'batchSize' | 'resultLength'> {
  dispatches: { pipeline: GPUComputePipeline; bindGroup: GPUBindGroup; x: number; y: number }[];
}

/** One `GPUDevice`, with what has been compiled for it. */
export class GpuContext {
  /** The layout of the bind group that holds the memory, the results and the runs. */
  readonly roundLayout: GPUBindGroupLayout;
  /** Set once the device is lost. */
  loss: Error | undefined;
  /** True once a job has failed with `loss`. The next job then gets a new device. */
  isLossReported: boolean = false;
  private readonly recordLayout: GPUBindGroupLayout;
  private readonly pipelines = new Map<Pipeline, Promise<GPUComputePipeline>>();
  private readonly programs = new Map<string, Promise<LoadedProgram>>();

  constructor(readonly device: GPUDevice) {
    const createLayout = (...buffers: GPUBufferBindingLayout[]): GPUBindGroupLayout =>
      device.createBindGroupLayout({
        entries: buffers.map((buffer, binding) => ({ binding, visibility: COMPUTE_STAGE, buffer })),
      });
    this.roundLayout = createLayout(
      { type: 'storage' },
      { type: 'storage' },
      { type: 'read-only-storage', hasDynamicOffset: true },
    );
    this.recordLayout = createLayout({ type: 'read-only-storage' });
    void device.lost.then(({ reason, message }) => {
      this.loss = new Error(`webgpu: the device was lost (${reason}): ${message}`);
    });
  }

  /** The most floats that one binding holds. Addresses are 32-bit, so it is at most 2³⁰. */
  get maxBindingLength(): number {
    const { maxBufferSize, maxStorageBufferBindingSize } = this.device.limits;
    return Math.floor(Math.min(maxBufferSize, maxStorageBufferBindingSize, 2 ** 32 - 4) / 4);
  }

  /** Runs synchronous WebGPU calls within error scopes, and resolves with the first error that they cause, if any. */
  async captureError(work: () => void): Promise<Error | undefined> {
    const { device } = this;
    let thrown: Error | undefined;
    for (const filter of ERROR_FILTERS) device.pushErrorScope(filter);
    try {
      work();
    } catch (error) {
      thrown = new Error(`webgpu: ${(error as Error).message}`, { cause: error });
    }
    const popScope = (): Promise<GPUError | null> => device.popErrorScope().catch(() => null);
    const [memoryError, internalError, validationError] = await Promise.all(ERROR_FILTERS.map(popScope));
    if (memoryError)
      return new InputError('webgpu: the GPU is out of memory; fit fewer networks at once, or lower batchSize');
    if (internalError) return new Error(`webgpu: internal error: ${internalError.message}`);
    return validationError ? new Error(`webgpu: validation error: ${validationError.message}`) : thrown;
  }

  throwIfLost(): void {
    if (!this.loss) return;
    this.isLossReported = true;
    throw this.loss;
  }

  /** Programs with equal keys load as one object, by which a round recognizes the jobs that can share dispatches. */
  loadProgram(program: GpuProgram): Promise<LoadedProgram> {
    const { key } = program;
    const loaded = this.programs.get(key) ?? this.uploadProgram(program);
    loaded.catch(() => this.programs.delete(key));
    // A map keeps the order of insertion, so the first key is the least recently used.
    this.programs.delete(key);
    this.programs.set(key, loaded);
    if (this.programs.size > MAX_CACHED_PROGRAMS) this.programs.delete(this.programs.keys().next().value as string);
    return loaded;
  }

  private async uploadProgram({ dispatches, batchSize, resultLength }: GpuProgram): Promise<LoadedProgram> {
    const { device } = this;
    const pipelines = await Promise.all(dispatches.map(({ pipeline }) => this.getPipeline(pipeline)));
    const { minStorageBufferOffsetAlignment: alignment, maxComputeWorkgroupsPerDimension } = device.limits;
    const sizes = dispatches.map(({ records }) => Math.ceil(records.byteLength / alignment) * alignment);
    const words = new Uint32Array(sizes.reduce((sum, size) => sum + size, 0) / 4);
    const loaded: LoadedProgram = { dispatches: [], batchSize, resultLength };
    const error = await this.captureError(() => {
      const buffer = device.createBuffer({ size: words.byteLength, usage: USAGE.storage | USAGE.copyDestination });
      let offset = 0;
      for (const [index, { records, workgroupCount }] of dispatches.entries()) {
        const entries = [{ binding: 0, resource: { buffer, offset, size: sizes[index] } }];
        const bindGroup = device.createBindGroup({ layout: this.recordLayout, entries });
        const y = Math.ceil(workgroupCount / maxComputeWorkgroupsPerDimension);
        loaded.dispatches.push({ pipeline: pipelines[index], bindGroup, x: Math.ceil(workgroupCount / y), y });
        words.set(records, offset / 4);
        offset += sizes[index];
      }
      device.queue.writeBuffer(buffer, 0, words);
    });
    if (error) throw error;
    return loaded;
  }

  private getPipeline(pipeline: Pipeline): Promise<GPUComputePipeline> {
    const { device } = this;
    return this.pipelines.getOrInsertComputed(pipeline, async () => {
      const module = device.createShaderModule({ label: pipeline.name, code: pipeline.createSource() });
      const layout = device.createPipelineLayout({ bindGroupLayouts: [this.roundLayout, this.recordLayout] });
      try {
        return await device.createComputePipelineAsync({ label: pipeline.name, layout, compute: { module } });
      } catch (error) {
        this.throwIfLost();
        throw new Error(`webgpu: the pipeline "${pipeline.name}" did not compile: ${(error as Error).message}`, {
          cause: error,
        });
      }
    });
  }
}
