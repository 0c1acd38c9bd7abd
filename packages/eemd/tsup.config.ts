import { createLibraryConfig } from '../../scripts/bundle.ts';

export default createLibraryConfig([], {
  entry: { index: 'src/index.ts', node: 'src/node/index.ts', worker: 'src/node/worker.ts' },
  dts: { entry: { index: 'src/index.ts', node: 'src/node/index.ts' } },
});
