import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import papa from 'papaparse';
import { expect, test } from 'vitest';
import { trainClassifier } from '../src/index.ts';

const { GOLD_DATA } = process.env;

test.skipIf(!GOLD_DATA)("one network gets 90% of Sinha and Khandait's headlines of 2016 right", async () => {
  const file = readFileSync(resolve(GOLD_DATA, 'labelled/gold-headlines.csv'), 'utf8');
  const rows = papa.parse(file, { header: true, skipEmptyLines: true }).data;
  const [train, held] = [/-20(0\d|1[0-5])$/, /-2016$/].map((years) => {
    const chosen = rows.filter((row) => years.test(row.Dates));
    return [chosen.map((row) => row.News), chosen.map((row) => row['Price Sentiment'])] as const;
  });
  const classifier = await trainClassifier(...train, { networks: 1 });
  expect((await classifier.evaluate(...held)).accuracy).toBeGreaterThan(0.9);
});
