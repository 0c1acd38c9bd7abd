// Texts for the benchmarks: real ones from the GOLD_DATA directory, and generated ones.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createRandom } from '@gold/internal';
import type { Label } from '@gold/mi-lexicon';
import papa from 'papaparse';
import { getDataPath } from './figure.ts';

export interface Labelled {
  text: string;
  label: Label;
  year: number;
}

export const vader: { polarity_scores(text: string): { compound: number } } = createRequire(import.meta.url)(
  'vader-sentiment',
).SentimentIntensityAnalyzer;

export function readRecords(file: string): Record<string, string>[] {
  const path = getDataPath(file);
  return papa.parse<Record<string, string>>(readFileSync(path, 'utf8'), { header: true, skipEmptyLines: true }).data;
}

/** Sinha and Khandait's gold headlines. `none` is neutral, and rows with an impossible year are left out. */
export function readGoldHeadlines(): Labelled[] {
  return readRecords('labelled/gold-headlines.csv')
    .filter((row) => /-20\d\d$/.test(row.Dates))
    .map((row) => {
      const label = row['Price Sentiment'] === 'none' ? 'neutral' : (row['Price Sentiment'] as Label);
      return { text: row.News, label, year: Number(row.Dates.slice(-4)) };
    });
}

export interface EntityHeadline {
  text: string;
  entities: string[];
  labels: Label[];
}

/** SEntFiN's headlines, whose labels are Python dictionaries from each entity to its sentiment. */
export function readEntityHeadlines(): EntityHeadline[] {
  return readRecords('labelled/sentfin.csv').map(({ Title, Decisions }) => {
    const items = [...Decisions.matchAll(/(['"])(.*?)\1: '(\w+)'/g)];
    return { text: Title, entities: items.map((item) => item[2]), labels: items.map((item) => item[3] as Label) };
  });
}

export interface Split<Row = Pick<Labelled, 'text' | 'label'>> {
  training: Row[];
  test: Row[];
}

/** The SEntFiN headlines whose entities all have one label, with every fifth held out, starting at the first. */
export function splitSentfin(): Split<EntityHeadline & { label: Label }> {
  const rows = readEntityHeadlines()
    .filter(({ labels }) => new Set(labels).size === 1)
    .map((row) => ({ ...row, label: row.labels[0] }));
  return { training: rows.filter((_, i) => i % 5 !== 0), test: rows.filter((_, i) => i % 5 === 0) };
}

/** Chinese company headlines from Wind's lists of good and bad news, with the latest fifth held out. */
export function splitWind(): Split {
  const rows = readRecords('labelled/wind-news_seed.csv')
    .sort((a, b) => a.date.localeCompare(b.date))
    .map(({ title, label }) => ({ text: title, label: (label === '1' ? 'positive' : 'negative') as Label }));
  const trainingCount = Math.floor(0.8 * rows.length);
  return { training: rows.slice(0, trainingCount), test: rows.slice(trainingCount) };
}

/** The gold headlines, with those of 2017 held out. */
export function splitGold(): Split {
  const rows = readGoldHeadlines();
  return { training: rows.filter(({ year }) => year < 2017), test: rows.filter(({ year }) => year >= 2017) };
}

export function readEnglishArticles(): Record<string, string>[] {
  return ['tradingview-2022-2025', 'bullionvault-dates-repaired'].flatMap((name) => readRecords(`news/${name}.csv`));
}

export function getFullText({ title, body }: Record<string, string>): string {
  return `${title}\n\n${body}`;
}

const PARTS = [
  ['Gold', 'Gold futures', 'Spot gold', 'Bullion', 'Silver', 'Gold prices'],
  ['rises', 'falls', 'climbs', 'slips', 'holds steady', 'edges higher', 'ends lower', 'rallies', 'tumbles'],
  ['0.4%', 'to $1,285.20 an ounce', 'for a third session', 'in Asia', 'to a two-week high', 'slightly'],
  ['as the dollar weakens', 'on rate hike fears', 'amid tension', 'ahead of jobs data', 'but stays in a range'],
];

/** Headlines that each end in a made-up name. The names have a long tail, so the vocabulary keeps growing. */
export function* generateHeadlines(count: number): Generator<string> {
  const random = createRandom(1);
  for (let i = 0; i < count; i++) {
    const rank = Math.floor(Math.exp(20 * random.uniform()));
    const name = rank.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)]);
    yield `${PARTS.map((choices) => choices[random.integer(choices.length)]).join(' ')}, says Mc${name}`;
  }
}
