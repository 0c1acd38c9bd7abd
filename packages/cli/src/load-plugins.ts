import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { registerDecomposer, registerFeature, registerLearner } from '@gold/forecast';
import { InputError } from '@gold/internal';

/**
 * Imports each module, and calls its default export with the functions that register. A module that imported them itself
 * could get another copy of the package than the command's.
 */
export async function loadPlugins(paths: string[] = []): Promise<void> {
  for (const path of paths) {
    if (!existsSync(path)) throw new InputError(`--plugin: ${path}: there is no such file`);
    const { default: register } = await import(pathToFileURL(path).href);
    if (typeof register !== 'function')
      throw new InputError(
        `--plugin: the default export of ${path} must be a function of { registerFeature, registerDecomposer, registerLearner }`,
      );
    await register({ registerFeature, registerDecomposer, registerLearner });
  }
}
