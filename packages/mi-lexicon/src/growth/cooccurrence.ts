import { createRandom } from '@gold/internal';
import type { Item } from '../lexicon/match-terms.ts';
import type { Subject } from '../lexicon/term-index.ts';
import type { AnalyzedSentence } from '../scoring/analyze-text.ts';
import { refersToSubject } from '../scoring/find-topic.ts';
import type { Seed } from './seeds.ts';

/** Past this many words the rarest are evicted, which bounds memory on any corpus. */
const MAX_VOCABULARY_SIZE = 500_000;
export const FOLD_COUNT = 5;

/** In how many units a word occurs: in all, and with the seeds of one side only. */
export interface UnitCounts {
  count: number;
  positive: number;
  negative: number;
}

export interface FoldedCounts extends UnitCounts {
  /** `positive` and then `negative` for each fold. Most words occur with no seed, and have none. */
  folds: number[] | undefined;
}

export interface WordCounts extends FoldedCounts {
  /** Units shared with each seed, by the seed's index. */
  together: Map<number, number> | undefined;
  lastUnit: number;
}

/** Counts in how many units (sentences or texts) each word occurs with each seed. No other pairs are stored. */
export class Cooccurrence {
  readonly units: FoldedCounts = { count: 0, positive: 0, negative: 0, folds: undefined };
  readonly words: Map<string, WordCounts> = new Map();
  readonly seedCounts: number[];
  private readonly seedIndexes: Map<string, number>;
  private readonly drawFold: () => number;

  constructor(
    readonly seeds: readonly Seed[],
    randomSeed: number,
  ) {
    this.seedCounts = seeds.map(() => 0);
    this.seedIndexes = new Map(seeds.map(({ key }, i) => [key, i]));
    const random = createRandom(randomSeed);
    this.drawFold = () => random.integer(FOLD_COUNT);
  }

  /** A seed counts only where it is affirmed of the subject: not in "dollar rises", "no rally" or "costs rise". */
  private findSeeds(unit: readonly AnalyzedSentence[]): number[] {
    const present: number[] = [];
    for (const { statements } of unit) {
      for (const { item, isOnSubject, isInverted, factor } of statements) {
        const index = isOnSubject && !isInverted && factor > 0 ? this.seedIndexes.get(item.word) : undefined;
        if (index !== undefined && !present.includes(index)) present.push(index);
      }
    }
    return present;
  }

  addUnit(unit: readonly AnalyzedSentence[], subject: Subject): void {
    const present = this.findSeeds(unit);
    const hasPositive = present.some((index) => this.seeds[index].sign > 0);
    const hasNegative = present.some((index) => this.seeds[index].sign < 0);
    const foldIndex = hasPositive === hasNegative ? -1 : 2 * this.drawFold() + Number(hasNegative);
    const increment = (counts: FoldedCounts): void => {
      counts.count++;
      if (foldIndex < 0) return;
      counts[hasPositive ? 'positive' : 'negative']++;
      counts.folds ??= new Array(2 * FOLD_COUNT).fill(0);
      counts.folds[foldIndex]++;
    };
    increment(this.units);
    for (const index of present) this.seedCounts[index]++;
    for (const { clauses } of unit) {
      for (const { items } of clauses) {
        if (isAboutOtherAsset(items, subject)) continue;
        for (const { word, role } of items) {
          const counts = role === 'word' ? this.words.getOrInsertComputed(word, createWordCounts) : undefined;
          if (!counts || counts.lastUnit === this.units.count) continue;
          counts.lastUnit = this.units.count;
          increment(counts);
          for (const index of present) {
            counts.together ??= new Map();
            counts.together.set(index, (counts.together.get(index) ?? 0) + 1);
          }
        }
      }
    }
    if (this.words.size > MAX_VOCABULARY_SIZE) this.evictRarest();
  }

  private evictRarest(): void {
    for (let limit = 1; this.words.size > MAX_VOCABULARY_SIZE / 2; limit *= 2) {
      for (const [word, { count }] of this.words) if (count <= limit) this.words.delete(word);
    }
  }
}

/** In "gold falls as the dollar strengthens", the verb of the second clause is no word for falling. */
function isAboutOtherAsset(items: readonly Item[], subject: Subject): boolean {
  if (subject.assets.size === 0) return false;
  return items.some(({ role }) => role === 'asset') && !items.some((item) => refersToSubject(item, subject));
}

function createWordCounts(): WordCounts {
  return { count: 0, positive: 0, negative: 0, folds: undefined, together: undefined, lastUnit: 0 };
}
