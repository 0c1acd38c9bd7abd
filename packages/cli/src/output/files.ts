import { stat } from 'node:fs/promises';
import { replaceFiles, resolveOutputPath } from '@gold/forecast/node';
import { decodeText, InputError, withErrorContext } from '@gold/internal';
import { readFileBytes } from '@gold/series/node';
import type { FileKind } from './file-kinds.ts';

/** Equal for all the paths and links that lead to one file, and undefined if there is no such file. */
async function getFileId(path: string): Promise<string | undefined> {
  const stats = await stat(path, { bigint: true }).catch(() => undefined);
  return stats && `${stats.dev}:${stats.ino}`;
}

/** The text of a file, or undefined if it does not exist. */
export async function readIfPresent(path: string): Promise<string | undefined> {
  if ((await getFileId(path)) === undefined) return undefined;
  const bytes = await readFileBytes(path);
  return withErrorContext(path, () => decodeText(bytes));
}

/** Checks that every path can be written, and that none of them is one of the `inputs`. */
export async function checkOutputPaths(paths: string[], inputs: (string | undefined)[]): Promise<void> {
  const inputIds = await Promise.all(inputs.map((input) => input && getFileId(input)));
  for (const path of paths) {
    const id = await getFileId(resolveOutputPath(path));
    if (id && inputIds.includes(id))
      throw new InputError(`${path} is an input of this run; choose another output path`);
  }
}

async function checkFileKind(path: string, { description, matches }: FileKind): Promise<void> {
  const isReplaceable = await readIfPresent(path)
    .then((text) => !text || matches(text))
    .catch(() => false);
  if (!isReplaceable)
    throw new InputError(`${path} exists, and is not ${description}; move it, or choose another output path`);
}

/**
 * Checks, before any long computation, that each output can be written and would replace only a file of its own kind.
 *
 * @returns a function that repeats the check, and writes one content for each output: all of them, or none
 */
export async function prepareOutputs(
  outputs: [path: string, kind: FileKind][],
  inputs: (string | undefined)[],
): Promise<(...contents: string[]) => Promise<void>> {
  const paths = outputs.map(([path]) => path);
  async function checkOutputs(): Promise<void> {
    await checkOutputPaths(paths, inputs);
    for (const [path, kind] of outputs) await checkFileKind(path, kind);
  }
  await checkOutputs();
  return async (...contents) => {
    await checkOutputs();
    replaceFiles(paths.map((path, i) => [path, contents[i]]));
  };
}
