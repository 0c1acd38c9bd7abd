import { createLibraryConfig } from '../../scripts/bundle.ts';

export default createLibraryConfig([], {
  entry: { index: 'src/index.ts', node: 'src/node/index.ts', queue: 'src/queue/index.ts' },
  // Pools and workers are `AsyncDisposable`, which a user's `lib` setting may not include.
  dts: { banner: '/// <reference lib="esnext.disposable" />' },
});
