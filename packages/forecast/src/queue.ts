export type { QueueWorker } from '@gold/jobs/queue';
export { connectQueue, type QueueOptions, startWorker, type WorkerOptions } from './jobs/queue.ts';
