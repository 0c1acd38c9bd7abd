import { InputError } from '@gold/internal';
import { Allocator, type Span } from '../program/allocator.ts';

// All sizes count floats.
const PAGE_SIZE = 16_384;
const CACHE_LINE_SIZE = 16;
/** Routines may read this many floats past an array, and write as many past one that they fill in a single run. */
const PADDING = 8;
/** 2 GiB. */
export const MAX_PAGE_COUNT = 32_768;

/** A span that returns to the heap when its `referenceCount` reaches 0. */
export interface Block extends Span {
  referenceCount: number;
}

/** The size of a block for `length` floats. */
export function getBlockSize(length: number): number {
  return Math.ceil((length + PADDING) / CACHE_LINE_SIZE) * CACHE_LINE_SIZE;
}

/** Allocates the WebAssembly memory that lies beyond the module's static data. */
export class Heap {
  private readonly allocator: Allocator;
  private view: Float32Array;

  constructor(private readonly memory: WebAssembly.Memory) {
    this.view = new Float32Array(memory.buffer);
    this.allocator = new Allocator(this.view.length, MAX_PAGE_COUNT * PAGE_SIZE);
  }

  /** All of memory. An allocation may detach this view, so it must not be kept. */
  get floats(): Float32Array {
    return this.view;
  }

  /** The number of floats in use. */
  get used(): number {
    return this.allocator.used;
  }

  allocate(length: number): Block {
    const span = this.allocator.allocate(getBlockSize(length));
    if (!span) throw new InputError('The simd backend needs more than its 2 GiB; use a smaller batch or network');
    const shortfall = span.address + span.size - this.view.length;
    if (shortfall > 0) {
      this.memory.grow(Math.ceil(shortfall / PAGE_SIZE));
      this.view = new Float32Array(this.memory.buffer);
    }
    return { address: span.address, size: span.size, referenceCount: 1 };
  }

  release(block: Block): void {
    if (--block.referenceCount === 0) this.allocator.free(block);
  }
}
