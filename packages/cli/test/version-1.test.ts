import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { workspace } from './gold.ts';

// Commit 35fbb1e wrote these files, and the expected outputs, from simulated data. Never regenerate them.
const FIXTURES = join(import.meta.dirname, 'fixtures/version-1');
const CLASSIFIER = join(import.meta.dirname, '../../news-classifier/test/fixtures/version-1/classifier.json');
const { cwd, gold, json, read, csv } = workspace();
cpSync(FIXTURES, cwd, { recursive: true });
cpSync(CLASSIFIER, join(cwd, 'classifier.json'));

/** Replaces each number by a matcher that allows float32 sums in another order. */
function toApproximate(value) {
  if (typeof value === 'number') return expect.closeTo(value, 3);
  if (Array.isArray(value)) return value.map(toApproximate);
  if (value === null || typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, toApproximate(item)]));
}

const readNumericCsv = (name) => csv(name).map((row) => row.map((cell) => Number(cell) || cell));

test.each(Object.entries(JSON.parse(readFileSync(join(FIXTURES, 'expected-forecasts.json'), 'utf8'))))(
  'version 1 files forecast as before: gold forecast %s',
  (commandLine, expected) => {
    expect(json(`forecast ${commandLine}`)).toMatchObject(toApproximate(expected));
  },
);

test.each(['lexicon', 'classifier'])('a version 1 %s scores as before', (kind) => {
  expect(gold(`sentiment headlines.csv --${kind} ${kind}.json`).stdout).toBe(read(`expected-${kind}.csv`));
});

test('a version 1 log keeps its rows, and is scored and extended as before', () => {
  expect(gold('forecast --model model.json --as-of 2018-02-20 --log log.csv').status).toBe(0);
  // The log gains one last column.
  expect(readNumericCsv('log.csv').map((row) => row.slice(0, -1))).toEqual(
    toApproximate(readNumericCsv('expected-log.csv')),
  );
});
