import { setTimeout as sleep } from 'node:timers/promises';
import { checkOptions, InputError } from '@gold/internal';
import { checkFunction, checkIdentifier } from '../checks.ts';
import { decodeData, encodeData } from '../codec.ts';
import type { ClosableExecutor } from '../executor.ts';
import { computeSha256 } from '../node/sha256.ts';
import { importPeers } from './peers.ts';
import { connectRedis, isOutOfMemory } from './redis.ts';

const POLL_INTERVAL_MS = 100;
const COMMAND_TIMEOUT_MS = 10_000;
/** Jobs in Redis at a time. A search can have thousands, of megabytes each. */
const MAX_QUEUED_JOBS = 256;

/** Resolves to the encoded result. */
interface PendingJob extends PromiseWithResolvers<string> {
  job: unknown;
}

export interface QueueOptions<Result> {
  /** The name that the workers use too. Include `computeBuildId` in it, so that other code never answers a job. */
  queueName: string;
  /** Validates a result that was read from Redis. */
  parseResult?(value: unknown): Result;
  /** Called once if jobs are waiting and no worker is connected. The run continues when one connects. */
  onIdle?(message: string): void;
}

/**
 * An executor that sends jobs to `startWorker` processes through Redis. A job's ID is the hash of its content, and its
 * result is stored for a day, so a restarted run resumes.
 */
export async function connectQueue<Job, Result>(
  url: string,
  options: QueueOptions<Result>,
): Promise<ClosableExecutor<Job, Result>> {
  checkOptions('connectQueue', options, ['queueName', 'parseResult', 'onIdle']);
  checkIdentifier('connectQueue', 'queueName', options?.queueName);
  const { queueName, parseResult = (value) => value as Result, onIdle = () => undefined } = options;
  for (const [name, value] of Object.entries({ parseResult, onIdle })) checkFunction('connectQueue', name, value);
  const connection = await connectRedis(url, queueName, { commandTimeout: COMMAND_TIMEOUT_MS });
  const { redis, getResultKey, renewExpiry, createError } = connection;
  const { Queue } = (await importPeers()).bullmq;
  // The metadata is optional, and writing it on connection would fail on a full server before any result is read.
  const queue = new Queue<string>(queueName, { connection: redis, skipMetasUpdate: true });
  queue.on('error', () => undefined);
  const pendingJobs = new Map<string, PendingJob>();
  const submittedIds = new Set<string>();
  let [isOpen, hasReportedIdle] = [true, false];

  async function pollJob(jobId: string, pending: PendingJob): Promise<void> {
    // A worker stores the result before the job is removed, so the state must be read first.
    const state = await queue.getJobState(jobId);
    const result = await redis.get(getResultKey(jobId));
    if (result !== null) {
      pendingJobs.delete(jobId);
      submittedIds.delete(jobId);
      pending.resolve(result);
    } else if (state === 'failed') {
      const reason = (await queue.getJob(jobId))?.failedReason;
      await queue.remove(jobId);
      // A failure from an earlier run, such as a worker out of memory, is retried at the next poll.
      if (reason === undefined || !submittedIds.delete(jobId)) return;
      if (isOutOfMemory(reason)) throw new Error(reason);
      pendingJobs.delete(jobId);
      pending.reject(new InputError(`queue: a worker could not do a job: ${reason}`));
    } else if (isOpen) {
      submittedIds.add(jobId);
      if (state !== 'unknown') return;
      await queue.add('job', encodeData(pending.job), { jobId, removeOnComplete: true });
      await renewExpiry(jobId);
    }
  }

  async function pollJobs(): Promise<void> {
    const batch = [...pendingJobs].slice(0, MAX_QUEUED_JOBS);
    const outcomes = await Promise.allSettled(batch.map(([jobId, pending]) => pollJob(jobId, pending)));
    const failure = outcomes.find((outcome) => outcome.status === 'rejected');
    if (failure) throw failure.reason;
    await renewExpiry();
    if (submittedIds.size === 0) return;
    // On a full server the workers can neither take jobs nor report that. This write then fails, and ends the wait.
    await redis.set(`${queueName}:write-check`, '', 'EX', 1);
    if (hasReportedIdle || (await queue.getWorkersCount()) > 0) return;
    hasReportedIdle = true;
    onIdle(`Waiting for a worker of the same build and Node version (${queueName}).`);
  }

  /** Frees the memory of jobs whose results are no longer needed. Another run that needs one submits it again. */
  async function removeSubmittedJobs(): Promise<void> {
    const jobIds = [...submittedIds];
    submittedIds.clear();
    if (redis.status === 'ready') await Promise.allSettled([...jobIds.map((id) => queue.remove(id)), renewExpiry()]);
  }

  // Polling misses nothing when a connection drops and is restored, which a stream of events could.
  async function pollUntilClosed(): Promise<void> {
    for (; isOpen; await sleep(POLL_INTERVAL_MS)) {
      if (pendingJobs.size === 0) continue;
      await pollJobs().catch(async (cause: Error) => {
        // An error reply shows that the server responds. After a timeout, further commands would only wait again.
        if (cause.message === 'Command timed out') submittedIds.clear();
        await removeSubmittedJobs();
        for (const { reject } of pendingJobs.values()) reject(createError(cause));
        pendingJobs.clear();
      });
    }
  }
  const polling = pollUntilClosed();

  async function close(): Promise<void> {
    isOpen = false;
    pendingJobs.clear();
    await polling;
    if (submittedIds.size > 0) await removeSubmittedJobs();
    // `queue.disconnect` waits for an `end` event, which a client that is reconnecting never emits.
    redis.disconnect();
    await queue.close();
  }
  return {
    async run(job) {
      if (!isOpen) throw new InputError('queue: run was called after close');
      const pending = pendingJobs.getOrInsertComputed(computeSha256(encodeData(job)), () => ({
        job,
        ...Promise.withResolvers(),
      }));
      return parseResult(decodeData(await pending.promise));
    },
    close,
    [Symbol.asyncDispose]: close,
  };
}
