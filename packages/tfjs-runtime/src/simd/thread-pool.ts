import { getNodeModule } from '../platform/host.ts';
import type { Call, RoutineName } from './routines.ts';
import { ThreadBackoff } from './thread-backoff.ts';

export const MAX_THREAD_COUNT = 64;
/** A step's products are too small to feed more threads. */
const MAX_DEFAULT_THREAD_COUNT = 8;
/** The numbers that one task may hold. A longer task runs on the calling thread. */
const MAILBOX_LENGTH = 1 << 16;
/** The calls that a mailbox is sure to hold, since none takes 16 numbers. */
export const MAX_TASK_CALL_COUNT: number = MAILBOX_LENGTH / 16;
/** The indexes in a mailbox's header, and the values at `state`. */
const PROTOCOL = { state: 0, sleeping: 1, length: 2, pageCount: 3, idle: 0, ready: 1, claimed: 2, failed: 3 } as const;

interface Mailbox {
  header: Int32Array;
  /** For each call: the routine's index, the argument count, and the arguments. */
  calls: Float64Array;
}

interface WorkerData extends Mailbox {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  names: string[];
  protocol: typeof PROTOCOL;
}

/** The body of a worker. It is sent as text, so it may refer to nothing outside itself. */
function serveMailbox({ module, memory, names, header, calls, protocol }: WorkerData): void {
  const { exports } = new WebAssembly.Instance(module, { env: { memory } });
  // Polling for a few milliseconds spans the serial parts of a step, where waking from sleep would take longer.
  const maxPollCount = 300_000;
  let pageCount = 0;
  for (;;) {
    for (let poll = 0; Atomics.load(header, protocol.state) !== protocol.ready; poll++) {
      if (poll < maxPollCount) continue;
      Atomics.store(header, protocol.sleeping, 1);
      if (Atomics.load(header, protocol.state) !== protocol.ready) Atomics.wait(header, protocol.sleeping, 1);
      poll = 0;
    }
    if (Atomics.compareExchange(header, protocol.state, protocol.ready, protocol.claimed) !== protocol.ready) continue;
    try {
      // A thread learns of another's growth of the memory only at its own next growth or interrupt.
      if (pageCount < header[protocol.pageCount]) pageCount = memory.grow(0);
      for (let index = 0; index < header[protocol.length]; index += 2 + calls[index + 1]) {
        const routine = exports[names[calls[index]]] as () => void;
        Reflect.apply(routine, undefined, calls.subarray(index + 2, index + 2 + calls[index + 1]));
      }
      Atomics.store(header, protocol.state, protocol.idle);
    } catch {
      Atomics.store(header, protocol.state, protocol.failed);
    }
  }
}

/** Takes back a task that its worker has not claimed, and returns whether there was one. */
function withdrawTask({ header }: Mailbox): boolean {
  return Atomics.compareExchange(header, PROTOCOL.state, PROTOCOL.ready, PROTOCOL.idle) === PROTOCOL.ready;
}

/** Threads are used only from Node's main thread: a program that has workers of its own already uses its cores. */
export function supportsThreads(): boolean {
  return getNodeModule('node:worker_threads')?.isMainThread === true;
}

export function getDefaultThreadCount(): number {
  return supportsThreads() ? Math.min(getNodeModule('node:os').availableParallelism(), MAX_DEFAULT_THREAD_COUNT) : 1;
}

/** A list of calls that a worker or the calling thread can run. */
export interface Task {
  encoded: Float64Array;
  run(): void;
  /** Its shortest time on the calling thread so far. */
  bestMs: number;
}

function runTimedTask(task: Task): void {
  const start = performance.now();
  task.run();
  task.bestMs = Math.min(task.bestMs, performance.now() - start);
}

/** Runs tasks at once on shared WebAssembly memory. Task `i` goes to worker `i - 1`, whose cache holds its weights. */
export class ThreadPool {
  private readonly mailboxes: Mailbox[] = [];
  private readonly names: string[];
  private readonly backoff: ThreadBackoff = new ThreadBackoff();

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly memory: WebAssembly.Memory,
  ) {
    this.names = WebAssembly.Module.exports(module).map(({ name }) => name);
  }

  encodeCalls(calls: Call[]): Float64Array {
    const encodeCall = (name: RoutineName, ...args: number[]): number[] => [
      this.names.indexOf(name),
      args.length,
      ...args,
    ];
    return Float64Array.from(calls.flatMap((call) => encodeCall(...call)));
  }

  /** Returns when all tasks are done. The calling thread takes over those that no worker has started. */
  runTasks(tasks: Task[]): void {
    const start = performance.now();
    if (this.backoff.isSerial) for (const task of tasks) runTimedTask(task);
    else this.runInParallel(tasks);
    // The first task always runs on this thread, and the others are about as long.
    this.backoff.addRun(performance.now() - start, tasks[0].bestMs * tasks.length);
  }

  private runInParallel(tasks: Task[]): void {
    const isPosted = tasks.map((task, index) => index > 0 && this.postTask(index - 1, task));
    let hasFailed = false;
    try {
      for (const [index, task] of tasks.entries()) {
        if (!isPosted[index] || withdrawTask(this.mailboxes[index - 1])) runTimedTask(task);
      }
    } finally {
      // No worker may still be writing when this returns or throws.
      for (const mailbox of this.mailboxes) {
        withdrawTask(mailbox);
        while (Atomics.load(mailbox.header, PROTOCOL.state) === PROTOCOL.claimed);
        if (Atomics.exchange(mailbox.header, PROTOCOL.state, PROTOCOL.idle) === PROTOCOL.failed) hasFailed = true;
      }
    }
    if (hasFailed) throw new Error('A routine of the simd backend trapped on a worker thread');
  }

  private postTask(workerIndex: number, { encoded }: Task): boolean {
    if (encoded.length > MAILBOX_LENGTH) return false;
    while (this.mailboxes.length <= workerIndex) this.mailboxes.push(this.startWorker());
    const { header, calls } = this.mailboxes[workerIndex];
    calls.set(encoded);
    header[PROTOCOL.length] = encoded.length;
    header[PROTOCOL.pageCount] = this.memory.buffer.byteLength / 65_536;
    Atomics.store(header, PROTOCOL.state, PROTOCOL.ready);
    if (Atomics.exchange(header, PROTOCOL.sleeping, 0) === 1) Atomics.notify(header, PROTOCOL.sleeping);
    return true;
  }

  private startWorker(): Mailbox {
    const header = new Int32Array(new SharedArrayBuffer(128));
    const calls = new Float64Array(new SharedArrayBuffer(8 * MAILBOX_LENGTH));
    const { module, memory, names } = this;
    const workerData: WorkerData = { module, memory, names, header, calls, protocol: PROTOCOL };
    const source = `(${serveMailbox})(process.getBuiltinModule('node:worker_threads').workerData)`;
    const { Worker } = getNodeModule('node:worker_threads');
    // A worker that cannot start claims no task, so the calling thread does its share.
    try {
      new Worker(source, { eval: true, workerData, execArgv: [] }).on('error', () => undefined).unref();
    } catch {}
    return { header, calls };
  }
}
