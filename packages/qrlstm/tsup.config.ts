import { createLibraryConfig } from '../../scripts/bundle.ts';

export default createLibraryConfig(['src/index.ts', 'src/loss.ts']);
