import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { publicationTimes, readNews } from '../src/index.ts';
import { fetchSource } from '../src/sources/index.ts';
import { localServer, yahooChart } from './local-server.ts';

const server = await localServer();
const HEADER = 'date,close,high,low\n';
const STORED = `${HEADER}2024-03-26,2177,,\n2024-03-27,2190,,\n`;
const day = (date, close) => [`2024-03-${date}T00:00-04:00`, close];

/** Fetches on the evening of 2024-03-28 in New York, with the server giving these replies in turn. */
function fetchWith(replies, source = 'yahoo:GC=F', stored = STORED, options = {}) {
  server.requests = [];
  server.reply = () => replies[Math.min(server.requests.length, replies.length) - 1];
  const evening = { now: Date.parse('2024-03-28T17:30-04:00'), knownAt: '17:15 America/New_York' };
  return fetchSource(source, stored, { baseUrl: server.baseUrl, retryMs: 1, ...evening, ...options });
}

test("new rows are added by the exchange's date, and recent rows are revised and counted", async () => {
  const result = await fetchWith([yahooChart([day(25, null), day(26, 0), day(27, 2191), day(28, 2217)])]);
  const text = `${HEADER}2024-03-26,2177,,\n2024-03-27,2191,,\n2024-03-28,2217,,\n`;
  expect(result).toEqual({ text, rows: 3, added: 1, revised: 1, last: '2024-03-28', notes: [] });
  expect(server.requests[0].url.pathname).toBe('/v8/finance/chart/GC%3DF');
  expect(Number(server.requests[0].url.searchParams.get('period1'))).toBe(Date.parse('2024-03-13') / 1000);

  const mumbai = yahooChart([['2024-03-28T00:00+05:30', 57]], { exchangeTimezoneName: 'Asia/Kolkata' });
  expect((await fetchWith([mumbai], 'yahoo:X', '')).last).toBe('2024-03-28');
});

test('old rows, first releases on FRED, and prices too far off to be revisions stay as stored', async () => {
  const stored = `${HEADER}2024-03-01,2090,,\n2024-03-26,2177,,\n2024-03-27,2190,,\n`;
  const result = await fetchWith([yahooChart([day('01', 2095), day(26, 2177), day(27, 219)])], 'yahoo:GC=F', stored);
  expect(result).toMatchObject({ text: stored, revised: 0, notes: [expect.stringContaining('219 for 2024-03-27')] });
  expect(await fetchWith(['DATE,M2\n2024-03-27,2191'], 'fred:M2', STORED)).toMatchObject({ text: STORED, revised: 0 });
});

test('another series at the same price level is refused, although every recent row may be revised', async () => {
  const stored = STORED.replace(HEADER, `${HEADER}2024-02-01,2050,,\n`);
  const createChart = (oldest) => [yahooChart([['2024-02-01T00:00-05:00', oldest], day(26, 2180), day(27, 2195)])];
  expect((await fetchWith(createChart(2050), 'yahoo:GC=F', stored)).revised).toBe(2);
  await expect(fetchWith(createChart(2054), 'yahoo:GCZ24.CMX', stored)).rejects.toThrow('for another symbol');
});

test("on the evening of a future's settlement, the close is the price at knownAt and not the latest trade", async () => {
  const lastTrade = '2024-03-28T16:59-04:00';
  const daily = yahooChart([day(27, 2190), [lastTrade, 2250]], { regularMarketTime: Date.parse(lastTrade) / 1000 });
  const intraday = yahooChart(['13:00', '13:15', '13:30'].map((time, i) => [`2024-03-28T${time}-04:00`, 2215 + i]));
  const options = { knownAt: '13:30 America/New_York' };
  const { text } = await fetchWith([daily, intraday], 'yahoo:GC=F', STORED, options);
  expect(text).toBe(`${STORED}2024-03-28,2216,,\n`);
  expect(server.requests[1].url.searchParams.get('interval')).toBe('15m');
  const settled = await fetchWith([yahooChart([day(27, 2190), day(28, 2217)])], 'yahoo:GC=F', text, options);
  expect(settled).toMatchObject({ text: `${STORED}2024-03-28,2217,,\n`, added: 0, revised: 1 });
});

