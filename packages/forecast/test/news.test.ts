import { createRandom } from '@gold/internal';
import { dailySeries, readNews } from '@gold/series';
import { expect, test } from 'vitest';
import { audit, backtest, CAUSAL, dailySentiment, forecast, mergeNews } from '../src/index.ts';
import runJob from '../src/worker.ts';
import { createMarket, createRandomWalk, listWeekdays, SMALL_SETTINGS } from './markets.ts';

const source = (...rows) => readNews(`published,title,body\n${rows.join('\n')}`);
const DATES = listWeekdays(130);
const fix = { series: createRandomWalk(DATES), knownAt: '15:30 Europe/London' };
const plain = { name: '', target: fix, issuedAt: '17:30 UTC', denoise: { enabled: false } };

/** The news columns of the row from which `gold forecast` would predict. */
async function lastNewsFeatures(study) {
  let seen = [];
  const predict = (table, from) => {
    seen = [...table.features.slice(-2)];
    return new Array(table.rows - from).fill(0);
  };
  await forecast(study, { quantiles: [0.5], models: [{ name: 'spy', fit: () => ({ predict }) }] });
  return seen;
}

test('an article goes to the first forecast issued after its publication', async () => {
  const news = [await source('2016-02-10T17:29Z,a', '2016-02-10T12:31-05:00,b', '2016-02-13T09:00Z,c', '2016-02-16,d')];
  const days = (study) => CAUSAL.align({ ...study, news }).news.map(({ row }) => DATES[row]);
  expect(days(plain)).toEqual(['2016-02-10', '2016-02-11', '2016-02-15', '2016-02-17']);
  expect(days({ name: '', target: { series: fix.series } })).toEqual([
    '2016-02-11',
    '2016-02-11',
    '2016-02-15',
    '2016-02-17',
  ]);
});

test('repeats are dropped across files, but a headline may return as new news', async () => {
  const first = await source(
    '2016-02-10T09:00Z,Gold rises!',
    '2016-02-10T10:00Z,Gold today,It fell.',
    '2016-03-10T09:00Z,Gold rises',
  );
  const second = await source(
    '2016-02-10T19:00Z,GOLD RISES,With a body.',
    '2016-02-11T10:00Z,Gold today,It rose.',
    '2016-05-01T10:00Z,Gold today,It fell.',
  );
  const texts = ['Gold rises!', 'Gold today\n\nIt fell.', 'Gold today\n\nIt rose.', 'Gold rises'];
  expect(mergeNews([first, second]).map(({ text }) => text)).toEqual(texts);
  expect(mergeNews([second, first]).map(({ text }) => text)).toEqual(texts);
});

test('a sign is part of a headline, and a headline may recur on another day', async () => {
  const titles = [
    'Gold +1.5%',
    'Gold -1.5%',
    'Gold −1.5%',
    '金价+2%',
    '金价-2%',
    'Gold at 3-week high',
    'Gold at 3 week high',
  ];
  const days = [
    '2016-02-11',
    '2016-02-12',
    '2016-02-12T09:00Z',
    '2016-02-13T09:00Z',
    '2016-02-14T23:00Z',
    '2016-02-15T01:00Z',
  ];
  const news = await source(...titles.map((title) => `2016-02-10,${title}`), ...days.map((day) => `${day},Gold rises`));
  const countStories = (stories) =>
    ['1.5', '金价', 'week', 'rises'].map((part) => stories.filter(({ text }) => text.includes(part)).length);
  expect(countStories(mergeNews([news]))).toEqual([2, 2, 1, 4]);
  expect(countStories(mergeNews([{ ...news, mergeVersion: 1 }]))).toEqual([1, 1, 1, 1]);
});

test('a text that is not about the subject stays out of BI', async () => {
  const titles = [
    'Vaulter soars to gold medal with world record',
    'Goldman Sachs profit jumps 37% on dealmaking rebound',
  ];
  const news = [await source(...titles.map((title) => `${DATES.at(-1)}T09:00Z,${title}`))];
  expect((await lastNewsFeatures({ ...plain, news }))[0]).toBe(0);
});

