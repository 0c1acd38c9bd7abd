export { type BuildOptions, buildLexicon } from './building/build-lexicon.ts';
export type { Corpus } from './building/corpus.ts';
export { type SuggestOptions, suggestSeeds } from './building/suggest-seeds.ts';
export { type ClassScores, compareLabels, type Evaluation } from './evaluation/compare-labels.ts';
export {
  type ErrorOptions,
  evaluateLexicon,
  evaluateScores,
  type Misclassification,
  type ScoreEvaluation,
} from './evaluation/evaluate-lexicon.ts';
export { type LabelMap, type ParseLabelsOptions, parseLabels, type RawLabel } from './evaluation/parse-labels.ts';
export { type PairCounts, pointwiseMutualInformation, semanticOrientation } from './growth/pmi.ts';
export type { Seeds } from './growth/seeds.ts';
export { detectLanguage } from './languages/detect-language.ts';
export { LANGUAGES, type Language } from './languages/language.ts';
export { loadLanguage } from './languages/registry.ts';
export { DOMAINS, type Domain, type Role } from './languages/roles.ts';
export { type TokenizeOptions, tokenize } from './languages/tokenize.ts';
export { baseLexicon } from './lexicon/base-lexicon.ts';
export { type ExtendOptions, extendLexicon } from './lexicon/extend-lexicon.ts';
export { parseLexicon, serializeLexicon } from './lexicon/json.ts';
export {
  type Calibration,
  type Coefficients,
  type Entry,
  type Evidence,
  LABELS,
  type Label,
  type Lexicon,
  type Term,
} from './lexicon/lexicon.ts';
export type { Tokenizer } from './lexicon/split-text.ts';
export { type ExplainOptions, explainScore } from './scoring/explain-score.ts';
export { type Entity, type EntityOptions, type EntityScore, scoreEntities } from './scoring/score-entities.ts';
export { type ScoreOptions, scoreText } from './scoring/score-text.ts';
export { labelOf, sentimentIndex } from './scoring/sentiment-index.ts';
export type { ClauseScore, TermScore, TextScore } from './scoring/text-score.ts';
export { loadWordList, type WordListOptions } from './word-lists/load-word-list.ts';
export { LIST_KINDS, type ListKind, type WordList } from './word-lists/word-list.ts';
