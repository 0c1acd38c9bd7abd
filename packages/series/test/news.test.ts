import { expect, test } from 'vitest';
import { publicationTimes, readLabelledNews, readNews } from '../src/index.ts';

const ROWS = [
  { published: '2024-01-15T17:25:00-0500', title: 'Gold rises, "again"', body: 'First line.\nSecond line.' },
  { published: '2024-01-16T09:00:00Z', title: '金价下跌', body: '' },
];
const quote = (cell) => `"${cell.replaceAll('"', '""')}"`;
const delimited = (separator, header) =>
  [header.join(separator), ...ROWS.map((row) => Object.values(row).map(quote).join(separator))].join('\r\n');

async function times(text, options?) {
  const { articles } = await readNews(text);
  return [...publicationTimes(articles, options)].map((time) => new Date(time).toISOString());
}

test.each(
  Object.entries({
    CSV: delimited(',', ['published', 'title', 'body']),
    'semicolons under a title': `News\n\n${delimited(';', ['DATE', 'Headline', 'Text'])}`,
    'Chinese names': delimited('\t', ['发布时间', '标题', '正文']),
    JSON: JSON.stringify({ status: 'ok', articles: ROWS.map((row) => ({ updated: '2025-01-01', ...row })) }, null, 2),
    'JSON Lines': ROWS.map((row) => JSON.stringify(row)).join('\n'),
  }),
)('%s gives the same articles', async (_name, text) => {
  const { articles, notes } = await readNews(Buffer.from(text));
  expect(articles).toMatchObject(ROWS.map(({ title, body }) => ({ title, body })));
  expect(notes).toEqual([]);
  expect(await times(text)).toEqual(['2024-01-15T22:25:00.000Z', '2024-01-16T09:00:00.000Z']);
});

test('rows with an impossible date or no text are counted, never guessed', async () => {
  const { articles, notes } = await readNews(
    'Dates,News\n10-02-0200,a\n31-02-2016,b\n,c\n28-01-2016,d\n29-01-2016,\n30-01-2016,--',
  );
  expect(articles.map(({ title }) => title)).toEqual(['d']);
  expect(notes).toEqual([
    'Rows with no possible date left out: 3, first on line 2.',
    'Rows with no text left out: 2, first on line 6.',
  ]);
});

test('an article with only a date, or with no zone, is known as late as it could have been', async () => {
  expect(await times('date,title\n2024-01-15,a')).toEqual(['2024-01-16T11:59:59.999Z']);
  expect(await times('date,title\n2024-01-15T00:00:00Z,a')).toEqual(['2024-01-16T11:59:59.999Z']);
  expect(await times('date,title\n2024-01-15,a', { knownAt: '18:00 Europe/London' })).toEqual([
    '2024-01-15T18:00:00.000Z',
  ]);
  expect(await times('date,title\n2024-01-15 09:00,a')).toEqual(['2024-01-15T21:00:00.000Z']);
  expect(await times('date,title\n2024-01-15 09:00,a', { timeZone: 'Asia/Shanghai' })).toEqual([
    '2024-01-15T01:00:00.000Z',
  ]);
});

test('midnight gives only the date, even after rows with a time of day', async () => {
  const days = await times('date,title\n2024-01-15T00:00Z,a\n2024-01-16T09:00Z,b\n2024-01-17T00:00Z,c');
  expect([days[0], days[2]]).toEqual(['2024-01-16T11:59:59.999Z', '2024-01-18T11:59:59.999Z']);
});

test('a feed date is read', async () => {
  expect(await times('pubDate,title\n"Mon, 15 Jan 2024 17:25:00 GMT",a')).toEqual(['2024-01-15T17:25:00.000Z']);
});

test('labelled texts need no dates', async () => {
  const { articles, notes } = await readLabelledNews('text,Price Sentiment\ngold up,positive\ngold down,');
  expect(articles).toMatchObject([{ body: 'gold up', label: 'positive' }]);
  expect(notes).toEqual(['Rows with no label left out: 1, first on line 3.']);
});

test.each([
  ['date,words\n2024-01-15,a', 'set textColumn (--text-column) to one of "words"'],
  ['title,source\na,b', 'no column of dates'],
  ['date,title\n2024-01-15,gold up, oil down', 'line 2 has more cells than the header'],
  ['date,title\nsoon,a', 'no row can be used'],
  ['date,title\n01/02/2024,a', 'set dateOrder'],
])('%j is refused with its cause', async (text, message) => {
  await expect(readNews(text)).rejects.toThrow(message);
});

test.each(['2024-01-10T00:00:00-05:00', '2024-01-10T00:00:40-05:00'])(
  'an article stamped %s is not known before that instant, though knownAt is earlier on its date',
  async (stamp) => {
    const { articles } = await readNews(`date,title\n${stamp},Gold rises`);
    expect([...publicationTimes(articles, { knownAt: '08:00 Asia/Shanghai' })]).toEqual([Date.parse(stamp)]);
    expect([...publicationTimes(articles, { knownAt: '18:00 UTC' })]).toEqual([Date.parse('2024-01-10T18:00Z')]);
  },
);

test('a blank body falls back on another column of text', async () => {
  const { articles } = await readNews('date,content,text\n2024-01-15,a,x\n2024-01-15,,b\n2024-01-16, ,c');
  expect(articles.map(({ body }) => body)).toEqual(['a', 'b', 'c']);
});

test('requireDates: false reads a file without dates', async () => {
  const { articles } = await readNews('id,title\n1,Gold rises', { requireDates: false });
  expect(articles).toMatchObject([{ title: 'Gold rises', stamp: Number.NaN }]);
});