test('BI counts both languages, and a day with no news differs from a neutral day', async () => {
  const today = (...titles) => source(...titles.map((title) => `${DATES.at(-1)}T09:00Z,${title}`));
  const features = async (...titles) => lastNewsFeatures({ ...plain, news: [await today(...titles)] });
  expect(await features()).toEqual([0, 0]);
  expect(await features('Gold holds steady')).toEqual([0, 1.5]);
  expect(await features('Gold rises', '金价上涨', 'Gold falls')).toEqual([expect.closeTo(Math.log(2.5 / 1.5), 6), 1.5]);
});

test('the daily index follows Eq. 19', async () => {
  const stories = mergeNews([await source('2016-02-10T09:00Z,a', '2016-02-10T10:00Z,b', '2016-02-12T09:00Z,c')]);
  expect(await dailySentiment(stories, [1, 0.5, -2])).toEqual([
    { date: '2016-02-10', articles: 2, positive: 1, negative: 0, bi: Math.log(3) },
    { date: '2016-02-12', articles: 1, positive: 0, negative: 1, bi: Math.log(1 / 3) },
  ]);
});

/** A study in which each day's headline has one of two verbs, and the verb predicts the next return. */
async function createPredictiveStudy(upVerb, downVerb) {
  const dates = listWeekdays(900);
  const random = createRandom(4);
  const signs = dates.map(() => Math.sign(random.normal()));
  let price = 1000;
  const prices = dates.map((_, day) => {
    price *= Math.exp(0.01 * (signs[day - 1] ?? 0) + 0.005 * random.normal());
    return price;
  });
  const news = [
    await source(
      ...dates.map((date, day) => `${date}T16:00Z,Gold ${signs[day] > 0 ? upVerb : downVerb} on day ${day}`),
    ),
  ];
  return { ...plain, ...SMALL_SETTINGS, target: { ...fix, series: dailySeries(dates, prices) }, news };
}

test('news that predicts the price is used', async () => {
  expect((await backtest(await createPredictiveStudy('rises', 'falls'))).scores[0].versusNaive).toBeLessThan(0.6);
});

test('with lexiconLabels, unknown words are learned from the returns that had arrived, and the audit passes', async () => {
  const study = await createPredictiveStudy('zorbles', 'quaggles');
  const options = { models: ['linear', 'naive'], from: '2019-01-01' };
  const learning = { ...study, lexiconLabels: 'returns' };
  const jobs = [];
  const executor = {
    run(job) {
      if (job.kind === 'lexicon') jobs.push(job);
      return runJob(job);
    },
  };
  expect((await backtest(study, { ...options, details: false })).scores[0].versusNaive).toBeGreaterThan(0.9);
  expect((await backtest(learning, { ...options, details: false, executor })).scores[0].versusNaive).toBeLessThan(0.6);
  const [{ labels }] = jobs;
  const { values } = study.target.series;
  expect([labels[0], labels.at(-1)]).toEqual([expect.closeTo(Math.log(values[1] / values[0]), 12), Number.NaN]);
  expect((await audit(learning, options)).passed).toBe(true);
});

test("each refit's lexicon is grown from earlier news only", async () => {
  const study = createMarket();
  const jobs = [];
  const executor = {
    async run(job) {
      if (job.kind === 'lexicon') jobs.push(job);
      return runJob(job);
    },
  };
  await backtest(study, {
    models: ['linear'],
    details: false,
    stages: 'all',
    from: '2018-03-01',
    denoise: { enabled: false },
    executor,
  });
  const known = mergeNews(study.news).filter((story) => story.known <= Date.parse('2018-01-01T22:30Z'));
  expect(jobs.map(({ texts }) => texts)).toEqual([known.map(({ text }) => text)]);
});

test("the audit changes future news too, and fails when tomorrow's is used", async () => {
  const align = (study) => {
    const table = CAUSAL.align(study);
    return { ...table, news: table.news.map((story) => ({ ...story, row: Math.max(0, story.row - 2) })) };
  };
  const { checks } = await audit(createMarket(), {
    from: '2018-01-10',
    models: ['linear'],
    protocol: { ...CAUSAL, align },
  });
  expect(checks.at(-1)).toMatchObject({ future: 'altered', change: { model: 'linear' } });
});
