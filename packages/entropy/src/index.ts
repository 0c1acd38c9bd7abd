export { type SampleMatches, sampleEntropy, sampleMatches } from './sample-entropy.js';
export type { TemplateOptions } from './templates.js';
