import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { createLibraryConfig } from '../../scripts/bundle.ts';
import type { Plugin } from '../../scripts/notices.ts';

const browserPlatform: Plugin = {
  name: 'browser-platform',
  setup(build) {
    const path = fileURLToPath(new URL('src/languages/browser-platform.ts', import.meta.url));
    build.onResolve({ filter: /\/platform\.ts$/ }, () => ({ path }));
  },
};

/** The lemmatiser's word table is 77,000 assignments, on which an application's minifier spends most of a minute. */
const tablesAsJson: Plugin = {
  name: 'tables-as-json',
  setup(build) {
    build.onLoad({ filter: /wink-lexicon[\\/]src[\\/]/ }, ({ path }) => {
      const json = JSON.stringify(createRequire(import.meta.url)(path));
      return { contents: `module.exports = Object.setPrototypeOf(JSON.parse(${JSON.stringify(json)}), null);` };
    });
  },
};

// Each language is a file of its own, so that it is read only when it is used.
const node = createLibraryConfig([], {
  entry: { index: 'src/index.ts', english: 'src/languages/english/pack.ts', chinese: 'src/languages/chinese/node.ts' },
  dts: { entry: 'src/index.ts' },
  clean: ['!browser/**'],
});

const browser = createLibraryConfig(['src/browser.ts'], {
  outDir: 'dist/browser',
  platform: 'browser',
  dts: false,
  noExternal: ['wink-lemmatizer'],
});
browser.esbuildPlugins?.push(browserPlatform, tablesAsJson);

export default [node, browser];