describe("an exchange rate whose daily close is a copy of the day's open", () => {
  const london = { exchangeTimezoneName: 'Europe/London' };
  const opens = { 21: 7.21, 22: 7.22, 25: 7.25, 26: 7.26 };
  const daily = yahooChart(
    Object.entries(opens).map(([date, open]) => [`2024-03-${date}T00:00Z`, open, open]),
    london,
  );
  async function fetchRates(hourlyRows, knownAt) {
    const options = { knownAt, now: Date.parse('2024-03-26T12:00Z') };
    return (await fetchWith([daily, yahooChart(hourlyRows, london)], 'yahoo:CNY=X', '', options)).text;
  }

  test("takes the next day's open, but never one from after a weekend", async () => {
    expect(await fetchRates([], '23:59 Europe/London')).toBe(`${HEADER}2024-03-21,7.22,,\n2024-03-25,7.26,,\n`);
  });

  test('takes the last hourly price up to knownAt', async () => {
    const hourlyRows = [
      ['2024-03-22T19:00Z', 7.23],
      ['2024-03-22T20:00Z', 7.24],
    ];
    expect(await fetchRates(hourlyRows, '23:59 Europe/London')).toContain('2024-03-22,7.24,');
    expect(await fetchRates(hourlyRows, '16:00 America/New_York')).toBe(
      `${HEADER}2024-03-21,7.21,,\n2024-03-22,7.23,,\n2024-03-25,7.25,,\n`,
    );
  });
});

test.each(['22:00', '23:00'])('a daily bar stamped %s belongs to the next day', async (time) => {
  const chart = yahooChart([[`2024-03-10T${time}-04:00`, 2188]]);
  expect((await fetchWith([chart], 'yahoo:GC=F', '')).last).toBe('2024-03-11');
});

test('the user agent can be set for every source but FRED, and a 429 says so', async () => {
  const options = { userAgent: 'Browser/1' };
  await expect(fetchWith([{ status: 429 }], 'yahoo:X', '', options)).rejects.toThrow('--user-agent');
  expect(server.requests[0].headers['user-agent']).toBe('Browser/1');
  await fetchWith(['DATE,X\n2024-03-27,1'], 'fred:X', '', options);
  expect(server.requests[0].headers['user-agent']).toBe('gold-fetch');
  await expect(fetchWith([''], 'yahoo:X', '', { userAgent: 'a\nb' })).rejects.toThrow('printable ASCII');
  await expect(fetchWith([''], 'yahoo:X', '', { user_agent: 'a' })).rejects.toThrow('Did you mean "userAgent"');
});

test("a knownAt from before Cboe's file appears gets a note", async () => {
  const fetchNotes = async (knownAt) =>
    (await fetchWith(['DATE,GVZ\n03/04/2024,12.5'], 'cboe:GVZ', '', { knownAt })).notes;
  expect(await fetchNotes('16:30 America/New_York')).toEqual([expect.stringContaining('"23:59 America/New_York"')]);
  expect(await fetchNotes('23:59 America/New_York')).toEqual([]);
});

describe('a headline that Google restamps to midnight Pacific time', () => {
  const fetchHeadline = (time, stored) => {
    const item = `<item><title>Gold soars - A</title><pubDate>${new Date(time).toUTCString()}</pubDate></item>`;
    return fetchWith([`<rss><channel>${item}</channel></rss>`], 'google-news:gold', stored);
  };
  const createFile = (...times) => `published,title\n${times.map((time) => `${time},Gold soars\n`).join('')}`;

  test.each([
    ['2024-03-04T23:10:00Z', '2024-03-04T08:00:00Z'],
    ['2024-03-26T23:10:00Z', '2024-03-26T07:00:00Z'],
    ['2024-03-05T03:00:00Z', '2024-03-04T08:00:00Z'],
  ])('keeps only its exact time of %s, in either order and in a file with both', async (exact, midnight) => {
    expect(await fetchHeadline(midnight, createFile(exact))).toMatchObject({ text: createFile(exact), added: 0 });
    expect((await fetchHeadline(exact, (await fetchHeadline(midnight, '')).text)).text).toBe(createFile(exact));
    expect((await fetchHeadline(midnight, createFile(midnight, exact))).text).toBe(createFile(exact));
  });

  test('is known only after its date if it has no exact time, and may recur on another day', async () => {
    const { text } = await fetchHeadline('2024-03-04T08:00:00Z', createFile('2024-03-26T08:00:00Z'));
    expect(text).toBe(createFile('2024-03-04', '2024-03-26T08:00:00Z'));
    const times = publicationTimes((await readNews(text)).articles);
    expect([...times]).toEqual([Date.parse('2024-03-05T12:00Z') - 1, Date.parse('2024-03-26T08:00Z')]);
  });
});

test('an unfinished bar is left for later', async () => {
  const live = (time, ...rows) => [
    yahooChart([day(27, 2190), ...rows, [time, 2250]], { regularMarketTime: Date.parse(time) / 1000 }),
  ];
  const at = (time) => ['yahoo:GC=F', STORED, { now: Date.parse(time) }];
  const [noon, night] = ['2024-03-28T12:00-04:00', '2024-03-28T21:00-04:00'];
  expect((await fetchWith(live(noon), ...at(noon))).added).toBe(0);
  expect((await fetchWith(live(night), ...at(night))).added).toBe(0);
  expect((await fetchWith(live(night, day(28, 2217)), ...at(night))).text).toBe(`${STORED}2024-03-28,2217,,\n`);
  expect((await fetchWith(live('2024-03-28T16:59-04:00'))).text).toBe(`${STORED}2024-03-28,2250,,\n`);
});

