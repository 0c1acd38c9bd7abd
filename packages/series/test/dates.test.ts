import { describe, expect, test } from 'vitest';
import { DAY, formatDate, readSeries } from '../src/index.ts';
import { readPairs, THREE_CLOSES } from './read-pairs.ts';

const pad = (number) => String(number).padStart(2, '0');

describe('several columns of dates', () => {
  test.each(['1403/01/0', '1445-09-1', '2567-03-2'])(
    'those of another calendar, such as %s5, are ignored',
    async (prefix) => {
      const rows = THREE_CLOSES.map(([date, close], i) => `${prefix}${5 + i},${date},${close}`);
      expect(await readPairs(`Date,Gregorian,Close\n${rows.join('\n')}`)).toEqual(THREE_CLOSES);
      await expect(readSeries(`Date,Close\n${prefix}5,1`)).rejects.toThrow('not a date of the Gregorian calendar');
    },
  );

  test('settlement dates without a header are ignored, with a note', async () => {
    const text = THREE_CLOSES.map(([date, close], i) => `${date},2024-03-${27 + i},${close}`).join('\n');
    expect(await readPairs(text)).toEqual(THREE_CLOSES);
    expect((await readSeries(text)).notes).toEqual([expect.stringContaining('to "column 2"')]);
    expect((await readPairs(text, { dateColumn: 'column 2' }))[0]).toEqual(['2024-03-27', 2171.4]);
  });

  test.each(['代码,日期,时间,价格', 'code,trade_date,datetime,close'])(
    'in %s the time of a bar outranks its trading day',
    async (header) => {
      const text = `${header}\nAU,2024-03-25,2024-03-22 21:00,1\nAU,2024-03-25,2024-03-25 09:00,2\nAU,2024-03-26,2024-03-25 21:00,3`;
      expect(await readPairs(text)).toEqual([
        ['2024-03-22T21:00:00', 1],
        ['2024-03-25T09:00:00', 2],
        ['2024-03-25T21:00:00', 3],
      ]);
    },
  );

  test('the time at which a row was fetched does not', async () => {
    const rows = THREE_CLOSES.flatMap(([date, close]) => [
      `${date},AU,${date} 23:00,${close}`,
      `${date},AG,${date} 23:01,1`,
    ]);
    expect(await readPairs(`Date,Symbol,Time,Close\n${rows.join('\n')}`, { symbol: 'AU' })).toEqual(THREE_CLOSES);
  });

  test('evening bars that have only the next trading day are refused', async () => {
    const rows = ['25', '26', '27'].flatMap((day) =>
      ['21:00', '09:00', '14:00'].map((time) => `2024-03-${day},${time},1`),
    );
    await expect(readSeries(`Date,Time,Close\n${rows.join('\n')}`)).rejects.toThrow('the dates are trading days');
  });
});

test.each(['id', 'tr', 'pl', 'cs', 'ru', 'uk', 'sv', 'ro', 'el', 'es', 'pt', 'de', 'fr', 'hu', 'fi'])(
  'month names in the language %s',
  async (language) => {
    for (const day of [undefined, 'numeric'] as const) {
      const format = new Intl.DateTimeFormat(language, { year: 'numeric', month: 'long', day, timeZone: 'UTC' });
      const stamps = Array.from({ length: 12 }, (_, month) => Date.UTC(2024, month));
      const { stamps: actual } = await readSeries(
        `Periode;Close\n${stamps.map((stamp) => `${format.format(stamp)};1`).join('\n')}`,
      );
      expect([...actual]).toEqual(stamps);
    }
  },
);

describe('day and month of at most 12', () => {
  const listMonths = (count, step) => Array.from({ length: count }, (_, i) => new Date(Date.UTC(2022, 6 + i * step)));
  test.each([
    ['monthly, day first', 1, (month, year) => `01/${pad(month)}/${year}`],
    ['monthly, month first', 1, (month, year) => `${month}/1/${year}`],
    ['monthly, month first with dots', 1, (month, year) => `${pad(month)}.01.${year}`],
    ['quarterly', 3, (month, year) => `${month}/1/${year}`],
  ])('%s', async (_name, step, format) => {
    const dates = listMonths(14, step);
    const rows = dates.map((date) => `${format(date.getUTCMonth() + 1, date.getUTCFullYear())},1`);
    expect([...(await readSeries(rows.toReversed().join('\n'))).stamps]).toEqual(dates.map(Number));
  });

  test('dates that are the same in both orders need no option', async () => {
    expect((await readPairs('01/01/2023,1\n01/01/2024,2'))[1]).toEqual(['2024-01-01', 2]);
  });

  test.each(['01/02/2024,1\n01/03/2024,1\n01/04/2024,1', '01/07/2022,1\n01/07/2023,1\n01/07/2024,1'])(
    '%j stays ambiguous',
    async (text) => {
      await expect(readSeries(text)).rejects.toThrow('set dateOrder');
    },
  );
});

describe('a live quote after the last bar', () => {
  const listWeeks = (first) => Array.from({ length: 6 }, (_, week) => formatDate(Date.parse(first) + 7 * week * DAY));
  const months = ['01', '02', '03', '04', '05', '06'].map((month) => `2024-${month}-01`);
  const format = (dates) => dates.map((date, i) => `${date},${i + 1}`);

  test.each([
    [listWeeks('2024-05-06'), '2024-06-14 20:41:00+00:00'],
    [listWeeks('2024-05-06'), '2024-06-12'],
    [listWeeks('2024-05-06'), '2024-06-10 15:00'],
    [months, '2024-06-18'],
  ])('%#: is left out, with a note', async (bars, live) => {
    const rows = format([...bars, live]);
    for (const ordered of [rows, rows.toReversed()]) {
      const { values, notes } = await readSeries(ordered.join('\n'));
      expect([...values]).toEqual([1, 2, 3, 4, 5, 6]);
      expect(notes).toEqual([expect.stringContaining('it is a quote from inside the')]);
    }
  });

  test('a short last week is kept where weeks are dated by their end', async () => {
    expect(await readPairs(format([...listWeeks('2024-02-16'), '2024-03-28']).join('\n'))).toHaveLength(7);
  });
});
