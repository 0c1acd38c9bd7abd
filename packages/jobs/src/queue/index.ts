export { connectQueue, type QueueOptions } from './queue-client.ts';
export { type QueueWorker, startWorker, type WorkerOptions } from './queue-worker.ts';
