import { formatDate } from '@gold/series';
import type { Story } from '../../study/news/merge-news.ts';

export interface SentimentDay {
  /** The date as the articles give it. */
  date: string;
  articles: number;
  positive: number;
  negative: number;
  /** ln((positive + 0.5) / (negative + 0.5)). */
  bi: number;
}

/** The index BI of each date that has news, given a score for each story. */
export async function dailySentiment(stories: readonly Story[], scores: ArrayLike<number>): Promise<SentimentDay[]> {
  const { labelOf, sentimentIndex } = await import('@gold/mi-lexicon');
  const days = new Map<string, number[]>();
  stories.forEach(({ article }, i) => {
    const date = formatDate(article.stamp);
    if (!days.has(date)) days.set(date, []);
    days.get(date)?.push(scores[i]);
  });
  return [...days.keys()].sort().map((date) => {
    const day = days.get(date) ?? [];
    const count = (label: string): number => day.filter((score) => labelOf(score) === label).length;
    return {
      date,
      articles: day.length,
      positive: count('positive'),
      negative: count('negative'),
      bi: sentimentIndex(day),
    };
  });
}
