import { open } from 'node:fs/promises';
import { articleText, type DatedClassifier } from '@gold/forecast';
import { InputError, withErrorContext } from '@gold/internal';
import { type Embeddings, loadEmbeddings, trainClassifier } from '@gold/news-classifier';
import { type Article, formatDate, parseDate, pickNewsOptions, readLabelledNews } from '@gold/series';
import { readFileBytes } from '@gold/series/node';
import type { NewsFlags } from '../options.ts';
import { logNotes } from '../output/print.ts';
import { withProgress } from '../output/progress.ts';

export interface TrainingFlags extends NewsFlags {
  testFrom?: string;
  embeddings?: string;
  seed?: number;
}

/** Files of vectors run to gigabytes, so they are read by the line. */
function readEmbeddings(path: string): Promise<Embeddings> {
  return withErrorContext(path, async () => {
    const file = await open(path).catch(() => undefined);
    if (!file || (await file.stat()).isDirectory()) throw new InputError('there is no such file');
    return loadEmbeddings(file.readLines()).finally(() => file.close());
  });
}

function toExamples(articles: Article[]): [texts: string[], labels: string[]] {
  return [articles.map(articleText), articles.map(({ label }) => String(label))];
}

/** Trains the classifier on a labelled file, and reports its accuracy on any texts held out by date. */
export async function trainOnFile(file: string, flags: TrainingFlags): Promise<DatedClassifier> {
  const bytes = await readFileBytes(file);
  const { articles, notes } = await withErrorContext(file, () =>
    readLabelledNews(bytes, { ...pickNewsOptions(flags), labelColumn: flags.labelColumn }),
  );
  const { testFrom, seed } = flags;
  const split = testFrom === undefined ? Infinity : await withErrorContext('--test-from', () => parseDate(testFrom));
  const test = articles.filter(({ stamp }) => stamp >= split);
  const training = articles.filter(({ stamp }) => !(stamp >= split));
  if (testFrom !== undefined && test.length === 0)
    throw new InputError(`--test-from: ${file} has no text dated ${testFrom} or later`);
  const embeddings = flags.embeddings === undefined ? undefined : await readEmbeddings(flags.embeddings);

  const classifier = await withProgress((report) =>
    withErrorContext(file, () =>
      trainClassifier(...toExamples(training), {
        seed,
        embeddings,
        onEpoch: ({ network, networks }) => report({ stage: 'Training', done: network - 1, total: networks }),
      }),
    ),
  );
  try {
    if (test.length > 0) {
      const { accuracy, f1 } = await classifier.evaluate(...toExamples(test));
      notes.push(
        `On the ${test.length} texts from ${testFrom} on, accuracy is ${accuracy.toFixed(3)} and macro F1 ${f1.toFixed(3)}.`,
      );
    }
    logNotes(notes.map((note) => `${file}: ${note}`));
    const latest = training.reduce((last, { stamp }) => Math.max(last, stamp), -Infinity);
    return { ...classifier.save(), trainedThrough: Number.isFinite(latest) ? formatDate(latest) : undefined };
  } finally {
    classifier.dispose();
  }
}
