export { decodeData, encodeData } from './codec.ts';
export { type ClosableExecutor, createInlineExecutor, type Executor } from './executor.ts';
export { createJobRunner, type JobHandlers } from './handlers.ts';
export { createLimiter, type Limiter } from './limiter.ts';
export { withMemoization } from './memoization.ts';
