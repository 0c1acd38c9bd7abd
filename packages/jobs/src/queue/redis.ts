import { InputError } from '@gold/internal';
import type { Redis, RedisOptions } from 'ioredis';
import { importPeers } from './peers.ts';

const CONNECT_TIMEOUT_MS = 3000;
/** Every key expires this long after its last use. BullMQ itself sets no expiry. */
export const KEY_TTL_SECONDS: number = 24 * 3600;

export interface QueueConnection {
  /** BullMQ never closes a client that it is given, so its owner calls `disconnect`. */
  redis: Redis;
  getResultKey(jobId: string): string;
  /** Restarts the expiry of the job `jobId`, or without one, of the queue's own keys. */
  renewExpiry(jobId?: string): Promise<void>;
  /** A one-line error for a failed command, without the password or the command's arguments. */
  createError(cause: unknown): InputError;
}

/** Whether Redis refused a command because it has reached its `maxmemory`. */
export function isOutOfMemory(message: string): boolean {
  return /\bOOM command not allowed/.test(message);
}

async function checkServer(url: string, host: string): Promise<void> {
  const { Redis } = await importPeers();
  const probe = new Redis(url, {
    lazyConnect: true,
    retryStrategy: () => null,
    connectTimeout: CONNECT_TIMEOUT_MS,
    commandTimeout: CONNECT_TIMEOUT_MS,
  });
  let firstError: Error | undefined;
  probe.on('error', (error) => {
    firstError ??= error;
  });
  try {
    await probe.connect();
  } catch (error) {
    const { code, message } = (firstError ?? error) as NodeJS.ErrnoException;
    throw new InputError(
      `queue: Redis at ${host} cannot be used (${code ?? message}); start it, or check the address and password`,
    );
  } finally {
    if (probe.status !== 'end') probe.disconnect();
  }
}

/** Connects to Redis at `url`, and rejects within a few seconds if it does not respond. */
export async function connectRedis(
  url: string,
  queueName: string,
  options: Pick<RedisOptions, 'commandTimeout'> = {},
): Promise<QueueConnection> {
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url))
    throw new InputError('queue: give an address such as redis://localhost:6379');
  const { host } = new URL(url);
  await checkServer(url, host);
  const { bullmq, Redis } = await importPeers();
  const redis = new Redis(url, { maxRetriesPerRequest: null, ...options });
  // The client reconnects by itself, and a command that fails reports its own error.
  redis.on('error', () => undefined);
  const keys = new bullmq.QueueKeys();
  // BullMQ gives `stalled-check` a short expiry, which schedules its checks.
  const { 'stalled-check': _stalledCheck, ...queueKeys } = keys.getKeys(queueName);
  return {
    redis,
    getResultKey: (jobId) => `${queueName}:result:${jobId}`,
    async renewExpiry(jobId) {
      const names = jobId === undefined ? Object.values(queueKeys) : [keys.toKey(queueName, jobId)];
      await Promise.all(names.map((key) => redis.expire(key, KEY_TTL_SECONDS)));
    },
    createError(cause) {
      const { message } = cause as Error;
      return new InputError(
        isOutOfMemory(message)
          ? `queue: Redis at ${host} is out of memory; raise its maxmemory or free some, then run again`
          : `queue: Redis at ${host} failed: ${message.split('\n')[0]}`,
      );
    },
  };
}
