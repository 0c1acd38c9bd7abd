import { articleText, diagnoseNewsSources, mergeNews, type NewsSource, type Story } from '@gold/forecast';
import { InputError, withErrorContext } from '@gold/internal';
import { pickNewsOptions, readNews } from '@gold/series';
import { readFileBytes } from '@gold/series/node';
import type { NewsFlags } from '../options.ts';

export interface OpenedNews {
  stories: Story[];
  /** If false, the stories are in the order of their files, and repeats are kept. */
  isDated: boolean;
  /** What was left out. */
  notes: string[];
}

/** The stories of some news files. Dated ones are in the order of publication, without their repeats. */
export async function openNews(files: string[], flags: NewsFlags): Promise<OpenedNews> {
  const sources: NewsSource[] = [];
  for (const file of files) {
    const bytes = await readFileBytes(file);
    const news = await withErrorContext(file, () =>
      readNews(bytes, { ...pickNewsOptions(flags), requireDates: false }),
    );
    sources.push({ ...news, file });
  }
  const undated = sources.find(({ articles }) => articles.some(({ stamp }) => Number.isNaN(stamp)));
  const stories = undated
    ? sources.flatMap(({ articles }) =>
        articles.map((article) => ({ article, known: Number.NaN, text: articleText(article) })),
      )
    : mergeNews(sources);
  if (stories.length === 0) throw new InputError(`${files.join(', ')}: there are no articles`);
  const notes = diagnoseNewsSources(sources, stories.length).map(({ message }) => message);
  if (undated) notes.push(`${undated.file}: no column of dates was found, so the texts are read as undated.`);
  return { stories, isDated: !undated, notes };
}

/** The `subject` option of a lexicon for `--subject`. */
export function parseSubject(subject: string | undefined): string | [] | undefined {
  return subject === 'none' ? [] : subject;
}
