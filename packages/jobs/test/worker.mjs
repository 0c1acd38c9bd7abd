import { setTimeout as sleep } from 'node:timers/promises';
import { threadId } from 'node:worker_threads';
import { createJobRunner } from '../dist/index.js';

export default createJobRunner({
  echo: ({ value }) => value,
  getThreadId: ({ delayMs = 0 }) => sleep(delayMs, threadId),
  fail: () => Promise.reject(new Error('the handler failed')),
  crash: () =>
    new Promise(() => {
      setImmediate(() => {
        throw new Error('the thread crashed');
      });
    }),
});
