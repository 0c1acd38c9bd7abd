export { decomposeCausal, denoiseCausal } from './causal.ts';
export { ceemdan, decompose, denoise, eemd, iceemdan } from './whole.ts';
export type { ThreadOptions } from './worker-pool.ts';
