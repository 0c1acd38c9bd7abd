import { library } from '../../scripts/bundle.js';

// jschardet is unused here, but unless it is external the bundler emits it as a chunk of its own.
export default library(undefined, { external: ['jschardet'] });
