import { expect, test } from 'vitest';
import { prices, workspace } from './gold.ts';

const { gold, json, read, write } = workspace();
write(
  'news.csv',
  'date,title\n2024-01-15,"Oil surges, gold slips"\n2024-01-15,金价下跌\n2024-01-16,Gold rallies\n2024-02-30,Gold falls\n',
);

/** Headlines in which two invented verbs keep company with rising and with falling. */
const rows = Array.from({ length: 400 }, (_, i) =>
  `2024-01-15,Gold ${i % 2 ? 'rises and zorbles,positive' : 'falls and quaggles,negative'}`.replace(
    'Gold',
    `Lot ${i}: gold`,
  ),
);
write('corpus.csv', `date,title,label\n${rows.join('\n')}`);
write('novel.csv', 'date,title\n2024-03-01,Gold zorbles\n2024-03-02,Gold quaggles\n');

test('sentiment prints the daily index, and reports what it left out', () => {
  expect(gold('sentiment news.csv')).toMatchObject({
    stdout: `date,articles,positive,negative,bi\n2024-01-15,2,0,2,${Math.log(0.2)}\n2024-01-16,1,1,0,${Math.log(3)}\n`,
    stderr: 'Note: news.csv: Rows with no possible date left out: 1, first on line 5.\n',
  });
});

test('--explain says why, for the subject asked for', () => {
  expect(gold('sentiment news.csv --explain').stdout).toMatch(/Oil surges, gold slips\n.* negative\n.*slips: move/s);
  expect(json('sentiment news.csv --explain --subject oil')[0]).toMatchObject({
    date: '2024-01-15',
    label: 'positive',
  });
});

test('a grown lexicon is saved, and scores words that the built-in one lacks', () => {
  const before = read('corpus.csv');
  expect(gold('lexicon corpus.csv --out corpus.csv').status).toBe(2);
  expect(read('corpus.csv')).toBe(before);
  expect(gold('lexicon corpus.csv --no-base --positive rise --negative fall --out lexicon.json').stdout).toMatch(
    /zorble.*quaggle/s,
  );
  const signs = (flags) => json(`sentiment novel.csv${flags}`).map(({ bi }) => Math.sign(bi));
  expect([signs(''), signs(' --lexicon lexicon.json')]).toEqual([
    [0, 0],
    [1, -1],
  ]);
});

test("a user's word list joins the lexicon", () => {
  write('up.txt', 'moonwalks\n');
  expect(json('lexicon novel.csv --list positive=up.txt').entries).toContainEqual(
    expect.objectContaining({ term: 'moonwalks', weight: 1 }),
  );
});

test('a classifier is trained, tested by date and saved, and then replaces the lexicon', () => {
  write('labelled.csv', read('corpus.csv').replace(/2024-01-15(?=,Lot 3\d\d)/g, '2024-02-01'));
  const { stderr } = gold('sentiment labelled.csv --train --test-from 2024-02-01 --save classifier.json');
  expect(stderr).toContain('On the 100 texts from 2024-02-01 on, accuracy is 1.000');
  expect(json('sentiment novel.csv --classifier classifier.json').map(({ bi }) => Math.sign(bi))).toEqual([1, -1]);

  const study = {
    formatVersion: 1,
    target: { file: 'prices.csv' },
    news: [{ file: 'novel.csv' }],
    classifier: 'classifier.json',
  };
  write('study.json', { ...study, from: '2023-06-01', denoise: { enabled: false } });
  write('prices.csv', prices(1600));
  expect(json('forecast study.json --models linear').inputs).toEqual({ news: '2024-03-02' });
  expect(gold('backtest study.json --from 2024-01-10').stderr).toContain('it was trained on texts up to 2024-01-15');
});

const LABELLED_ROWS = Array.from(
  { length: 200 },
  (_, i) =>
    [
      ['zorbles <b>', 'positive'],
      ['quaggles', 'negative'],
      ['flurn rises', 'negative'],
      ['flurn falls', 'positive'],
      ['meets', 'neutral'],
      ['rises', 'positive'],
    ][i % 6],
).map(([text, label], i) => `Acme ${text} in week ${i},${label}`);
write('undated.csv', `title,verdict\n${LABELLED_ROWS.join('\n')}`);
write('companies.csv', 'title\nBeta zorbles\n=Beta flurn rises\nBeta debt soars');

test('undated texts get a score each, and --subject none scores any company', () => {
  expect(gold('sentiment companies.csv --subject none').stdout).toBe(
    'line,score,label,relevant,title\n2,0,neutral,true,Beta zorbles\n3,1,positive,true,"\'=Beta flurn rises"\n4,-1.5,negative,true,Beta debt soars\n',
  );
  expect(gold('sentiment companies.csv --explain').stdout).toContain(
    'line 4  Beta debt soars\n+0.38 neutral, not about the subject',
  );
  expect(gold('lexicon companies.csv').status).toBe(0);
});

test('an article that is not about the subject stays out of the daily index', () => {
  write('mixed.csv', 'date,title\n2024-01-15,Gold rises\n2024-01-15,Sprinter soars to gold medal');
  expect(json('sentiment mixed.csv')).toMatchObject([{ articles: 1, positive: 1 }]);
});

test('a lexicon is learned from labels, evaluated, saved with its page, and applied to another subject', () => {
  const { stdout } = gold('lexicon undated.csv --label-column verdict --out learned.json --report learned.html');
  expect(stdout).toMatch(
    /Inverts a move\n.* flurn\n.*On 40 held-out texts \(every fifth\), accuracy is 1\.000.*Scored negative/s,
  );
  expect(read('learned.html')).toContain('Acme zorbles &lt;b&gt; in week');
  const labels = json('sentiment companies.csv --lexicon learned.json --subject Beta').map(({ label }) => label);
  expect(labels.slice(0, 2)).toEqual(['positive', 'negative']);
});

test('--label-column evaluates scores, for each entity where the labels name them', () => {
  write(
    'entities.csv',
    `title,label\n"Acme soars, Beta slips","{'Acme': 'positive', 'Beta': 'positive'}"\nGamma slips,"{""Gamma"": ""negative""}"`,
  );
  expect(json('sentiment entities.csv --label-column label')).toMatchObject({
    count: 3,
    accuracy: 2 / 3,
    errors: [{ text: '[Beta] Acme soars, Beta slips', actual: 'positive', predicted: 'negative' }],
  });
  write('binary.csv', 'title,y\nAcme soars,1\nAcme slips,0');
  expect(gold('sentiment binary.csv --label-column y')).toMatchObject({
    stdout: expect.stringContaining('accuracy is 1.000'),
    stderr: expect.stringContaining('0 as negative, 1 as positive'),
  });
});

test.each([
  ['lexicon undated.csv --label-column title', 'line 2 has the label "Acme zorbles'],
  ['lexicon undated.csv --label-column verdict --test-from 2024-01-01', 'no text is dated 2024-01-01 or later'],
  ['lexicon undated.csv --neutral-band 1', 'go with --label-column'],
  ['lexicon undated.csv --report companies.csv', 'is not a page from gold'],
])('gold %s is refused', (line, message) => {
  expect(gold(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
