import { createLibraryConfig } from '../../scripts/bundle.ts';

export default createLibraryConfig();
