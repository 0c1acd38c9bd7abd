import { asOf, startOfDay } from '@gold/series';
import type { NewsSource } from '../study.ts';
import { mergeNews } from './merge-news.ts';

export interface AssignedStory {
  text: string;
  /** Its date and time as written. */
  stamp: number;
  /** The first forecast that may use it; past the last row if there is none yet. */
  row: number;
}

/**
 * Gives each story to the first forecast issued after its publication. Where the target's time of day is not known,
 * `targetStamps` also holds it back until the day after its date.
 */
export function assignNews(
  sources: readonly NewsSource[],
  issuedAt: Float64Array,
  targetStamps?: Float64Array,
): AssignedStory[] {
  const stories = mergeNews(sources);
  const before = asOf(
    issuedAt,
    stories.map(({ known }) => known - 1),
  );
  const days = targetStamps?.map(startOfDay) ?? [];
  return stories
    .map(({ text, article: { stamp } }, i) => {
      let row = before[i] + 1;
      while (days[row] <= stamp) row++;
      return { text, stamp, row };
    })
    .sort((a, b) => a.row - b.row);
}
