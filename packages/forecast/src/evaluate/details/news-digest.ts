import type { NewsState } from '../../features/news/news.ts';
import { scoreStories } from '../../features/news/score-stories.ts';
import type { RowRange } from '../../study/row-range.ts';
import type { Run } from '../run.ts';
import type { TaskResult } from '../run-fold.ts';

const EXTREME_DAY_COUNT = 4;
const HEADLINES_PER_DAY = 3;
const HEADLINE_LENGTH = 200;
/** The words are counted in this many of the latest headlines. */
const MAX_COUNTED = 3000;
const MAX_WORDS = 60;

interface Headline {
  text: string;
  score: number;
}

/** The news of a test period, as its forecasts read it. */
export interface NewsDigest {
  /** For each forecast: when it was issued, and the number and the index BI of the articles new to it. */
  issued: string[];
  articles: number[];
  bi: number[];
  /** The forecasts with the highest BI and the lowest, each with the headlines that scored furthest in that direction. */
  extremes: { issued: string; bi: number; articles: number; headlines: Headline[] }[];
  /** The built-in lexicon's commonest polar words in the headlines, with the mean score that they brought. */
  words: { word: string; count: number; score: number }[];
}

function extractHeadline(text: string): string {
  const [title] = text.split('\n', 1);
  return title.length > HEADLINE_LENGTH ? `${[...title.slice(0, HEADLINE_LENGTH)].slice(0, -1).join('')}…` : title;
}

async function countWords(texts: string[], subject: string | undefined): Promise<NewsDigest['words']> {
  const { baseLexicon, detectLanguage, scoreText } = await import('@gold/mi-lexicon');
  const totals = new Map<string, { count: number; sum: number }>();
  for (const language of new Set(texts.map((text) => detectLanguage(text)))) {
    const lexicon = baseLexicon(language, { subject });
    const group = texts.filter((text) => detectLanguage(text) === language);
    for (const { text, score } of group.flatMap((each) =>
      scoreText(each, lexicon).clauses.flatMap(({ terms }) => terms),
    )) {
      const word = text.toLowerCase();
      const { count = 0, sum = 0 } = totals.get(word) ?? {};
      if (score !== 0 && !/\d/.test(word)) totals.set(word, { count: count + 1, sum: sum + score });
    }
  }
  return [...totals]
    .map(([word, { count, sum }]) => ({ word, count, score: sum / count }))
    .sort((a, b) => b.count - a.count)
    .slice(0, MAX_WORDS);
}

/** @param results one model's at one horizon. A fold that left the news out shows the built-in lexicon's scores. */
export async function digestNews(run: Run, results: TaskResult[], { start, end }: RowRange): Promise<NewsDigest> {
  const { sentimentIndex } = await import('@gold/mi-lexicon');
  const { subject, lexicons } = run.study;
  const days = Array.from({ length: end - start }, (): Headline[] => []);
  for (const { fold, fitted } of results) {
    const state = fitted.find(({ stage }) => stage.name === 'news')?.state as NewsState | undefined;
    for (const { text, row, score } of await scoreStories(fold.testRange, state?.lexicons ?? lexicons, run))
      days[row - start].push({ text: extractHeadline(text), score });
  }
  const issued = run.source.issued.slice(start, end);
  const bi = days.map((day) => sentimentIndex(day.map(({ score }) => score)));
  const findExtremes = (sign: number): NewsDigest['extremes'] =>
    [...bi.keys()]
      .filter((day) => sign * bi[day] > 0)
      .sort((a, b) => sign * (bi[b] - bi[a]) || b - a)
      .slice(0, EXTREME_DAY_COUNT)
      .map((day) => ({
        issued: issued[day],
        bi: bi[day],
        articles: days[day].length,
        headlines: days[day].toSorted((a, b) => sign * (b.score - a.score)).slice(0, HEADLINES_PER_DAY),
      }));
  const counted = days.flat().slice(-MAX_COUNTED);
  return {
    issued,
    articles: days.map(({ length }) => length),
    bi,
    extremes: [...findExtremes(1), ...findExtremes(-1)],
    words: await countWords(
      counted.map(({ text }) => text),
      subject,
    ),
  };
}
