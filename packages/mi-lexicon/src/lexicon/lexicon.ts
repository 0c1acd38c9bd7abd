import type { Language } from '../languages/language.ts';
import type { Domain, Role } from '../languages/roles.ts';

export const SOURCES = ['base', 'user', 'list', 'seed', 'grown', 'learned'] as const;
export const LABELS = ['negative', 'neutral', 'positive'] as const;

export type Label = (typeof LABELS)[number];

/** The statistics for which a term was selected. Counts are of texts, or of sentences for a word grown by sentence. */
export interface Evidence {
  /** The semantic orientation SO (Eq. 18) in bits: the PMI with the positive seeds or label, less the negative. */
  readonly orientation: number;
  /** The strength of the association in standard errors, with the sign of `orientation`. */
  readonly z: number;
  /** How often the term occurred. */
  readonly count: number;
  /** Each seed that it occurred with, how often, and their PMI (Eq. 15). Empty for a term learned from labels. */
  readonly seeds: readonly { readonly seed: string; readonly together: number; readonly pmi: number }[];
  /** For a grown word: the fraction of held-out units with seeds of one side in which that side was the word's. */
  readonly agreement?: number;
  /** For a learned term: the mutual information of its presence with the labels, in bits. */
  readonly mutualInformation?: number;
  /** For a learned term: its texts by label. For a `factor`, positive means that the label had the sign of the move. */
  readonly labels?: Readonly<Record<Label, number>>;
}

/** A word or phrase, and what it means. */
export interface Term {
  readonly term: string;
  readonly role: Role;
  readonly weight: number;
  /** For an `asset`: the name that its synonyms share. For a `quantity`: the asset that it implies. */
  readonly asset?: string;
  /** The only domain in which the term applies. For an `asset`: the domain in which it is scored as a subject. */
  readonly domain?: Domain;
  /** For a `cue` or a `factor`: what it adds to the threshold at which neutral ends. Default 0. */
  readonly neutrality?: number;
  /** Where it came from; `user` by default. A term from a `list` is added only where the lexicon has a gap. */
  readonly source?: (typeof SOURCES)[number];
}

export interface Entry extends Term {
  readonly source: NonNullable<Term['source']>;
  readonly evidence?: Evidence;
}

/** What a feature adds to a text's direction, and to the threshold at which neutral ends. */
export interface Coefficients {
  readonly weight: number;
  readonly neutrality: number;
}

/** The part of a lexicon learned from labels that belongs to no term. */
export interface Calibration {
  /** The direction and the threshold of a text with no known term. */
  readonly intercept: Coefficients;
  /** The coefficients of the rules' outputs, by name: `report`, `background`, `question` and each polar role. */
  readonly rules: Readonly<Record<string, Coefficients>>;
}

/** Plain data, fit for `structuredClone`. It is indexed on first use, so derive a new one rather than change it. */
export interface Lexicon {
  /** The version of the scoring rules. Without it they are those of version 1, which have no domains or relevance. */
  readonly version?: 2;
  readonly language: Language;
  /** Names of the asset whose direction is scored. If there is none, every polar word counts. */
  readonly subject: readonly string[];
  /** Default: that of the subject's asset, or `company` for any other subject and for none. */
  readonly domain?: Domain;
  /** Whether it was built with the user's own `tokenize`, which scoring then needs too. */
  readonly customTokenizer: boolean;
  /** Present if it was learned from labels. */
  readonly calibration?: Calibration;
  /** Of two entries for one term, the later holds. A `cue` or a `factor` replaces only an entry of its own role. */
  readonly entries: readonly Entry[];
}

/** Freezes a lexicon, so that an edit throws instead of leaving its index stale. */
export function freezeLexicon(lexicon: Lexicon): Lexicon {
  if (!Object.isFrozen(lexicon.entries)) for (const entry of lexicon.entries) Object.freeze(entry);
  for (const part of [lexicon.subject, lexicon.entries, lexicon.calibration]) Object.freeze(part);
  return Object.freeze(lexicon);
}