test('FRED, Cboe and the Shanghai exchange are read in their own layouts', async () => {
  const fred = await fetchWith(
    ['observation_date,DFII10\n2024-03-25,-0.5\n2024-03-26,\n2024-03-27,0'],
    'fred:DFII10',
    '',
    { from: '2024-03-01' },
  );
  expect(fred.text).toBe(`${HEADER}2024-03-25,-0.5,,\n2024-03-27,0,,\n`);
  expect(server.requests[0].url.search).toBe('?id=DFII10&cosd=2024-03-01&coed=2024-03-28');
  expect((await fetchWith(['DATE,GVZ\n03/04/2024,12.5'], 'cboe:GVZ', '')).text).toBe(`${HEADER}2024-03-04,12.5,,\n`);
  expect((await fetchWith(['{"time":[["2024-03-27",510,512,509,515]]}'], 'sge:Au99.99', '')).text).toBe(
    `${HEADER}2024-03-27,512,515,509\n`,
  );
  expect(server.requests[0]).toMatchObject({ method: 'POST', body: 'instid=Au99.99' });
});

test('headlines lose their publisher, stay text, and are added once', async () => {
  const item = (title) =>
    `<item><title>${title} - The Daily</title><pubDate>Thu, 28 Mar 2024 14:05:00 GMT</pubDate></item>`;
  const feed = `<?xml version="1.0"?><rss><channel>${item('Gold &amp; oil - both up')}${item('=1+1 gold')}</channel></rss>`;
  const { text } = await fetchWith([feed], 'google-news:gold price', '');
  expect((await readNews(text)).articles.map(({ title }) => title)).toEqual(['Gold & oil - both up', "'=1+1 gold"]);
  expect(await fetchWith([feed], 'google-news:gold price', text)).toMatchObject({ rows: 2, added: 0 });
});

test('a transient failure is retried', async () => {
  expect((await fetchWith([{ status: 429 }, { status: 503 }, yahooChart([day(28, 2217)])])).added).toBe(1);
});

test.each([
  ['a 429', { status: 429 }, 'is limiting requests (429)', 3],
  ['a 429 that asks for an hour', { status: 429, headers: { 'retry-after': '3600' } }, 'is limiting requests (429)', 1],
  ['a 404', { status: 404 }, 'does not know this symbol', 1],
  ['an HTML page', '<!DOCTYPE html><p>Are you human?', 'sent an HTML page', 1],
  ['a cut-off reply', '{"chart":{"res', 'the reply cannot be read', 1],
  ['an error as JSON', '{"chart":{"result":null,"error":{"description":"No data found"}}}', 'No data found', 1],
  ['no rows', yahooChart([]), 'no finished row', 1],
  [
    'other prices for stored days',
    yahooChart([day(26, 1088), day(27, 1095), day(28, 1100)]),
    'differ from the stored ones',
    1,
  ],
  ['a price 100 times off', yahooChart([day(27, 2190), day(28, 22.17)]), 'many times off', 1],
])('%s is an error that says so', async (_name, reply, message, attemptCount) => {
  await expect(fetchWith([reply])).rejects.toMatchObject({
    code: 'GOLD_SOURCE_FAILED',
    message: expect.stringContaining(message),
  });
  expect(server.requests).toHaveLength(attemptCount);
});

test('a silent server times out', async () => {
  await expect(fetchWith([undefined], 'fred:X', '', { timeoutMs: 50 })).rejects.toThrow('did not answer within 0.05 s');
});

test("a user's own file is left alone, without a request", async () => {
  await expect(fetchWith([''], 'yahoo:X', 'Date,Open,Close\n2024-03-27,1,2')).rejects.toThrow(
    'was not written by fetch',
  );
  expect(server.requests).toEqual([]);
});

test.skipIf(!process.env.GOLD_DATA)('a recorded reply of Yahoo is read', async () => {
  const { response } = JSON.parse(
    readFileSync(`${process.env.GOLD_DATA}/layouts/yahoo_v8_chart_gcf_recorded.json`, 'utf8'),
  );
  const { bodyJson } = response;
  const [{ close, high, low }] = bodyJson.chart.result[0].indicators.quote;
  expect((await fetchWith([JSON.stringify(bodyJson)], 'yahoo:GC=F', '')).text).toBe(
    `${HEADER}2020-01-02,${close},${high},${low}\n`,
  );
});
