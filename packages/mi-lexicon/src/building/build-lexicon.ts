import { checkChoice, checkInteger, checkNumber, DEFAULT_SEED, InputError } from '@gold/internal';
import { convertToDirections } from '../evaluation/parse-labels.ts';
import { Cooccurrence } from '../growth/cooccurrence.ts';
import { type GrowthSettings, growEntries } from '../growth/grow-entries.ts';
import { normalizeSeeds, type Seed, type Seeds } from '../growth/seeds.ts';
import { isLearned } from '../languages/roles.ts';
import { LabelLearner } from '../learning/label-learner.ts';
import { type Entry, freezeLexicon, type Label, type Lexicon } from '../lexicon/lexicon.ts';
import { tokenizers } from '../lexicon/split-text.ts';
import { getTermIndex } from '../lexicon/term-index.ts';
import { type Analysis, analyzeText } from '../scoring/analyze-text.ts';
import { type Corpus, consumeCorpus, type ResultFor } from './corpus.ts';
import { type CorpusOptions, createStartingLexicon } from './starting-lexicon.ts';

const CALLER = 'buildLexicon';
const GROWTH_OPTIONS = ['unit', 'minAgreement', 'scale'] as const;
const OPTIONS = ['labels', 'neutralBand', 'seeds', 'minCount', 'smoothing', 'minZ', 'seed', ...GROWTH_OPTIONS] as const;

export interface BuildOptions extends CorpusOptions, Partial<GrowthSettings> {
  /**
   * For each text, a number whose sign is its direction, such as a rating or the return that followed; or the name of
   * its class. With labels, the built-in base has no subject unless `subject` names one.
   */
  labels?: ArrayLike<number | Label>;
  /** With `labels`: a label of at most this magnitude is neutral. Default 0. */
  neutralBand?: number;
  /** Default: ten common words a side for rising and falling. */
  seeds?: Seeds;
  /** Without `labels`: where words co-occur. Default `'sentence'`, since a whole article has seeds of both sides. */
  unit?: 'sentence' | 'text';
  /** The seed of the random folds. Default 1. */
  seed?: number;
}

/** Receives the analysis of each text, and then returns the lexicon. */
interface Builder {
  addText(analysis: Analysis, index: number): void;
  finish(): Lexicon;
}

function appendEntries(lexicon: Lexicon, added: readonly Entry[], customTokenizer: boolean): Lexicon {
  if (added.length === 0 && customTokenizer === lexicon.customTokenizer) return lexicon;
  return freezeLexicon({ ...lexicon, customTokenizer, entries: [...lexicon.entries, ...added] });
}

/** Entries for the seeds that the lexicon lacks, or has on the other side. */
function createSeedEntries(lexicon: Lexicon, seeds: readonly Seed[]): Entry[] {
  const { terms } = getTermIndex(CALLER, lexicon);
  return seeds
    .filter(({ key, sign }) => !terms.get(key)?.isPolar || Math.sign(terms.get(key)?.weight ?? 0) !== sign)
    .map(({ term, sign }) => ({ term, role: 'move', weight: sign, source: 'seed' }));
}

function readSettings(options: BuildOptions): GrowthSettings & { seed: number } {
  const hasBase = options.base !== false && options.base !== null;
  const { minCount = options.labels ? 2 : 5, smoothing = 0.5, minZ = 3, minAgreement = 0.9 } = options;
  const { scale = hasBase ? 0.25 : 1.5, seed = DEFAULT_SEED } = options;
  checkInteger(CALLER, 'minCount', minCount, 1);
  checkNumber(CALLER, 'smoothing', smoothing, 0);
  checkNumber(CALLER, 'minZ', minZ, 0);
  checkNumber(CALLER, 'minAgreement', minAgreement, 0, 1);
  checkNumber(CALLER, 'scale', scale, 0);
  checkInteger(CALLER, 'seed', seed);
  return { minCount, smoothing, minZ, minAgreement, scale, seed };
}

