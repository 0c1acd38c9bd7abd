import type { Heap } from './heap.ts';
import type { Routines } from './routines.ts';

/** Multiplications before the first timing, which a job of a few milliseconds never reaches. */
const FIRST_INTERVAL = 1e8;
/** The timed product is `SIZE` cubed, about 10 µs. */
const SIZE = 64;
const TRIAL_COUNT = 4;
/** A trial outlasts the 0.1 ms to which a browser rounds its clock. */
const PRODUCTS_PER_TRIAL = 20;

/**
 * Picks the faster tile of the matrix product by timing both. They give the same bits. The timing is repeated at
 * doubling intervals of work, because the engine optimizes a function only after it has run for a while.
 */
export class TileTuner {
  private multiplicationCount: number = 0;
  private nextTiming: number = FIRST_INTERVAL;

  constructor(
    private readonly routines: Routines,
    private readonly heap: Heap,
  ) {}

  /** Counts work that has been done. It may allocate, which invalidates views of the heap. */
  addWork(multiplicationCount: number): void {
    this.multiplicationCount += multiplicationCount;
    if (this.multiplicationCount < this.nextTiming) return;
    this.nextTiming = 2 * this.multiplicationCount;
    this.routines.setWideTiles(Number(this.isWideTileFaster()));
  }

  private isWideTileFaster(): boolean {
    const block = this.heap.allocate(2 * SIZE * SIZE);
    const [factor, result] = [block.address, block.address + SIZE * SIZE];
    this.heap.floats.fill(1, factor, result);
    const bestMs = [Infinity, Infinity];
    for (let trial = 0; trial < 2 * TRIAL_COUNT; trial++) {
      const wide = trial % 2;
      this.routines.setWideTiles(wide);
      const start = performance.now();
      for (let i = 0; i < PRODUCTS_PER_TRIAL; i++) {
        this.routines.multiply(factor, factor, 0, 0, result, SIZE, SIZE, SIZE, SIZE, 0);
      }
      bestMs[wide] = Math.min(bestMs[wide], performance.now() - start);
    }
    this.heap.release(block);
    return bestMs[1] < bestMs[0];
  }
}
