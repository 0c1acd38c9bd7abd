import { InputError, withErrorContext } from '@gold/internal';
import { findDateDefects, pickNewsOptions, pickSeriesOptions, readNews } from '@gold/series';
import { readFileBytes, readSeriesFile, withPipeCache } from '@gold/series/node';
import type { NewsEntry, ParsedStudy, SourceEntry } from '../schema.ts';
import type { Input, NewsSource, Study } from '../study.ts';
import { checkComponents } from './check-components.ts';
import { loadClassifierFile } from './load-classifier-file.ts';
import { readStudyFile, type TargetOptions } from './study-file.ts';

async function loadSource(
  entry: SourceEntry & Pick<Input, 'role' | 'predictive'>,
  allowEmpty: boolean,
): Promise<Input> {
  const { file, source, shiftDays, knownAt, delayDays, timeZone, role, predictive, verifiedDates } = entry;
  const series = await readSeriesFile(file, { ...pickSeriesOptions(entry), allowEmpty }).catch((error: Error) => {
    if (source && /no such file|no rows/.test(error.message)) error.message += '; run gold fetch first';
    throw error;
  });
  const shifted = shiftDays === undefined && findDateDefects(series, ['shifted dates']).at(0);
  if (shifted) throw new InputError(`${file}: ${shifted.message}`);
  await checkComponents(file, series, entry.sheet);
  return { series, file, knownAt, delayDays, timeZone, role, verifiedDates, ...(predictive && { predictive }) };
}

/** Loads a file of news, as a study's `news` entry describes it. */
export async function loadNews(source: string | NewsEntry): Promise<NewsSource> {
  const entry = typeof source === 'string' ? { file: source } : source;
  const { file, knownAt, delayDays, timeZone } = entry;
  const bytes = await readFileBytes(file);
  return {
    ...(await withErrorContext(file, () => readNews(bytes, pickNewsOptions(entry)))),
    file,
    knownAt,
    delayDays,
    timeZone,
  };
}

/** The command's flags apply to the target only, so the remedy for another entry is its key in the study. */
function withEntryContext<T>(key: string, load: () => Promise<T>): Promise<T> {
  return withErrorContext(key, load).catch((error: Error) => {
    error.message = error.message.replace(/(\w+) \(--[\w-]+\)/g, `"$1" in this entry of the study`);
    throw error;
  });
}

/** Loads all that a study names. */
export async function loadStudyData(file: ParsedStudy): Promise<Study> {
  const {
    $schema: _schema,
    formatVersion: _version,
    description: _description,
    name = file.target.file,
    ...rest
  } = file;
  const target = await loadSource(file.target, false);
  const inputs: [string, Input][] = [];
  for (const [key, entry] of Object.entries(file.inputs ?? {}))
    inputs.push([key, await withEntryContext(`inputs.${key}`, () => loadSource(entry, true))]);
  const news: NewsSource[] = [];
  for (const entry of file.news ?? []) news.push(await withEntryContext('news', () => loadNews(entry)));
  const classifier = file.classifier === undefined ? undefined : await loadClassifierFile(file.classifier);
  return { ...rest, name, target, inputs: Object.fromEntries(inputs), news, classifier };
}

/** Loads a study file with all that it names, or a price file as a study of that price alone. */
export async function loadStudy(path: string, target: TargetOptions = {}): Promise<Study> {
  return withPipeCache(async () => loadStudyData(await readStudyFile(path, target)));
}
