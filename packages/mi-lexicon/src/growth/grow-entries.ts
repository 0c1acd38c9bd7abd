import type { Entry, Evidence } from '../lexicon/lexicon.ts';
import { type Cooccurrence, FOLD_COUNT, type FoldedCounts, type UnitCounts, type WordCounts } from './cooccurrence.ts';
import { pointwiseMutualInformation, semanticOrientation } from './pmi.ts';

/** The fraction of a word's units that must have a seed of its side. Elsewhere the seeds cannot vouch for it. */
const MIN_COVERAGE = 2 / 3;

export interface GrowthSettings {
  /** The fewest units that a word must occur in. Default 5, or 2 with `labels`. */
  minCount: number;
  /** Added to the observed and the expected count in each PMI. Default 0.5. */
  smoothing: number;
  /** The least magnitude of a term's `z`. Default 3; with `labels`, chosen by cross-validation. */
  minZ: number;
  /** Without `labels`: the least held-out agreement with the seeds. Default 0.9; 0 disables the stability checks. */
  minAgreement: number;
  /** Without `labels`: a word's weight is its SO times this, within ±1. Default 0.25, or 1.5 with `base: false`. */
  scale: number;
}

/** The score test of one proportion: by how many standard errors `successes` of `trials` exceed `expected`. */
function testProportion(successes: number, trials: number, expected: number): number {
  return (successes - trials * expected) / Math.sqrt(trials * expected * (1 - expected)) || 0;
}

function testPreference(word: Omit<UnitCounts, 'count'>, corpus: Omit<UnitCounts, 'count'>): number {
  return testProportion(
    word.positive,
    word.positive + word.negative,
    corpus.positive / (corpus.positive + corpus.negative),
  );
}

/**
 * A word must prefer one side to the other, and also occur with that side more often than independence predicts. The
 * first test alone would select words that merely avoid the other side, and so learn a topic as a sentiment.
 */
function computeZ(word: UnitCounts, corpus: UnitCounts): number {
  const preference = testPreference(word, corpus);
  const side = preference > 0 ? 'positive' : 'negative';
  const attraction = testProportion(word[side], word.count, corpus[side] / corpus.count);
  return Math.sign(preference) * Math.max(0, Math.min(Math.abs(preference), attraction));
}

function excludeFold({ positive, negative, folds = [] }: FoldedCounts, fold: number): Omit<UnitCounts, 'count'> {
  return { positive: positive - folds[2 * fold], negative: negative - folds[2 * fold + 1] };
}

/**
 * The fraction of a word's seeded units whose side is predicted by the other folds. A fold counts as wrong if the
 * word's preference is not significant without it, so a word that depends on a few units fails.
 */
function computeAgreement(word: WordCounts, corpus: FoldedCounts, minZ: number): number {
  // The expected z of a sample with one fold removed.
  const minFoldZ = minZ * Math.sqrt(1 - 1 / FOLD_COUNT);
  let agreeingCount = 0;
  for (let fold = 0; fold < FOLD_COUNT; fold++) {
    const preference = testPreference(excludeFold(word, fold), excludeFold(corpus, fold));
    if (Math.abs(preference) >= minFoldZ) agreeingCount += word.folds?.[2 * fold + Number(preference < 0)] ?? 0;
  }
  return agreeingCount / (word.positive + word.negative) || 0;
}

function computeOrientation(
  word: WordCounts,
  counts: Cooccurrence,
  smoothing: number,
): Pick<Evidence, 'orientation' | 'seeds'> | undefined {
  const links = counts.seeds.flatMap(({ term, sign }, i) => {
    if (counts.seedCounts[i] === 0) return [];
    const together = word.together?.get(i) ?? 0;
    const pair = { together, first: word.count, second: counts.seedCounts[i], total: counts.units.count };
    return { seed: term, sign, together, pmi: pointwiseMutualInformation(pair, { smoothing }) };
  });
  const [positive, negative] = [1, -1].map((side) => links.filter(({ sign }) => sign === side).map(({ pmi }) => pmi));
  if (positive.length === 0 || negative.length === 0 || links.some(({ pmi }) => pmi === -Infinity)) return undefined;
  const seeds = links
    .filter(({ together }) => together > 0)
    .map(({ seed, together, pmi }) => ({ seed, together, pmi }));
  return { orientation: semanticOrientation(positive, negative), seeds };
}

/** The words with a stable association to one side, the most positive first. Seeds that never occur are left out of SO. */
export function growEntries(counts: Cooccurrence, settings: GrowthSettings): Entry[] {
  const { minCount, smoothing, minZ, minAgreement, scale } = settings;
  const grown: (Entry & { evidence: Evidence })[] = [];
  for (const [term, word] of counts.words) {
    const z = computeZ(word, counts.units);
    if (word.count < minCount || Math.abs(z) < minZ) continue;
    const agreement = computeAgreement(word, counts.units, minZ);
    const coverage = (z > 0 ? word.positive : word.negative) / word.count;
    if (minAgreement > 0 && (agreement < minAgreement || coverage < MIN_COVERAGE)) continue;
    const association = computeOrientation(word, counts, smoothing);
    if (!association || association.orientation * z <= 0) continue;
    const { orientation, seeds } = association;
    const weight = Math.max(-1, Math.min(1, scale * orientation));
    grown.push({
      term,
      role: 'sentiment',
      weight,
      source: 'grown',
      evidence: { orientation, z, count: word.count, seeds, agreement },
    });
  }
  return grown.sort((a, b) => b.evidence.orientation - a.evidence.orientation || (a.term < b.term ? -1 : 1));
}
