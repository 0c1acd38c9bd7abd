export type { ClassScores, Evaluation, LabelMap, RawLabel } from '@gold/mi-lexicon';
export type { NewsClassifier, SavedClassifier } from './classifier.ts';
export type { ClassifierConfig, RuntimeOptions } from './config.ts';
export type { Embeddings } from './embeddings.ts';
export { lexiconEmbeddings } from './lexicon-embeddings.ts';
export { loadClassifier } from './load-classifier.ts';
export { type LoadEmbeddingsOptions, loadEmbeddings } from './load-embeddings.ts';
export type { Prediction } from './prediction.ts';
export { type TrainOptions, trainClassifier } from './train.ts';
