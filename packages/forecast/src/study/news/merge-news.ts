import { type Article, DAY, pickScheduleOptions, publicationTimes, startOfDay } from '@gold/series';
import { createDiagnostic } from '../../diagnostics/create-diagnostic.ts';
import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { NewsSource } from '../study.ts';

/** Two sources can date one story differently, across midnight or time zones. */
const SYNDICATION_WINDOW = DAY / 2;
/** In version 1, the time within which a repeated headline was the same story. */
const VERSION_1_WINDOW = 3 * DAY;
/** A sign or an arrow before a number. A hyphen after a Latin letter or a digit is none. */
const SIGN = /[+＋↑▲](?=\s?[$€£¥]?\d)|([↓▼](?=\s?\d)|(?<![\p{Script=Latin}\d-])[-−－](?=[$€£¥]?\d))/gu;

export interface Story {
  article: Article;
  /** The instant at which it became known. */
  known: number;
  /** The title, a blank line and the body. */
  text: string;
}

export function articleText({ title, body }: Article): string {
  return title && body ? `${title}\n\n${body}` : title || body;
}

function stripPunctuation(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
}

/** Equal for texts that differ only in case, spacing and punctuation other than signs. */
function createFingerprint(text: string): string {
  return stripPunctuation(text.replace(SIGN, (_, minus) => (minus ? 'minus' : 'plus')));
}

function isSameDay(earlier: Story, later: Story): boolean {
  if (startOfDay(earlier.article.stamp) === startOfDay(later.article.stamp)) return true;
  return earlier.article.timed && later.article.timed && later.known - earlier.known < SYNDICATION_WINDOW;
}

/** A headline's copy is among its last few occurrences: a story with only a date becomes known up to a day late. */
const MAX_RECENT_COUNT = 4;

/**
 * The articles of several sources in the order in which they became known, keeping only the first of each repeat:
 * the same title and body at any time, or on the same day the same title where either has no body.
 */
export function mergeNews(sources: readonly NewsSource[]): Story[] {
  const stories = sources.flatMap((source) => {
    const times = publicationTimes(source.articles, pickScheduleOptions(source));
    return source.articles.map((article, i) => ({ article, known: times[i], text: articleText(article) }));
  });
  // Ties are broken by the text, so that the order of rows and files does not matter.
  stories.sort((a, b) => a.known - b.known || Number(a.text > b.text) - Number(a.text < b.text));
  const isVersion1 = sources.some(({ mergeVersion }) => mergeVersion === 1);
  const getKey = isVersion1 ? stripPunctuation : createFingerprint;
  const articleKeys = new Set<string>();
  const recentStories = new Map<string, Story[]>();
  return stories.filter((story) => {
    const { title, body } = story.article;
    const headlineKey = getKey(title || body);
    const articleKey = title && body ? getKey(story.text) : undefined;
    const recent = recentStories.get(headlineKey) ?? [];
    const isRepeatOf = (earlier: Story): boolean =>
      !(articleKey && earlier.article.body) &&
      (isVersion1 ? story.known - earlier.known < VERSION_1_WINDOW : isSameDay(earlier, story));
    if (recent.some(isRepeatOf) || (articleKey && articleKeys.has(articleKey))) return false;
    if (articleKey) articleKeys.add(articleKey);
    recentStories.set(headlineKey, isVersion1 ? [story] : [...recent, story].slice(-MAX_RECENT_COUNT));
    return true;
  });
}

/** What was left out in reading the sources, and in merging them into `storyCount` stories. */
export function diagnoseNewsSources(sources: readonly NewsSource[], storyCount: number): Diagnostic[] {
  const diagnostics = sources.flatMap(({ file: source = 'news', notes = [] }) =>
    notes.map((text) => createDiagnostic('source', { source, text })),
  );
  const count = sources.reduce((sum, { articles }) => sum + articles.length, 0) - storyCount;
  return count > 0 ? [...diagnostics, createDiagnostic('repeated-articles', { count })] : diagnostics;
}
