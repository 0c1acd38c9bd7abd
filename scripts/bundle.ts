import type { Options } from 'tsup';
import { createNotices } from './notices.ts';

/** The tsup settings of a library: an ES module and its types, with `@gold/internal` bundled in. */
export function createLibraryConfig(entry: string[] = ['src/index.ts'], overrides: Options = {}): Options {
  const { plugin, write } = createNotices();
  return {
    entry,
    format: 'esm',
    target: 'esnext',
    removeNodeProtocol: false,
    dts: true,
    clean: true,
    treeshake: true,
    // Left to itself, a lazy import becomes a chunk even in a package that never reaches it.
    external: ['jschardet'],
    esbuildPlugins: [plugin],
    esbuildOptions(options) {
      options.legalComments = 'none';
    },
    onSuccess: write,
    ...overrides,
  };
}
