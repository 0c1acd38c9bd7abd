import { join } from 'node:path';
import { type Input, type StudyFile, simulateMarket } from '@gold/forecast';
import { formatRow, formatTime, toCsv } from '@gold/series';
import type { FileKind } from '../output/file-kinds.ts';
import { checkOutputPaths, prepareOutputs, readIfPresent } from '../output/files.ts';
import { prepareBacktestOutputs, runBacktest } from './backtest.ts';

const STUDY_FILE = 'study.json';
const NEWS_FILE = 'simulated/news.csv';

/** The contents of a simulated market's study and data files, by their relative paths. */
function createDemoFiles(seed: number): Map<string, string> {
  const { target, inputs = {}, news = [], name, simulated, issuedAt } = simulateMarket({ seed });
  const dataFiles = new Map<string, string>();
  function addSeries(column: string, { series, ...timing }: Input): StudyFile['target'] {
    const file = `simulated/${column}.csv`;
    const rows = Array.from(series.values, (value, row) => [formatRow(series, row), value]);
    dataFiles.set(file, toCsv(['date', column], rows));
    return { file, ...timing };
  }
  const headlines = news.flatMap(({ articles }) =>
    articles.map(({ stamp, offset, title }) => [formatTime(stamp, offset), title]),
  );
  dataFiles.set(NEWS_FILE, toCsv(['published', 'title'], headlines));
  const study: StudyFile = {
    formatVersion: 1,
    name,
    simulated,
    issuedAt,
    horizons: [1, 5],
    target: addSeries('fix', target),
    inputs: Object.fromEntries(Object.entries(inputs).map(([key, input]) => [key, addSeries(key, input)])),
    news: [{ file: NEWS_FILE }],
  };
  return new Map([[STUDY_FILE, `${JSON.stringify(study, null, 2)}\n`], ...dataFiles]);
}

/** The seed in the name of an existing demo study. */
async function readDemoSeed(studyPath: string): Promise<number | undefined> {
  const seed = /\(seed (\d+)\)/.exec((await readIfPresent(studyPath)) ?? '')?.[1];
  return seed === undefined ? undefined : Number(seed);
}

/** Writes a simulated market as a study with its files, as an example for users' own, and backtests that. */
export async function runDemo({ out, seed, threads }: { out: string; seed: number; threads?: number }): Promise<void> {
  const files = createDemoFiles(seed);
  const studyPath = join(out, STUDY_FILE);
  await checkOutputPaths([studyPath], []);
  // Users edit these files, so one is replaced only if it is exactly what the earlier demo wrote.
  const earlierFiles = createDemoFiles((await readDemoSeed(studyPath)) ?? seed);
  const outputs = [...earlierFiles].map(([name, content]): [string, FileKind] => [
    join(out, name),
    { description: 'an unedited file of an earlier demo', matches: (text) => text === content },
  ]);
  const writeOutputs = await prepareOutputs(outputs, []);
  await prepareBacktestOutputs(out, []);
  await writeOutputs(...files.values());
  await runBacktest(studyPath, { out, threads });
}
