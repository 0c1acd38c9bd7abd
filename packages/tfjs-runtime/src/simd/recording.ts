import { type Block, getBlockSize, type Heap } from './heap.ts';
import type { Call } from './routines.ts';

/** Lists of calls that may run at once, and the function that runs them all. */
export interface Instruction {
  tasks: Call[][];
  run(): void;
}

/**
 * The WebAssembly calls of one computation, and the memory that they use. Replaying them repeats the computation on
 * the current values of its inputs, with none of TensorFlow.js's bookkeeping and no allocation.
 */
export class Recording {
  /** Instructions that read only weights. They need repeating only when the weights have changed. */
  readonly preparations: Instruction[] = [];
  readonly instructions: Instruction[] = [];
  /** False once JavaScript has computed part of the result, which a replay would miss. */
  isReplayable: boolean = true;
  /** The work of the recorded products. */
  multiplicationCount: number = 0;
  /** The floats of its temporaries and packed weights. */
  allocatedSize: number = 0;
  private readonly retained = new Set<Block>();
  private readonly temporaries: Block[] = [];

  /** A large operation is split into at most `threadCount` tasks. */
  constructor(
    private readonly heap: Heap,
    readonly threadCount: number,
  ) {}

  retain(block: Block): void {
    if (this.retained.has(block)) return;
    this.retained.add(block);
    block.referenceCount++;
  }

  /** A block that every replay overwrites. It reuses one that only this recording references, to stay in cache. */
  allocateTemporary(length: number): Block {
    const size = getBlockSize(length);
    let block: Block | undefined;
    for (const other of this.temporaries) {
      if (other.referenceCount === 1 && other.size >= size && other.size <= (block?.size ?? Infinity)) block = other;
    }
    if (block) {
      block.referenceCount++;
      return block;
    }
    block = this.heap.allocate(length);
    this.allocatedSize += block.size;
    this.temporaries.push(block);
    this.retain(block);
    return block;
  }

  dispose(): void {
    for (const block of this.retained) this.heap.release(block);
    this.retained.clear();
  }
}
