import { setTimeout as sleep } from 'node:timers/promises';
import { replaceFiles, resolveOutputPath } from '@gold/forecast/node';
import { InputError } from '@gold/internal';
import { lock } from 'proper-lockfile';
import { readIfPresent } from './files.ts';
import { replaceControlCharacters } from './print.ts';

const RETRY_INTERVAL_MS = 50;
/** The retry at which a run says that it is waiting. */
const REPORTED_RETRY = 40;

/** Waits for as long as another process renews the lock. The lock of a killed process expires after ten seconds. */
async function acquireLock(path: string): Promise<AsyncDisposable> {
  const targetPath = resolveOutputPath(path);
  for (let retry = 0; ; retry++) {
    try {
      // `updateFile` detects the effect of a compromised lock, which is a changed file.
      const release = await lock(targetPath, { realpath: false, onCompromised: () => undefined });
      return { [Symbol.asyncDispose]: () => release().catch(() => undefined) };
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code !== 'ELOCKED') throw new InputError(`cannot lock ${path}: ${message}`);
    }
    if (retry === REPORTED_RETRY)
      console.error(replaceControlCharacters(`Waiting for another run to finish with ${path}`));
    await sleep(RETRY_INTERVAL_MS);
  }
}

/**
 * Reads, updates and replaces a file under a lock, so that concurrent runs lose none of each other's rows.
 *
 * @param update receives the stored text, which is empty if the file does not exist
 */
export async function updateFile<Result extends { text: string }>(
  path: string,
  update: (stored: string) => Promise<Result>,
): Promise<Result> {
  await using _lock = await acquireLock(path);
  const stored = await readIfPresent(path);
  const result = await update(stored ?? '');
  if (result.text === stored) return result;
  if ((await readIfPresent(path)) !== stored)
    throw new InputError(`another program changed ${path} during this run, so it was not updated; run again`);
  replaceFiles([[path, result.text]]);
  return result;
}
