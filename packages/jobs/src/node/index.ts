export { computeBuildId } from './build-id.ts';
export { type CacheOptions, withCache } from './cache.ts';
export { createPool, getDefaultThreadCount, type PoolOptions } from './pool.ts';
export { replaceFiles, resolveOutputPath } from './replace-files.ts';
export { computeSha256 } from './sha256.ts';
