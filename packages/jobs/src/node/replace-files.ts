import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { checkOptions, InputError } from '@gold/internal';

const ERROR_DESCRIPTIONS: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is exceeded',
  EFBIG: 'the file would exceed the size limit (ulimit -f)',
  EACCES: 'permission is denied',
  EROFS: 'the file system is read-only',
  EEXIST: 'a component of its directory path is a file',
  ENOTDIR: 'a component of its directory path is a file',
};

/** Runs `operation`, and converts a system error to an input error that names `path` and has the original as `cause`. */
function withWriteErrors<Result>(path: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    throw new InputError(`cannot write to ${path}: ${ERROR_DESCRIPTIONS[code] ?? message}`, { cause });
  }
}

/** Follows symbolic links, including one whose target does not exist yet, and creates the target's directory. */
function resolveLinks(path: string): string {
  fs.mkdirSync(dirname(path), { recursive: true });
  const directory = fs.realpathSync.native(dirname(path));
  const absolutePath = join(directory, basename(path));
  const isLink = fs.lstatSync(absolutePath, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? resolveLinks(resolve(directory, fs.readlinkSync(absolutePath))) : absolutePath;
}

/**
 * Checks that `replaceFiles` can write to `path`, and creates its directory.
 *
 * @returns the absolute path without symbolic links
 * @throws InputError if `path` is a directory, device, pipe or socket, or is not writable
 */
export function resolveOutputPath(path: string): string {
  if (path === '') throw new InputError('the output path is empty');
  return withWriteErrors(path, () => {
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory() || /[\\/]$/.test(path)) throw new Error('it is a directory; name a file');
    if (stats && !stats.isFile()) throw new Error('it is a device, pipe or socket; name a regular file');
    const targetPath = resolveLinks(path);
    fs.accessSync(dirname(targetPath), fs.constants.W_OK);
    if (stats) fs.accessSync(targetPath, fs.constants.W_OK);
    return targetPath;
  });
}

function writeTemporaryFile(temporaryPath: string, targetPath: string, content: string, flush: boolean): void {
  const previous = fs.statSync(targetPath, { throwIfNoEntry: false });
  // A single `write` may store only part of the content without an error. `writeFileSync` repeats it, and throws.
  fs.writeFileSync(temporaryPath, Buffer.from(content), { flag: 'wx', mode: previous?.mode, flush });
  if (!previous) return;
  // Only root may change a file's owner.
  if (process.getuid?.() === 0) fs.chownSync(temporaryPath, previous.uid, previous.gid);
  fs.chmodSync(temporaryPath, previous.mode);
}

/**
 * Writes every file completely, or changes none. All the contents go to temporary files first, which are then renamed
 * over their targets. A symbolic link is followed, and an existing file keeps its permissions.
 *
 * @param options `flush`, true by default, is whether the contents reach the disk before the renaming
 * @example replaceFiles([['model.json', JSON.stringify(model)], ['scores.csv', scores]])
 */
export function replaceFiles(
  files: Iterable<readonly [path: string, content: string]>,
  options: { flush?: boolean } = {},
): void {
  checkOptions('replaceFiles', options, ['flush']);
  const writes = Array.from(files, ([path, content]) => {
    const targetPath = resolveOutputPath(path);
    return { path, content, targetPath, temporaryPath: join(dirname(targetPath), `.gold-${randomUUID()}.tmp`) };
  });
  try {
    for (const { path, content, targetPath, temporaryPath } of writes)
      withWriteErrors(path, () => writeTemporaryFile(temporaryPath, targetPath, content, options.flush ?? true));
    for (const { path, targetPath, temporaryPath } of writes)
      withWriteErrors(path, () => fs.renameSync(temporaryPath, targetPath));
  } finally {
    for (const { temporaryPath } of writes) fs.rmSync(temporaryPath, { force: true });
  }
}
