import { InputError } from '@gold/internal';
import type * as Bullmq from 'bullmq';
import type { Redis } from 'ioredis';

/** Imports the optional peers, which only a program that uses a queue installs and loads. */
export async function importPeers(): Promise<{ bullmq: typeof Bullmq; Redis: typeof Redis }> {
  try {
    const [bullmq, { Redis }] = await Promise.all([import('bullmq'), import('ioredis')]);
    return { bullmq, Redis };
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw cause;
    throw new InputError('queue: bullmq or ioredis is not installed; run npm install bullmq ioredis', { cause });
  }
}
