import { existsSync } from 'node:fs';
import { setGlobalProxyFromEnv } from 'node:http';
import { resolve } from 'node:path';
import type { StudyFile } from '@gold/forecast';
import { readStudyFile } from '@gold/forecast/node';
import { InputError, isInputError } from '@gold/internal';
import { emptyFile, type FetchOptions, fetchSource, SourceError } from '@gold/series/sources';
import { checkOutputPaths } from '../output/files.ts';
import { formatTable, logNotes, printSections, replaceControlCharacters } from '../output/print.ts';
import { updateFile } from '../output/update-file.ts';

type Entry = Pick<StudyFile['target'], 'file' | 'source' | 'knownAt'>;

interface FetchFlags {
  baseUrl?: string;
  userAgent?: string;
  timeout: number;
}

/** Updates one file, and returns its row of the summary. A failure is reported, and does not stop the other files. */
async function fetchEntry(
  { file, source, knownAt }: Entry,
  isTarget: boolean,
  options: FetchOptions,
): Promise<string[]> {
  if (source === undefined) return [file, 'your own', '', '', '', existsSync(file) ? '' : 'MISSING'];
  console.error(`Fetching ${replaceControlCharacters(source)}`);
  try {
    const result = await updateFile(file, (stored) => fetchSource(source, stored, { ...options, knownAt }));
    logNotes(result.notes.map((note) => `${file}: ${note}`));
    return [file, source, String(result.rows), String(result.added), String(result.revised), result.last ?? ''];
  } catch (error) {
    if (!(error instanceof SourceError || isInputError(error))) throw error;
    console.error(replaceControlCharacters(`error: ${file}: ${source}: ${error.message}`));
    process.exitCode = isInputError(error) ? 2 : process.exitCode || 1;
    // An input with no rows is masked, so the study can run without it.
    if (!isInputError(error) && !isTarget)
      await updateFile(file, async (stored) => ({ text: stored || emptyFile(source) }));
    return [file, source, '', '', '', 'FAILED'];
  }
}

/** Node's `fetch` ignores the proxy variables unless it is told to read them. */
function enableProxy(): void {
  try {
    setGlobalProxyFromEnv();
  } catch {
    // The original message contains the URL, which may contain a password.
    throw new InputError('HTTPS_PROXY and HTTP_PROXY must be URLs, such as http://proxy.example.com:8080');
  }
}

export async function runFetch(path: string, { baseUrl, userAgent, timeout }: FetchFlags): Promise<void> {
  if (baseUrl !== undefined && !(URL.canParse(baseUrl) && /^https?:/i.test(baseUrl)))
    throw new InputError(`--base-url: "${baseUrl}" is not an http or https address`);
  if (!(timeout > 0 && timeout <= 3600)) throw new InputError('--timeout must be above 0 and at most 3600 seconds');
  enableProxy();
  const study = await readStudyFile(path);
  const entries: Entry[] = [study.target, ...Object.values(study.inputs ?? {}), ...(study.news ?? [])];
  const liveEntries = entries.filter(({ source }) => source !== undefined);
  if (liveEntries.length === 0)
    throw new InputError(`${path} names no "source" to fetch from; gold init writes a study that does`);
  const conflict = liveEntries.find((entry) =>
    liveEntries.some(({ file, source }) => resolve(file) === resolve(entry.file) && source !== entry.source),
  );
  if (conflict) throw new InputError(`${path}: ${conflict.file} is given two sources; give each its own file`);
  await checkOutputPaths(
    liveEntries.map(({ file }) => file),
    [path],
  );

  const options = { baseUrl, userAgent, timeoutMs: Math.ceil(1000 * timeout), from: study.from };
  const rows: string[][] = [];
  for (const entry of entries) rows.push(await fetchEntry(entry, entry === study.target, options));
  printSections(
    formatTable({ header: ['File', 'Source', 'Rows', 'New', 'Revised', 'Last'], rows, textColumns: [0, 1, 5] }),
  );
}
