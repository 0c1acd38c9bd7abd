import { createLibraryConfig } from '../../scripts/bundle.ts';

export default createLibraryConfig(['src/gold.ts'], { dts: false });