function createGrowthBuilder(lexicon: Lexicon, seeds: readonly Seed[], options: BuildOptions): Builder {
  const { unit = 'sentence', neutralBand } = options;
  if (neutralBand !== undefined) throw new InputError(`${CALLER}: neutralBand requires labels`);
  checkChoice(CALLER, 'unit', unit, ['sentence', 'text']);
  const settings = readSettings(options);
  const counts = new Cooccurrence(seeds, settings.seed);
  return {
    addText({ sentences, subject }) {
      if (unit === 'text') counts.addUnit(sentences, subject);
      else for (const sentence of sentences) counts.addUnit([sentence], subject);
    },
    finish: () => appendEntries(lexicon, growEntries(counts, settings), lexicon.customTokenizer),
  };
}

function createLabelBuilder(lexicon: Lexicon, labels: Float64Array, options: BuildOptions): Builder {
  const unused = GROWTH_OPTIONS.find((name) => options[name] !== undefined);
  if (unused) throw new InputError(`${CALLER}: ${unused} has no effect with labels; remove it`);
  const { neutralBand = 0, minZ } = options;
  checkNumber(CALLER, 'neutralBand', neutralBand, 0);
  const learner = new LabelLearner({ ...readSettings(options), minZ, neutralBand });
  let textCount = 0;
  return {
    addText(analysis, index) {
      if (index === labels.length) throw new InputError(`${CALLER}: there are more texts than the ${index} labels`);
      learner.addExample(analysis, labels[index]);
      textCount++;
    },
    finish() {
      if (textCount < labels.length)
        throw new InputError(`${CALLER}: there are ${labels.length} labels for ${textCount} texts`);
      const model = learner.fit();
      if (!model) return lexicon;
      const entries = [...lexicon.entries.filter(({ role }) => !isLearned(role)), ...model.entries];
      // The coefficients fit the parse of one domain, so it stays when the subject changes.
      const { domain } = getTermIndex(CALLER, lexicon).subject;
      return freezeLexicon({ ...lexicon, domain, calibration: model.calibration, entries });
    },
  };
}

/**
 * Builds a lexicon from a corpus. Each new entry holds its evidence, and with weak evidence the base is the result.
 *
 * - With `labels`, words, word pairs and the quantities that invert a move are selected by their mutual information
 *   with the labels, and weighted by logistic regression. Memory is linear in the corpus: about 8 bytes a feature.
 * - Without, it grows by SO-PMI (Eq. 14 to 18): a word is added if it reliably co-occurs with the seeds of one side.
 *   Memory is linear in the vocabulary.
 *
 * The corpus is read once, in linear time. An asynchronous corpus gives a promise. The same input gives the same lexicon.
 *
 * @example buildLexicon(headlines, { language: 'en', labels })
 */
export function buildLexicon<Texts extends Corpus>(texts: Texts, options: BuildOptions): ResultFor<Texts, Lexicon> {
  const labels = options?.labels === undefined ? undefined : convertToDirections(CALLER, options.labels);
  const hasDefaultSubject = labels && options.subject === undefined && (!options.base || options.base === true);
  const { lexicon: base, tokenize } = createStartingLexicon(
    CALLER,
    hasDefaultSubject ? { ...options, subject: [] } : options,
    OPTIONS,
  );
  const baseIndex = getTermIndex(CALLER, base);
  const { seeds: seedWords = baseIndex.pack.seeds } = options;
  const seeds = normalizeSeeds(CALLER, seedWords, baseIndex);
  const seeded = appendEntries(base, createSeedEntries(base, seeds), tokenize !== undefined);
  const index = getTermIndex(CALLER, seeded);
  const builder = labels ? createLabelBuilder(seeded, labels, options) : createGrowthBuilder(seeded, seeds, options);
  const visit = (text: string, i: number): void => builder.addText(analyzeText(CALLER, text, index, tokenize), i);
  return consumeCorpus(CALLER, texts, visit, () => {
    const lexicon = builder.finish();
    if (!tokenize) return lexicon;
    const copy = Object.freeze({ ...lexicon });
    tokenizers.set(copy, tokenize);
    return copy;
  });
}
