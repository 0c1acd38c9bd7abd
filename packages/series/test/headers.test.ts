import { describe, expect, test } from 'vitest';
import { DAY, formatDate, readNews, readSeries } from '../src/index.ts';
import { readPairs, THREE_CLOSES } from './read-pairs.ts';

const formatRows = (formatLine, rows = THREE_CLOSES) => rows.map(([date, close]) => formatLine(date, close)).join('\n');

describe('a second header', () => {
  const head = `Date,Close,High,Low,Open\n${formatRows((date, close) => `${date},${close},3000,1000,1500`, THREE_CLOSES.slice(0, 2))}`;
  test.each([
    'Date,Close,High,Low,Open\n2024-03-27,2194.2,3000,1000,1500',
    'Date,Open,High,Low,Close\n2024-03-27,1500,3000,1000,2194.2',
    'Second export\n\nCLOSE,Volume,Date\n2194.2,7,2024-03-27',
    'Time,Open,High,Low,Volume,Close\n2024-03-27,1500,3000,1000,7,2194.2',
    '# holiday, no prices\n2024-03-27,2194.2,3000,1000,1500',
  ])('%j is followed', async (tail) => {
    expect(await readPairs(`${head}\n${tail}`)).toEqual(THREE_CLOSES);
  });

  test.each(['Date,Open,High,Low\n2024-03-27,1500,3000,1000', 'Tag,A,B,C,D\n2024-03-27,1500,3000,1000,2194.2'])(
    '%j lacks the close, and is refused',
    async (tail) => {
      await expect(readSeries(`${head}\n${tail}`)).rejects.toThrow(
        'line 4 is another header, and none of its columns matches "Close"',
      );
    },
  );

  test('with the tickers in another order', async () => {
    const header = (tickers) => `Price,Close,Close\nTicker,${tickers}\nDate,,`;
    const text = `${header('GC=F,SI=F')}\n2024-03-25,2171.4,24\n2024-03-26,2178.9,24\n${header('SI=F,GC=F')}\n2024-03-27,24,2194.2`;
    expect(await readPairs(text, { symbol: 'GC=F' })).toEqual(THREE_CLOSES);
  });

  test('far down a large file', async () => {
    const rows = Array.from({ length: 50_010 }, (_, day) => `${formatDate(day * DAY)},1,2`);
    const { values } = await readSeries(`Date,Open,Close\n${rows.join('\n')}\nDate,Close,Open\n2150-01-01,5,1`);
    expect(values.at(-1)).toBe(5);
  });

  test('in news', async () => {
    const { articles } = await readNews('date,title,url\n2024-03-25,Gold up,a\nurl,date,title\nb,2024-03-26,Gold down');
    expect(articles.map(({ title }) => title)).toEqual(['Gold up', 'Gold down']);
  });
});

test.each([
  '指标名称,黄金收盘价,美元指数\n频率,日,日\n单位,元/克,点\n指标ID,X1,X2\n来源,交易所,行情',
  '国家,中国,美国\n指标名称,黄金收盘价,美元指数\n更新时间,昨日,今日',
  'Series,黄金收盘价,美元指数\nUnit,CNY,points\nSource,SGE,ICE',
])('the names in %j are not those of a row of metadata', async (header) => {
  const text = `${header}\n${formatRows((date, close) => `${date},${close},104`)}`;
  await expect(readSeries(text)).rejects.toThrow('one of 2 "黄金收盘价", 3 "美元指数"');
  expect((await readSeries(text, { column: 2 })).column).toBe('黄金收盘价');
});

describe('several tickers in columns', () => {
  const body = formatRows((date, close) => `${date},25,24,24.5,2200,2100,${close}`);
  test.each([
    'Price,High,Low,Close,High,Low,Close\nTicker,MGC=F,MGC=F,MGC=F,GC=F,GC=F,GC=F\nDate,,,,,,',
    'Ticker,MGC=F,MGC=F,MGC=F,GC=F,GC=F,GC=F\nPrice,High,Low,Close,High,Low,Close\nDate,,,,,,',
    ',MGC=F,,,GC=F,,\nDate,High,Low,Close,High,Low,Close',
    'Date,High_MGC=F,Low_MGC=F,Close_MGC=F,High_GC=F,Low_GC=F,Close_GC=F',
    'Index,MGC=F.High,MGC=F.Low,MGC=F.Close,GC=F.High,GC=F.Low,GC=F.Close',
  ])('%j', async (header) => {
    const text = `${header}\n${body}`;
    expect(await readPairs(text, { symbol: 'gc=f' })).toEqual(THREE_CLOSES);
    expect((await readSeries(text, { symbol: 'GC=F' })).ranges[0]).toBe(Math.log(2200 / 2100));
    expect((await readSeries(text, { symbol: 'GC=F', column: 'Low' })).values[0]).toBe(2100);
    await expect(readSeries(text)).rejects.toThrow(/MGC=F.*[^M]GC=F/);
  });

  test('a symbol in a title applies to every column', async () => {
    const text = `Symbol,GC=F\nDate,Open,Close\n${formatRows((date, close) => `${date},1,${close}`)}`;
    expect(await readPairs(text, { symbol: 'GC=F' })).toEqual(THREE_CLOSES);
  });
});

test('news without a header keeps its first article', async () => {
  const { articles } = await readNews('2024-03-25,Gold up\n2024-03-26,Gold down');
  expect(articles.map(({ title }) => title)).toEqual(['Gold up', 'Gold down']);
});
