import { type DatedClassifier, dailySentiment, scoreTexts } from '@gold/forecast';
import { loadClassifierFile } from '@gold/forecast/node';
import { decodeText, InputError, withErrorContext } from '@gold/internal';
import {
  baseLexicon,
  detectLanguage,
  explainScore,
  extendLexicon,
  type Language,
  type Lexicon,
  labelOf,
  parseLexicon,
  scoreText,
  type TextScore,
} from '@gold/mi-lexicon';
import { formatDate, toCsv } from '@gold/series';
import { readFileBytes } from '@gold/series/node';
import { type ExampleEvaluation, evaluateExamples, formatEvaluation, scoreExample } from '../news/evaluate-examples.ts';
import { type OpenedNews, openNews, parseSubject } from '../news/open-news.ts';
import { readExamples } from '../news/read-examples.ts';
import type { TrainingFlags } from '../news/train-classifier.ts';
import { CLASSIFIER_FILE } from '../output/file-kinds.ts';
import { prepareOutputs } from '../output/files.ts';
import { logNotes, printJson, printSections, printText } from '../output/print.ts';

interface SentimentFlags extends TrainingFlags {
  lexicon?: string;
  classifier?: string;
  train?: string | true;
  save?: string;
  explain?: boolean;
}

/** The lexicon for the language of a text. */
type LexiconSelector = (text: string) => Lexicon;

async function createLexiconSelector(flags: SentimentFlags, defaultSubject?: []): Promise<LexiconSelector> {
  const { lexicon: path, domain } = flags;
  const bytes = path === undefined ? undefined : await readFileBytes(path);
  const saved = bytes && (await withErrorContext(path ?? '', async () => parseLexicon(await decodeText(bytes))));
  const subject = parseSubject(flags.subject) ?? saved?.subject ?? defaultSubject;
  const lexicons = new Map<Language, Lexicon>();
  const createLexicon = (language: Language): Lexicon =>
    saved?.language === language
      ? extendLexicon(saved, { subject, domain })
      : baseLexicon(language, { subject, domain });
  return (text) => lexicons.getOrInsertComputed(detectLanguage(text), createLexicon);
}

async function chooseClassifier(files: string[], flags: SentimentFlags): Promise<DatedClassifier | undefined> {
  const { train, save, testFrom, embeddings, seed } = flags;
  if (train === undefined) {
    if ((save ?? testFrom ?? embeddings ?? seed) !== undefined)
      throw new InputError('--save, --test-from, --embeddings and --seed go with --train');
    return flags.classifier === undefined ? undefined : loadClassifierFile(flags.classifier);
  }
  const labelled = train === true ? files[0] : train;
  const inputs = [...files, labelled, embeddings, flags.lexicon];
  const writeClassifier = save === undefined ? undefined : await prepareOutputs([[save, CLASSIFIER_FILE]], inputs);
  const classifier = await (await import('../news/train-classifier.ts')).trainOnFile(labelled, flags);
  await writeClassifier?.(JSON.stringify(classifier));
  return classifier;
}

/** The results of the texts in the classifier's language, by index. A classifier gives no clauses. */
async function classifyTexts(
  texts: string[],
  classifier: DatedClassifier | undefined,
): Promise<Map<number, TextScore>> {
  if (!classifier) return new Map();
  const indexes = [...texts.keys()].filter((i) => detectLanguage(texts[i]) === classifier.config.language);
  const scores = await scoreTexts(
    indexes.map((i) => texts[i]),
    { classifier },
  );
  return new Map(
    indexes.map((index, i) => [index, { score: scores[i], label: labelOf(scores[i]), relevant: true, clauses: [] }]),
  );
}

async function evaluateFiles(
  files: string[],
  flags: SentimentFlags,
  selectLexicon: LexiconSelector,
  classifier: DatedClassifier | undefined,
): Promise<ExampleEvaluation> {
  const { examples, notes } = await readExamples(files, flags);
  const classified = await classifyTexts(
    examples.map(({ text }) => text),
    classifier,
  );
  const results = examples.flatMap((example, i) => {
    const result = classified.get(i);
    return result ? example.labels.map(() => result) : scoreExample(example, selectLexicon(example.text));
  });
  logNotes(notes);
  return evaluateExamples(examples, results, `${examples.length} texts`);
}

function printArticles({ stories }: OpenedNews, results: TextScore[], { explain, json }: SentimentFlags): void {
  const articles = stories.map(({ article: { stamp, line, title }, text }, i) => ({
    ...(Number.isNaN(stamp) ? { line } : { date: formatDate(stamp) }),
    title: title || text.slice(0, 100),
    ...results[i],
  }));
  if (json) {
    printJson(explain ? articles : articles.map(({ clauses: _clauses, ...article }) => article));
  } else if (explain) {
    for (const article of articles) {
      const heading = `${'date' in article ? article.date : `line ${article.line}`}  ${article.title}`;
      printSections([heading, ...explainScore(article).split('\n'), '']);
    }
  } else {
    const rows = articles.map(({ score, label, relevant, title }, i) => [
      stories[i].article.line,
      score,
      label,
      String(relevant),
      title,
    ]);
    printText(toCsv(['line', 'score', 'label', 'relevant', 'title'], rows));
  }
}

async function printDailyIndex(
  { stories }: OpenedNews,
  results: TextScore[],
  json: boolean | undefined,
): Promise<void> {
  const indexes = [...stories.keys()].filter((i) => results[i].relevant);
  if (indexes.length < stories.length)
    logNotes([
      `Articles that are not about the subject left out: ${stories.length - indexes.length}. Set --subject to another, or to none.`,
    ]);
  const days = await dailySentiment(
    indexes.map((i) => stories[i]),
    indexes.map((i) => results[i].score),
  );
  if (json) return printJson(days);
  const rows = days.map(({ date, articles, positive, negative, bi }) => [date, articles, positive, negative, bi]);
  printText(toCsv(['date', 'articles', 'positive', 'negative', 'bi'], rows));
}

export async function runSentiment(files: string[], flags: SentimentFlags): Promise<void> {
  const isEvaluation = flags.labelColumn !== undefined && flags.train === undefined;
  const isTrainingOnly = flags.train === true && flags.save !== undefined;
  const news = isTrainingOnly || (isEvaluation && !flags.explain) ? undefined : await openNews(files, flags);
  const selectLexicon = await createLexiconSelector(flags, isEvaluation ? [] : undefined);
  const classifier = await chooseClassifier(files, flags);
  if (isEvaluation) {
    const evaluation = await evaluateFiles(files, flags, selectLexicon, classifier);
    if (!news) return flags.json ? printJson(evaluation) : printSections(...formatEvaluation(evaluation));
    logNotes([evaluation.summary]);
  }
  if (!news) return printSections([`Classifier: ${flags.save}`]);

  const texts = news.stories.map(({ text }) => text);
  const classified = await classifyTexts(texts, classifier);
  const results = texts.map((text, i) => {
    const result = classified.get(i) ?? scoreText(text, selectLexicon(text));
    // The clauses take most of the memory of a result.
    return flags.explain ? result : { ...result, clauses: [] };
  });
  logNotes(news.notes);
  return flags.explain || !news.isDated
    ? printArticles(news, results, flags)
    : printDailyIndex(news, results, flags.json);
}
