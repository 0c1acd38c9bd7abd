export { MAX_FILE_BYTES } from './read/limits.ts';
export { isPipe, isStandardInput, readFileBytes, readSeriesFile, withPipeCache } from './read/read-file.ts';
