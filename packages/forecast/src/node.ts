export { replaceFiles, resolveOutputPath } from '@gold/jobs/node';
export { type AutoExecutorOptions, createAutoExecutor } from './jobs/auto-executor.ts';
export { withCache } from './jobs/cache.ts';
export { withInlineStart } from './jobs/inline-start.ts';
export { createPool, type Pool } from './jobs/pool.ts';
export { type ModelFile, readModelFile, serializeModel } from './persistence/model-file.ts';
export { loadClassifierFile } from './study/files/load-classifier-file.ts';
export { loadNews, loadStudy, loadStudyData } from './study/files/load-study.ts';
export {
  readStudyFile,
  serializeStudy,
  studyPaths,
  type TargetOptions,
  withTargetOptions,
} from './study/files/study-file.ts';
