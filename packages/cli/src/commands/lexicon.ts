import { basename, resolve } from 'node:path';
import { InputError, withErrorContext } from '@gold/internal';
import {
  buildLexicon,
  detectLanguage,
  type Language,
  type ListKind,
  loadWordList,
  type Seeds,
  serializeLexicon,
  suggestSeeds,
  type Term,
} from '@gold/mi-lexicon';
import { lexiconReport } from '@gold/report';
import { readFileBytes } from '@gold/series/node';
import { formatEvaluation } from '../news/evaluate-examples.ts';
import { hasOneLabel, learnLexicon } from '../news/learn-lexicon.ts';
import { addExamples, formatLearnedTerms, listLearnedTerms } from '../news/learned-terms.ts';
import { openNews, parseSubject } from '../news/open-news.ts';
import { type Example, readExamples } from '../news/read-examples.ts';
import type { NewsFlags } from '../options.ts';
import { type FileKind, LEXICON_FILE, REPORT_FILE } from '../output/file-kinds.ts';
import { prepareOutputs } from '../output/files.ts';
import { logNotes, printSections, printText } from '../output/print.ts';

interface LexiconFlags extends NewsFlags {
  language?: Language;
  positive?: string[];
  negative?: string[];
  suggestSeeds?: boolean;
  list?: string[];
  replace?: boolean;
  base: boolean;
  neutralBand?: number;
  testFrom?: string;
  out?: string;
  report?: string;
}

/** Splits `positive=words.txt` into the kind of words and the path. */
function parseListArgument(text: string): { kind?: ListKind; path: string } {
  const [, kind, path = text] = /^([a-z]+)=(.+)$/.exec(text) ?? [];
  return { kind: kind as ListKind | undefined, path };
}

async function loadLists(
  lists: { kind?: ListKind; path: string }[],
  replace: boolean | undefined,
  notes: string[],
): Promise<Term[]> {
  const terms: Term[][] = [];
  for (const { kind, path } of lists) {
    const bytes = await readFileBytes(path);
    const list = await withErrorContext(path, () => loadWordList(bytes, { kind, name: path, replace }));
    notes.push(...list.notes.map((note) => `${path}: ${note}`));
    terms.push(list.terms);
  }
  return terms.flat();
}

function getExplicitSeeds({ positive, negative }: LexiconFlags): Seeds | undefined {
  if (!positive !== !negative) throw new InputError('--positive and --negative go together');
  return positive && negative && { positive, negative };
}

/** The texts of `files`, with their labels if `--label-column` names them. */
async function readCorpus(files: string[], flags: LexiconFlags): Promise<{ examples: Example[]; notes: string[] }> {
  if (flags.labelColumn !== undefined) return readExamples(files, flags);
  if ((flags.neutralBand ?? flags.testFrom) !== undefined)
    throw new InputError('--neutral-band and --test-from go with --label-column');
  const { stories, notes } = await openNews(files, flags);
  return { examples: stories.map(({ text, article: { stamp } }) => ({ text, stamp, labels: [] })), notes };
}

function selectLanguage(
  all: Example[],
  requested: Language | undefined,
  notes: string[],
): { language: Language; examples: Example[] } {
  const { en = [], zh = [] } = Object.groupBy(all, ({ text }) => detectLanguage(text));
  const language = requested ?? (zh.length > en.length ? 'zh' : 'en');
  const examples = language === 'zh' ? zh : en;
  if (examples.length === 0) throw new InputError(`--language: none of the articles is in "${language}"`);
  if (examples.length < all.length)
    notes.push(`Articles in another language than "${language}" left out: ${all.length - examples.length}.`);
  const mixedCount = examples.filter((example) => !hasOneLabel(example)).length;
  if (mixedCount > 0)
    notes.push(`Texts whose entities have different labels, evaluated but not learned from: ${mixedCount}.`);
  return { language, examples };
}

export async function runLexicon(files: string[], flags: LexiconFlags): Promise<void> {
  const { out, report, domain, base, neutralBand } = flags;
  const explicitSeeds = getExplicitSeeds(flags);
  const lists = (flags.list ?? []).map(parseListArgument);
  const { examples: corpus, notes } = await readCorpus(files, flags);
  if (out !== undefined && report !== undefined && resolve(out) === resolve(report))
    throw new InputError('--out and --report must be different files');
  const outputs: [string, FileKind][] = [];
  if (out !== undefined) outputs.push([out, LEXICON_FILE]);
  if (report !== undefined) outputs.push([report, REPORT_FILE]);
  const writeOutputs = await prepareOutputs(outputs, [...files, ...lists.map(({ path }) => path)]);

  const { language, examples } = selectLanguage(corpus, flags.language, notes);
  const isLabelled = flags.labelColumn !== undefined;
  const subject = parseSubject(flags.subject) ?? (isLabelled ? [] : undefined);
  const corpusOptions = { language, subject, domain, terms: await loadLists(lists, flags.replace, notes) };
  const allTexts = examples.map(({ text }) => text);
  const seeds = flags.suggestSeeds ? suggestSeeds(allTexts, corpusOptions) : explicitSeeds;
  const options = { ...corpusOptions, seeds, base, neutralBand };
  const { lexicon, texts, evaluation } = isLabelled
    ? await learnLexicon(examples, options, flags.testFrom)
    : { lexicon: buildLexicon(allTexts, options), texts: allTexts, evaluation: undefined };
  if (isLabelled && !lexicon.calibration)
    notes.push('The texts do not predict held-out labels, so nothing was learned.');

  const terms = listLearnedTerms(lexicon);
  const summary = `Learned ${terms.length} terms from ${texts.length} articles, beside ${lexicon.entries.length - terms.length} that were known.`;
  const json = serializeLexicon(lexicon);
  const renderPage = (): string =>
    lexiconReport({
      title: `Lexicon from ${files.map((file) => basename(file)).join(', ')}`,
      summary,
      terms: addExamples(terms, lexicon, texts),
      evaluation,
    });
  await writeOutputs(...outputs.map(([, kind]) => (kind === LEXICON_FILE ? json : renderPage())));
  logNotes(flags.json && evaluation ? [...notes, evaluation.summary] : notes);
  if (flags.json) return printText(json);

  printSections(
    seeds ? [`Positive seeds: ${seeds.positive.join(', ')}`, `Negative seeds: ${seeds.negative.join(', ')}`] : [],
    [summary],
    ...formatLearnedTerms(terms),
    ...(evaluation ? formatEvaluation(evaluation) : []),
    [
      out ? `Lexicon: ${resolve(out)}` : 'Add --out FILE to save the lexicon.',
      ...(report ? [`Report: ${resolve(report)}`] : []),
    ],
  );
}
