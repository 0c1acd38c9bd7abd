import type { Label, LabelMap, Language } from '@gold/mi-lexicon';
import type { BackendChoice, NetworkOptions } from '@gold/tfjs-runtime';

export const LIMITS = { length: 1024, dimension: 1024, words: 200_000, networks: 32 } as const;

/** Where a classifier runs, which is no part of what it computes. */
export interface RuntimeOptions extends NetworkOptions {
  /** Default `simd`, on which a seed gives the same weights everywhere. `auto` takes a GPU if that proves faster. */
  backend?: BackendChoice;
}

/** All that a classifier is, besides its weights. */
export interface ClassifierConfig {
  language: Language;
  /** The classes that occurred in training. */
  classes: Label[];
  /** What the training labels meant, beyond their usual names. */
  labelMap: LabelMap;
  /** Whether the tokeniser decodes HTML entities and apostrophe variants. Absent from the first release's files. */
  decode?: boolean;
  vocabulary: string[];
  /** The words read of each text. */
  length: number;
  /** The size of a word's vector. */
  dimension: number;
}
