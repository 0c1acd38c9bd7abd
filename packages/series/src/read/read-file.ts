import { AsyncLocalStorage } from 'node:async_hooks';
import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { InputError, withErrorContext } from '@gold/internal';
import type { Series } from '../series.ts';
import { checkByteCount, collectBytes } from './limits.ts';
import { readSeries } from './read-series.ts';
import type { ReadSeriesOptions } from './series-options.ts';

const ERROR_MESSAGES: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'this is a directory, not a file',
  EACCES: 'there is no permission to read this file',
};
const STDIN_PATHS = ['-', '/dev/stdin', '/dev/fd/0'];
const SUBJECT = 'the file is';

const pipeCache = new AsyncLocalStorage<Map<string, Promise<Uint8Array>>>();
let stdinBytes: Promise<Uint8Array> | undefined;

/** Runs `work` so that each pipe, which can be read only once, gives the same bytes to every `readFileBytes` call. */
export function withPipeCache<T>(work: () => T): T {
  return pipeCache.run(pipeCache.getStore() ?? new Map(), work);
}

export function isStandardInput(path: string): boolean {
  return STDIN_PATHS.includes(path);
}

/** Whether `path` is standard input or a pipe, and so has no directory that other paths could be relative to. */
export async function isPipe(path: string): Promise<boolean> {
  return isStandardInput(path) || ((await stat(path).catch(() => undefined))?.isFIFO() ?? false);
}

async function readBytes(path: string): Promise<Uint8Array> {
  if (isStandardInput(path)) {
    // Opening /dev/stdin fails on Windows, and when the parent process has connected a socket to it.
    stdinBytes ??= collectBytes(process.stdin, SUBJECT);
    return stdinBytes;
  }
  const stats = await stat(path);
  checkByteCount(stats.size, SUBJECT);
  if (stats.isFile()) return readFile(path);
  const readStream = (): Promise<Uint8Array> => collectBytes(createReadStream(path), SUBJECT);
  return pipeCache.getStore()?.getOrInsertComputed(`${stats.dev}:${stats.ino}`, readStream) ?? readStream();
}

/**
 * The bytes of a file, of a pipe, or of standard input (`-` or `/dev/stdin`). A file that cannot be read, or is larger
 * than `MAX_FILE_BYTES`, is an input error.
 */
export function readFileBytes(path: string): Promise<Uint8Array> {
  return withErrorContext(path, () =>
    readBytes(path).catch((error: NodeJS.ErrnoException) => {
      throw new InputError(ERROR_MESSAGES[error.code ?? ''] ?? error.message);
    }),
  );
}

/** `readSeries` on a file, with its path in every message. */
export async function readSeriesFile(path: string, options?: ReadSeriesOptions): Promise<Series> {
  const bytes = await readFileBytes(path);
  return withErrorContext(path, () => readSeries(bytes, options));
}
