import { createLibraryConfig } from '../../scripts/bundle.ts';

export default createLibraryConfig(['src/index.ts', 'src/node.ts', 'src/queue.ts', 'src/worker.ts'], {
  // Its 97 modules would take a quarter of a forecast's time to load. It stays a dependency for the declarations.
  noExternal: [/^zod/],
  // Pools and workers are `AsyncDisposable`, which a user's `lib` setting may not include.
  dts: { banner: '/// <reference lib="esnext.disposable" />' },
});
