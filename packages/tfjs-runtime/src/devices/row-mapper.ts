import { type Tensor, util } from '@tensorflow/tfjs-core';
import { Program } from '../simd/program.ts';
import type { Call } from '../simd/routines.ts';
import { getSimdBackend } from '../simd/start.ts';

const FULL_BATCH_SIZE = 32;
/** Any number of rows is covered by a few batches of these sizes, so few programs are ever recorded. */
const BATCH_SIZES = [FULL_BATCH_SIZE, 4, 1];
/** Threads need new recordings, which pay off only once the calling thread has spent this long. */
const THREADING_DELAY_MS = 20;

/** Applies a computation that treats each row by itself to any number of rows, in constant memory. */
export class RowMapper {
  /** By batch size, one for each thread. */
  private readonly programs = new Map<number, Program[]>();
  /** By the number of threads: replays the full-batch programs of that many at once. */
  private readonly parallelRuns = new Map<number, () => void>();
  private readonly widths: number[];
  private elapsedMs: number = 0;
  /** Whether each thread takes a full batch of its own. */
  private isReplicated: boolean = false;

  /** `shapes` are those of one row of each input. */
  constructor(
    private readonly shapes: number[][],
    private readonly resultWidth: number,
    private readonly compute: (...inputs: Tensor[]) => Tensor,
    private readonly threadCount: number,
  ) {
    this.widths = shapes.map(util.sizeFromShape);
  }

  mapRows(inputs: Float32Array[], weightsVersion: number): Float32Array {
    const rowCount = inputs[0].length / this.widths[0];
    const result = new Float32Array(rowCount * this.resultWidth);
    let row = 0;
    for (const size of BATCH_SIZES) {
      while (row + size <= rowCount) {
        const count =
          size === FULL_BATCH_SIZE && this.isReplicated
            ? Math.min(this.threadCount, Math.floor((rowCount - row) / size))
            : 1;
        const programs: Program[] = [];
        for (let thread = 0, first = row; thread < count; thread++, first += size) {
          programs.push(this.getProgram(size, thread));
          for (let index = 0; index < inputs.length; index++) {
            const width = this.widths[index];
            programs[thread].writeInput(index, inputs[index].subarray(first * width, (first + size) * width));
          }
        }
        const start = size === FULL_BATCH_SIZE ? performance.now() : 0;
        this.runPrograms(programs, weightsVersion);
        for (const program of programs) {
          result.set(program.viewResult(), row * this.resultWidth);
          row += size;
        }
        if (start) this.addElapsedTime(performance.now() - start);
      }
    }
    return result;
  }

  dispose(): void {
    for (const program of [...this.programs.values()].flat()) program.dispose();
  }

  /** Starts using threads: on a batch each, or, where copies of the recording would be too large, within each product. */
  private addElapsedTime(elapsedMs: number): void {
    if (this.threadCount === 1 || this.elapsedMs >= THREADING_DELAY_MS) return;
    this.elapsedMs += elapsedMs;
    if (this.elapsedMs < THREADING_DELAY_MS) return;
    const program = this.getProgram(FULL_BATCH_SIZE, 0);
    this.isReplicated = program.isReplicable;
    if (this.isReplicated) return;
    program.dispose();
    this.programs.set(FULL_BATCH_SIZE, [this.createProgram(FULL_BATCH_SIZE, this.threadCount)]);
  }

  private runPrograms(programs: Program[], weightsVersion: number): void {
    if (programs.length === 1 || !programs.every((program) => program.isReplayable)) {
      for (const program of programs) program.run(weightsVersion);
      return;
    }
    for (const program of programs) program.prepareReplay(weightsVersion);
    const listTasks = (): Call[][] => programs.map((program) => program.listCalls());
    const createRun = (): (() => void) => getSimdBackend().machine.createInstruction(listTasks()).run;
    this.parallelRuns.getOrInsertComputed(programs.length, createRun)();
  }

  private getProgram(size: number, thread: number): Program {
    const programs = this.programs.getOrInsert(size, []);
    programs[thread] ??= this.createProgram(size, 1);
    return programs[thread];
  }

  private createProgram(size: number, threadCount: number): Program {
    return new Program(
      this.shapes.map((shape) => [size, ...shape]),
      this.compute,
      threadCount,
    );
  }
}
