import { checkOptions } from '@gold/internal';
import { checkFunction, checkIdentifier } from '../checks.ts';
import { decodeData, encodeData } from '../codec.ts';
import { createPool, getDefaultThreadCount } from '../node/pool.ts';
import { importPeers } from './peers.ts';
import { connectRedis, KEY_TTL_SECONDS } from './redis.ts';

/** A killed worker's jobs go to another within about twice this time. */
const LOCK_DURATION_MS = 5000;

export interface QueueWorker extends AsyncDisposable {
  /** The queue's name. */
  name: string;
  /** Finishes the running jobs, and stops. `await using` calls it at the end of the block. */
  close(): Promise<void>;
}

export interface WorkerOptions<Job> {
  /** The name that `connectQueue` uses too. */
  queueName: string;
  /** Validates a job that was read from Redis. A job for which it throws fails without running. */
  parseJob?(value: unknown): Job;
  /** Names a job in the line that `onEvent` receives. Default: its `kind`. */
  describeJob?(job: Job): string;
  /** Default: one for each core, up to eight. */
  threads?: number;
  /** Receives one line for each job and each error. */
  onEvent?(message: string): void;
}

function getJobKind(job: unknown): string {
  return (job as { kind?: string } | undefined)?.kind ?? 'a job';
}

/** Takes jobs from Redis until it is closed, and runs them on a pool of threads that import `workerModule`. */
export async function startWorker<Job>(
  url: string,
  workerModule: string | URL,
  options: WorkerOptions<Job>,
): Promise<QueueWorker> {
  checkOptions('startWorker', options, ['queueName', 'parseJob', 'describeJob', 'threads', 'onEvent']);
  checkIdentifier('startWorker', 'queueName', options?.queueName);
  const { queueName, threads = getDefaultThreadCount(), onEvent = () => undefined } = options;
  const { parseJob = (value) => value as Job, describeJob = getJobKind } = options;
  for (const [name, value] of Object.entries({ parseJob, describeJob, onEvent }))
    checkFunction('startWorker', name, value);
  await using resources = new AsyncDisposableStack();
  // Jobs run on other threads, so that this one is free to renew the locks.
  const pool = resources.use(createPool(workerModule, { threads }));
  const { redis, getResultKey, renewExpiry, createError } = await connectRedis(url, queueName);
  resources.defer(() => redis.disconnect());
  const { Worker } = (await importPeers()).bullmq;
  const worker = new Worker<string>(
    queueName,
    async ({ id, data }) => {
      const job = parseJob(decodeData(String(data)));
      onEvent(`Running ${describeJob(job)}`);
      // The result has its own key, so that the much larger job can be removed as soon as it completes.
      await redis.set(getResultKey(String(id)), encodeData(await pool.run(job)), 'EX', KEY_TTL_SECONDS);
    },
    {
      connection: redis,
      concurrency: threads,
      lockDuration: LOCK_DURATION_MS,
      stalledInterval: LOCK_DURATION_MS,
      maxStalledCount: 3,
    },
  );
  // Without a connection the running jobs cannot store their results, so waiting for them would never end.
  resources.defer(() => worker.close(redis.status !== 'ready'));

  let lastErrorMessage = '';
  function reportError(cause: Error): void {
    const { message } = createError(cause);
    if (message !== lastErrorMessage) onEvent(message);
    lastErrorMessage = message;
  }
  worker.on('error', reportError);
  worker.on('failed', (_job, error) => onEvent(`A job failed: ${error.message}`));
  // Each of these steps can create one of the queue's keys again, without an expiry.
  for (const event of ['active', 'completed', 'failed'] as const)
    worker.on(event, () => void renewExpiry().catch(reportError));
  await worker.waitUntilReady();

  const ownedResources = resources.move();
  const close = (): Promise<void> => ownedResources.disposeAsync();
  return { name: queueName, close, [Symbol.asyncDispose]: close };
}
