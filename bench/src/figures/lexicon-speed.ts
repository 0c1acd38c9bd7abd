import { createRandom } from '@gold/internal';
import { baseLexicon, buildLexicon, type Lexicon, scoreText } from '@gold/mi-lexicon';
import type { Figures } from '../figure.ts';
import { count, formatRounded } from '../markdown.ts';
import { formatTimeTable, measureBestTime } from '../measure.ts';
import {
  generateHeadlines,
  getFullText,
  readEnglishArticles,
  readGoldHeadlines,
  readRecords,
  splitSentfin,
  vader,
} from '../texts.ts';
import { timeWithPeers, type Workload } from '../timing.ts';

function createScoringWorkload(kind: string, texts: readonly string[], lexicon: Lexicon): Workload {
  return {
    name: `score ${texts.length.toLocaleString('en')} ${kind}`,
    time: () => measureBestTime(() => texts.map((text) => scoreText(text, lexicon).score), 7),
  };
}

function createVaderWorkload(kind: string, texts: readonly string[], lexicon: Lexicon = baseLexicon('en')): Workload {
  const time = (): Promise<number> => measureBestTime(() => texts.map((text) => vader.polarity_scores(text)), 7);
  return { ...createScoringWorkload(kind, texts, lexicon), peer: { name: 'vader-sentiment', time }, target: 10 };
}

function createRealWorkloads(): Workload[] {
  const articles = readEnglishArticles().map(getFullText);
  const headlines = readGoldHeadlines().map(({ text }) => text);
  const chineseHeadlines = readRecords('news/hotlist-gold-2025.csv').map(({ title }) => title);
  const { training } = splitSentfin();
  const companyHeadlines = training.map(({ text }) => text);
  const learned = buildLexicon(companyHeadlines, { language: 'en', labels: training.map(({ label }) => label) });
  return [
    createVaderWorkload('English headlines', headlines),
    createVaderWorkload('company headlines, learned from labels', companyHeadlines, learned),
    createScoringWorkload('English articles', articles, baseLexicon('en')),
    createScoringWorkload('Chinese headlines', chineseHeadlines, baseLexicon('zh')),
    createScoringWorkload(
      'Chinese articles',
      readRecords('news/rss-gold-with-body-2025-2026.csv').map(getFullText),
      baseLexicon('zh'),
    ),
    {
      name: `build from ${articles.length.toLocaleString('en')} English articles`,
      time: () => measureBestTime(() => buildLexicon(articles, { language: 'en' }), 5),
    },
  ];
}

/** The times include generating the headlines. */
function measureScaling(sizes: number[], build: (size: number) => unknown): string {
  build(10_000);
  const rows = sizes.map((size) => {
    const start = process.cpuUsage();
    build(size);
    const { user, system } = process.cpuUsage(start);
    const cells = [(user + system) / 1e6, (user + system) / size, process.resourceUsage().maxRSS / 1024];
    return [count(size), ...cells.map((value) => formatRounded(value))];
  });
  return formatTimeTable(['Headlines', 'CPU seconds', 'µs each', 'Peak memory, MB'], rows, 0);
}

/** Each label is that of the verb, or for one headline in five a random one. */
function learnFromGenerated(size: number): Lexicon {
  const random = createRandom(2);
  const labels = Int8Array.from(generateHeadlines(size), (text) => {
    const direction = Number(/rises|climbs|higher|rallies/.test(text)) - Number(/falls|slips|lower|tumbles/.test(text));
    return random.uniform() < 0.2 ? random.integer(3) - 1 : direction;
  });
  return buildLexicon(generateHeadlines(size), { language: 'en', labels });
}

export const figures: Figures = {
  peers: () =>
    timeWithPeers([createVaderWorkload('generated headlines', [...generateHeadlines(5000)]), ...createRealWorkloads()]),
  scale: () =>
    measureScaling([100_000, 300_000, 1_000_000, 3_000_000], (size) =>
      buildLexicon(generateHeadlines(size), { language: 'en' }),
    ),
  labels: () => measureScaling([100_000, 300_000, 1_000_000], learnFromGenerated),
};
