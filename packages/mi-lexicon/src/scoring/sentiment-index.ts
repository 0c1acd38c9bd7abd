import { checkFinite, checkNoOptions, checkNumber } from '@gold/internal';
import type { Label } from '../lexicon/lexicon.ts';

const THRESHOLD = 0.5;

/** Positive above 0.5 and negative below −0.5; the thresholds themselves are neutral. */
export function labelOf(score: number): Label {
  checkNoOptions('labelOf', arguments[1]);
  checkNumber('labelOf', 'score', score);
  if (score > THRESHOLD) return 'positive';
  return score < -THRESHOLD ? 'negative' : 'neutral';
}

/**
 * The index BI of one day's article scores (Eq. 19): ln((positive + 0.5) / (negative + 0.5)), where an article is
 * positive above 0.5 and negative below −0.5. No articles give 0, as neutral ones do: keep the count to tell them apart.
 *
 * @example sentimentIndex([1, 0.8, 0.2, -1]) // ln(2.5 / 1.5)
 */
export function sentimentIndex(scores: ArrayLike<number>): number {
  checkNoOptions('sentimentIndex', arguments[1]);
  checkFinite('sentimentIndex', 'scores', scores, 0);
  let positive = 0;
  let negative = 0;
  for (let i = 0; i < scores.length; i++) {
    const label = labelOf(scores[i]);
    if (label === 'positive') positive++;
    else if (label === 'negative') negative++;
  }
  return Math.log((positive + 0.5) / (negative + 0.5));
}
