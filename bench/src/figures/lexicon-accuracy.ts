import {
  type BuildOptions,
  baseLexicon,
  buildLexicon,
  compareLabels,
  evaluateLexicon,
  extendLexicon,
  type Label,
  type Lexicon,
  type ScoreEvaluation,
  scoreEntities,
  scoreText,
  suggestSeeds,
} from '@gold/mi-lexicon';
import type { Figures } from '../figure.ts';
import { count, type Row, table } from '../markdown.ts';
import { runPeers } from '../python-peers.ts';
import {
  type EntityHeadline,
  getFullText,
  readEnglishArticles,
  readEntityHeadlines,
  type Split,
  splitGold,
  splitSentfin,
  splitWind,
  vader,
} from '../texts.ts';

type Rows = Split['test'];

const listTexts = (rows: Rows): string[] => rows.map(({ text }) => text);
const listLabels = (rows: Rows): Label[] => rows.map(({ label }) => label);

function evaluateRows(lexicon: Lexicon, rows: Rows): ScoreEvaluation {
  return evaluateLexicon(lexicon, listTexts(rows), listLabels(rows));
}

function formatAccuracy(actual: Label[], predicted: Label[]): string {
  return compareLabels(actual, predicted).accuracy.toFixed(3);
}

/** With the thresholds that VADER's authors give. */
function classifyByVader(text: string): Label {
  const { compound } = vader.polarity_scores(text);
  return compound >= 0.05 ? 'positive' : compound <= -0.05 ? 'negative' : 'neutral';
}

function listCorpora(): [name: string, split: Split, options: Pick<BuildOptions, 'language' | 'subject'>][] {
  return [
    ['SEntFiN', splitSentfin(), { language: 'en', subject: [] }],
    ['Wind', splitWind(), { language: 'zh', subject: [] }],
    ['Gold', splitGold(), { language: 'en', subject: 'gold' }],
  ];
}

function learnFromRows(rows: Rows, options: BuildOptions): Lexicon {
  return buildLexicon(listTexts(rows), { ...options, labels: listLabels(rows) });
}

function createGrowthRow(name: string, { training, test }: Split, options: BuildOptions): Row {
  const lexicons = [[], listTexts(training)].map((corpus) => buildLexicon(corpus, options));
  const results = lexicons.map((lexicon) => evaluateRows(lexicon, test));
  const wrongDirections = results.map(({ wrongDirection }) => wrongDirection.toFixed(3)).join(', ');
  return [
    name,
    ...results.map(({ accuracy }) => accuracy.toFixed(3)),
    wrongDirections,
    lexicons[1].entries.length - lexicons[0].entries.length,
  ];
}

/** The accuracy over all entities of `rows`: without a subject, and by `scoreEntities`. */
function measureEntities(rows: EntityHeadline[], lexicon: Lexicon): string[] {
  const actual = rows.flatMap(({ labels }) => labels);
  return [
    rows.flatMap(({ text, entities }) => entities.map(() => scoreText(text, lexicon).label)),
    rows.flatMap(({ text, entities }) => scoreEntities(text, lexicon, { entities }).map(({ label }) => label)),
  ].map((predicted) => formatAccuracy(actual, predicted));
}

export const figures: Figures = {
  labels() {
    const corpora = listCorpora();
    const jobs = corpora.map(([, { training, test }, { language }]) => ({
      language,
      texts: listTexts(training),
      labels: listLabels(training),
      test: listTexts(test),
    }));
    const peerLabels = runPeers<Label[][]>('classify_texts.py', jobs);
    const rows = corpora.map(([name, { training, test }, { language, subject }], i) => {
      const lexicon = learnFromRows(training, { language, subject });
      const { accuracy, f1 } = evaluateRows(lexicon, test);
      const rules = evaluateRows(baseLexicon(language, { subject }), test);
      const termCount = lexicon.entries.filter(({ source }) => source === 'learned').length;
      const scores = [rules.accuracy, accuracy, f1].map((value) => value.toFixed(3));
      return [
        name,
        count(training.length),
        count(test.length),
        ...scores,
        formatAccuracy(listLabels(test), peerLabels[i]),
        count(termCount),
      ];
    });
    return table(
      ['Corpus', 'Training', 'Test', 'Built-in', 'Learned', 'Its macro F1', 'Linear SVM', 'Terms learned'],
      rows,
    );
  },
  entities() {
    const { training, test } = splitSentfin();
    const mixed = readEntityHeadlines().filter(({ labels }) => new Set(labels).size > 1);
    const lexicons = [baseLexicon('en', { subject: [] }), learnFromRows(training, { language: 'en' })];
    const columns = lexicons.map((lexicon) => {
      const named = test.map(
        ({ text, entities }) => scoreText(text, extendLexicon(lexicon, { subject: entities[0] })).label,
      );
      const headlines = [evaluateRows(lexicon, test).accuracy.toFixed(3), formatAccuracy(listLabels(test), named)];
      return [headlines, measureEntities(test, lexicon), measureEntities(mixed, lexicon)];
    });
    const countEntities = (rows: EntityHeadline[]): string => count(rows.flatMap(({ entities }) => entities).length);
    const names = [
      `${count(test.length)} held-out headlines, with the first entity as the subject`,
      `their ${countEntities(test)} entities`,
      `the ${countEntities(mixed)} entities of ${count(mixed.length)} headlines with different labels`,
    ];
    return table(
      ['Scored', 'Built-in, no subject', 'Built-in, named', 'Learned, no subject', 'Learned, named'],
      names.map((name, i) => [name, ...columns.flatMap((column) => column[i])]),
    );
  },
  headlines() {
    const { training, test } = splitGold();
    const periods = [training, test];
    const articles = readEnglishArticles().map(getFullText);
    const lexicons: Record<string, Lexicon> = {
      'base lexicon': baseLexicon('en'),
      'grown from the earlier headlines': buildLexicon(listTexts(training), { language: 'en' }),
      [`grown from ${count(articles.length)} English articles`]: buildLexicon(articles, { language: 'en' }),
    };
    return table(
      ['Scorer', `Before 2017 (${count(training.length)})`, `2017 (${count(test.length)})`],
      [
        ...Object.entries(lexicons).map(([name, lexicon]) => [
          name,
          ...periods.map((rows) => evaluateRows(lexicon, rows).accuracy.toFixed(3)),
        ]),
        [
          '`vader-sentiment`',
          ...periods.map((rows) => formatAccuracy(listLabels(rows), listTexts(rows).map(classifyByVader))),
        ],
      ],
    );
  },
  growth() {
    const rows = listCorpora().flatMap(([name, split, options]) => [
      createGrowthRow(`${name}, default seeds`, split, { ...options, base: false }),
      createGrowthRow(`${name}, \`suggestSeeds\``, split, {
        ...options,
        base: false,
        seeds: suggestSeeds(listTexts(split.training), options),
      }),
      createGrowthRow(`${name}, built-in lexicon`, split, options),
    ]);
    return table(['Start', 'Alone', 'Grown', 'Wrong direction: alone, grown', 'Words learned'], rows);
  },
  articles() {
    const pairs = readEnglishArticles()
      .map(({ title, body }) => [title, body].map((text) => scoreText(text, baseLexicon('en')).label))
      .filter(([title]) => title !== 'neutral');
    const agreeing = pairs.filter(([title, body]) => title === body).length;
    const neutral = pairs.filter(([, body]) => body === 'neutral').length;
    return `Of ${pairs.length} English articles whose title has a direction, the body alone agrees with the title in ${agreeing}, is neutral in
${neutral} and disagrees in ${pairs.length - agreeing - neutral}.`;
  },
};
