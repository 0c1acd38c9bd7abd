import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkOptions } from '@gold/internal';
import { checkFunction, checkIdentifier } from '../checks.ts';
import { decodeData, encodeData } from '../codec.ts';
import type { Executor } from '../executor.ts';
import { replaceFiles, resolveOutputPath } from './replace-files.ts';
import { computeSha256 } from './sha256.ts';

export interface CacheOptions<Result> {
  /** Identifies the handlers' code, as `computeBuildId` does. Each value has its own subdirectory. */
  buildId: string;
  /** Validates a stored result. An entry for which it throws is a cache miss. */
  parseResult?(value: unknown): Result;
}

/** An entry is a checksum, a newline and the encoded result. One that is unreadable or corrupt is a cache miss. */
function readEntry<Result>(path: string, parseResult: (value: unknown) => Result): { result: Result } | undefined {
  try {
    const [checksum, text] = readFileSync(path, 'utf8').split('\n');
    return checksum === computeSha256(text) ? { result: parseResult(decodeData(text)) } : undefined;
  } catch {
    return undefined;
  }
}

function writeEntry(path: string, result: unknown): void {
  const text = encodeData(result);
  try {
    replaceFiles([[path, `${computeSha256(text)}\n${text}`]], { flush: false });
  } catch (error) {
    // ENOENT means that the directory was deleted during this write. The next write creates it again.
    if (((error as Error).cause as NodeJS.ErrnoException | undefined)?.code !== 'ENOENT') throw error;
  }
}

/**
 * Stores each job's result in `directory` under the hash of the job, so that an interrupted run resumes and a repeated
 * one is fast. The directory may be deleted at any time, including during a run.
 */
export function withCache<Job, Result>(
  executor: Executor<Job, Result>,
  directory: string,
  options: CacheOptions<Result>,
): Executor<Job, Result> {
  checkFunction('withCache', 'executor.run', executor?.run);
  checkOptions('withCache', options, ['buildId', 'parseResult']);
  checkIdentifier('withCache', 'buildId', options?.buildId);
  const { buildId, parseResult = (value) => value as Result } = options;
  checkFunction('withCache', 'parseResult', parseResult);
  // An unusable directory is reported before the first job runs.
  resolveOutputPath(join(directory, buildId, 'entry'));
  return {
    async run(job) {
      const path = join(directory, buildId, computeSha256(encodeData(job)));
      const entry = readEntry(path, parseResult);
      if (entry) return entry.result;
      const result = await executor.run(job);
      writeEntry(path, result);
      return result;
    },
  };
}
