import { yieldToEventLoop } from '../platform/host.ts';
import { Allocator, type Span } from '../program/allocator.ts';
import type { Address } from '../program/operations.ts';
import { type GpuContext, USAGE } from './context.ts';
import { type Request, runRound } from './round.ts';
import { ALIGNMENT } from './tracer.ts';

/** An arena without jobs keeps its buffer this long, so that a series of calls allocates it once. */
const IDLE_TIMEOUT_MS = 1000;

type PendingRequest = Request & PromiseWithResolvers<Float32Array>;

/**
 * One storage buffer that holds the weights, optimizer state and data of many jobs, and the queue of their requests.
 * Requests that are queued while a round runs form the next, so concurrent jobs come to share their dispatches.
 */
export class Arena {
  /** The first error of any call on the buffer. Its contents are then unknown, so every later request fails too. */
  failure: Error | undefined;
  private readonly allocator: Allocator;
  private buffer: GPUBuffer | undefined;
  private jobCount: number = 0;
  private queue: PendingRequest[] = [];
  private isDraining: boolean = false;
  private readonly pendingErrors: Promise<Error | undefined>[] = [];
  private idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly context: GpuContext) {
    this.allocator = new Allocator(ALIGNMENT, context.maxBindingLength);
  }

  /** A span of zeros for one job, or undefined if the adapter's limits leave no room for it. */
  allocate(length: number): Span | undefined {
    const { device } = this.context;
    if (this.jobCount >= device.limits.maxComputeWorkgroupsPerDimension) return undefined;
    const span = this.allocator.allocate(Math.ceil(length / ALIGNMENT) * ALIGNMENT);
    if (!span) return undefined;
    this.jobCount++;
    clearTimeout(this.idleTimer);
    this.captureError(() => {
      const encoder = device.createCommandEncoder();
      const old = this.buffer;
      const requiredSize = 4 * (span.address + span.size);
      if (!old || old.size < requiredSize) {
        const size = Math.min(Math.max(requiredSize, 2 * (old?.size ?? 0)), 4 * this.context.maxBindingLength);
        this.buffer = device.createBuffer({ size, usage: USAGE.storage | USAGE.copySource | USAGE.copyDestination });
        if (old) encoder.copyBufferToBuffer(old, 0, this.buffer, 0, old.size);
      }
      encoder.clearBuffer(this.buffer as GPUBuffer, 4 * span.address, 4 * span.size);
      device.queue.submit([encoder.finish()]);
      if (old !== this.buffer) old?.destroy();
    });
    return span;
  }

  /** Frees a job's span, and rejects its requests that have not been submitted. */
  free(span: Span): void {
    const isCancelled = ({ addresses }: Request): boolean => addresses.base === span.address;
    for (const { reject } of this.queue.filter(isCancelled)) reject(new Error('webgpu: the job was disposed'));
    this.queue = this.queue.filter((request) => !isCancelled(request));
    this.allocator.free(span);
    if (--this.jobCount > 0) return;
    this.idleTimer = setTimeout(() => {
      this.buffer?.destroy();
      this.buffer = undefined;
    }, IDLE_TIMEOUT_MS);
    this.idleTimer.unref?.();
  }

  /** Each array is uploaded as it is yielded, before any request that has not been submitted. */
  upload(arrays: Iterable<[Address, Float32Array | Uint32Array]>): void {
    this.captureError(() => {
      for (const [address, values] of arrays) {
        if (values.length > 0) this.context.device.queue.writeBuffer(this.buffer as GPUBuffer, 4 * address, values);
      }
    });
  }

  enqueue(request: Request): Promise<Float32Array> {
    const pending = { ...request, ...Promise.withResolvers<Float32Array>() };
    this.queue.push(pending);
    if (!this.isDraining) void this.drainQueue();
    return pending.promise;
  }

  private captureError(work: () => void): void {
    this.pendingErrors.push(this.context.captureError(work));
  }

  private async drainQueue(): Promise<void> {
    this.isDraining = true;
    // The wait lets every job that the last round resolved queue its next request.
    for (await yieldToEventLoop(); this.queue.length > 0; await yieldToEventLoop()) {
      const requests = this.queue.splice(0);
      try {
        const results = await this.runRequests(requests);
        for (const [index, { resolve }] of requests.entries()) resolve(results[index]);
      } catch (error) {
        for (const { reject } of requests) reject(error);
      }
    }
    this.isDraining = false;
  }

  private async runRequests(requests: Request[]): Promise<Float32Array[]> {
    const earlierErrors = Promise.all(this.pendingErrors.splice(0));
    const [round] = this.failure
      ? []
      : await Promise.allSettled([runRound(this.context, this.buffer as GPUBuffer, requests)]);
    this.failure ??= (await earlierErrors).find(Boolean) ?? (round?.status === 'rejected' ? round.reason : undefined);
    // A lost device fails its calls before it says why.
    if (this.failure) await yieldToEventLoop();
    this.context.throwIfLost();
    if (this.failure || round?.status !== 'fulfilled') throw this.failure;
    return round.value;
  }
}
