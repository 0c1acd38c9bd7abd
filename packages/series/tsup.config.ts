import { createLibraryConfig } from '../../scripts/bundle.ts';

export default createLibraryConfig([], {
  entry: { index: 'src/index.ts', node: 'src/node.ts', sources: 'src/sources/index.ts' },
});
