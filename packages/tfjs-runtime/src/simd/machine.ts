import { compileWasm } from '@gold/internal';
import { wasm as sharedWasm } from '../generated/shared-wasm.ts';
import { wasm } from '../generated/wasm.ts';
import type { Address } from '../program/operations.ts';
import { type Block, Heap, MAX_PAGE_COUNT } from './heap.ts';
import type { Instruction, Recording } from './recording.ts';
import type { Call, Routines } from './routines.ts';
import { supportsThreads, type Task, ThreadPool } from './thread-pool.ts';
import { TileTuner } from './tile-tuner.ts';

/** The WebAssembly instance: its memory, its routines, and the recording that their calls go into, if any. */
export class Machine {
  readonly heap: Heap;
  readonly routines: Routines;
  readonly tileTuner: TileTuner;
  recording: Recording | undefined;
  private readonly pool: ThreadPool;
  private isPreparing: boolean = false;
  private readonly scratchBlocks: Block[] = [];

  constructor() {
    const shared = supportsThreads();
    const memory = new WebAssembly.Memory({ initial: 1, maximum: MAX_PAGE_COUNT, shared });
    const module = compileWasm(shared ? sharedWasm : wasm);
    this.routines = new WebAssembly.Instance(module, { env: { memory } }).exports as Routines;
    this.heap = new Heap(memory);
    this.pool = new ThreadPool(module, memory);
    this.tileTuner = new TileTuner(this.routines, this.heap);
  }

  /** Runs the lists of calls, at once if there are several, and adds them to the recording. */
  execute(...tasks: Call[][]): void {
    const instruction = this.createInstruction(tasks);
    instruction.run();
    this.recording?.[this.isPreparing ? 'preparations' : 'instructions'].push(instruction);
  }

  createInstruction(tasks: Call[][]): Instruction {
    if (tasks.length === 1) return { tasks, run: this.bindCalls(tasks[0]) };
    const bound = tasks.map(
      (calls): Task => ({ encoded: this.pool.encodeCalls(calls), run: this.bindCalls(calls), bestMs: Infinity }),
    );
    return { tasks, run: () => this.pool.runTasks(bound) };
  }

  /** A block for the result of a routine. */
  allocate(length: number): Block {
    if (this.recording && !this.isPreparing) return this.recording.allocateTemporary(length);
    const block = this.heap.allocate(length);
    this.recording?.retain(block);
    if (this.recording) this.recording.allocatedSize += block.size;
    return block;
  }

  /** Memory that lasts until `releaseScratch`. */
  allocateScratch(length: number): Address {
    const block = this.allocate(length);
    this.scratchBlocks.push(block);
    return block.address;
  }

  releaseScratch(): void {
    for (const block of this.scratchBlocks.splice(0)) this.heap.release(block);
  }

  /** Runs work that reads only weights, so that a replay can skip it while they stay the same. */
  prepare<T>(work: () => T): T {
    this.isPreparing = true;
    try {
      return work();
    } finally {
      this.isPreparing = false;
    }
  }

  private bindCalls(calls: Call[]): () => void {
    const bound = calls.map(([name, ...args]) => this.routines[name].bind(null, ...args));
    if (bound.length === 1) return bound[0];
    return () => {
      for (const call of bound) call();
    };
  }
}
