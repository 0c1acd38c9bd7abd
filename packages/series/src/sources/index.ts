export { emptyFile, type FetchResult, fetchSource } from './fetch-source.ts';
export { SourceError } from './request.ts';
export type { FetchOptions } from './update-bars.ts';
