import type { Lexicon } from '@gold/mi-lexicon';
import type { StageContext } from '../../pipeline/stage.ts';
import type { AssignedStory } from '../../study/news/assign-news.ts';
import type { RowRange } from '../../study/row-range.ts';

export interface ScoredStory extends AssignedStory {
  score: number;
}

/** The stories of one job. Chunks start at its multiples, so that folds with the same lexicons share them. */
const CHUNK_STORIES = 2000;

export function countStoriesBefore(stories: AssignedStory[], row: number): number {
  return stories.findLastIndex((story) => story.row < row) + 1;
}

/**
 * The stories that are new in `rows`, with their scores.
 *
 * @param lexicons default: the built-in ones
 */
export async function scoreStories(
  rows: RowRange,
  lexicons: Lexicon[] | undefined,
  { source: { news }, study, memoize, runJob }: Pick<StageContext, 'source' | 'study' | 'memoize' | 'runJob'>,
): Promise<ScoredStory[]> {
  const { subject, classifier } = study;
  const [first, end] = [rows.start, rows.end].map((row) => countStoriesBefore(news, row));
  const offset = first - (first % CHUNK_STORIES);
  const chunks = Array.from({ length: end > first ? Math.ceil((end - offset) / CHUNK_STORIES) : 0 }, (_, index) => {
    const start = offset + index * CHUNK_STORIES;
    return memoize(['sentiment', news, lexicons, start], () => {
      const texts = news.slice(start, start + CHUNK_STORIES).map(({ text }) => text);
      return runJob({ kind: 'sentiment', texts, subject, classifier, lexicons });
    });
  });
  const scores = (await Promise.all(chunks)).flatMap(({ values = [] }) => [...values]);
  return news.slice(first, end).map((story, i) => ({ ...story, score: scores[first - offset + i] }));
}
