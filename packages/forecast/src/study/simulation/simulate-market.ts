import { checkInteger, checkOptions, createRandom, DEFAULT_SEED } from '@gold/internal';
import { type Article, DAY, dailySeries, formatDate, type Series } from '@gold/series';
import type { Study } from '../study.ts';
import { simulateNews } from './simulate-news.ts';

const FIRST_DAY = Date.UTC(2016, 0, 4);
/** The share of a day's variance that falls between the fix and the later close. */
const EVENING_SHARE = 0.35;
const HOLIDAY_RATE = 0.02;

type Rows = [date: string, value: number][];

function toSeries(rows: Rows): Series {
  return dailySeries(
    rows.map(([date]) => date),
    rows.map(([, value]) => Number(value.toPrecision(7))),
  );
}

/**
 * An invented gold market, the same for each seed: a daily fix with clustered volatility (GARCH) and heavy tails,
 * a spot market that closes later, an implied volatility, a dollar index that moves against gold, a monthly
 * price index that has nothing to do with it, and headlines. Each market has its own holidays. Only the later close
 * foretells the fix.
 */
export function simulateMarket(options: { seed?: number; days?: number } = {}): Study {
  checkOptions('simulateMarket', options, ['seed', 'days']);
  const { seed = DEFAULT_SEED, days = 1560 } = options;
  checkInteger('simulateMarket', 'seed', seed, 0);
  checkInteger('simulateMarket', 'days', days, 1, 40_000);
  const random = createRandom(seed);
  // A mixture of two normals, with a variance of 1.
  const drawShock = (): number => random.normal() * (random.uniform() < 0.1 ? 2 : Math.sqrt(2 / 3));
  const [fix, spot, implied, dollar, inflation]: Rows[] = [[], [], [], [], []];
  const newsRandom = createRandom(seed, 1);
  const articles: Article[] = [];
  let [logPrice, variance, logDollar, priceIndex] = [Math.log(1200), 1e-4, Math.log(95), 240];

  for (let day = 0; day < days; day++) {
    const date = formatDate(FIRST_DAY + (day + 2 * Math.floor(day / 5)) * DAY);
    const morning = drawShock() * Math.sqrt(variance * (1 - EVENING_SHARE));
    const evening = drawShock() * Math.sqrt(variance * EVENING_SHARE);
    const move = morning + evening;
    if (random.uniform() > HOLIDAY_RATE) fix.push([date, Math.exp(logPrice + morning)]);
    articles.push(...simulateNews(newsRandom, date, morning, Math.exp(logPrice + morning)));
    logPrice += move + 2e-4;
    variance = 2e-6 + 0.07 * move * move + 0.91 * variance;
    logDollar += -0.2 * move + 0.004 * random.normal();
    if (random.uniform() > HOLIDAY_RATE) {
      spot.push([date, Math.exp(logPrice)]);
      implied.push([date, 110 * Math.sqrt(252 * variance) * Math.exp(0.05 * random.normal())]);
      dollar.push([date, Math.exp(logDollar)]);
    }
    const month = `${date.slice(0, 8)}01`;
    if (month !== inflation.at(-1)?.[0]) {
      priceIndex *= 1.002 + 0.002 * random.normal();
      inflation.push([month, priceIndex]);
    }
  }

  const close = '17:00 America/New_York';
  return {
    name: `Simulated gold market (seed ${seed})`,
    simulated: true,
    target: { series: toSeries(fix), knownAt: '15:30 Europe/London' },
    issuedAt: '17:30 America/New_York',
    news: [{ articles }],
    inputs: {
      spot: { series: toSeries(spot), knownAt: close, role: 'lead' },
      implied: { series: toSeries(implied), knownAt: close, role: 'impliedVolatility' },
      dollar: { series: toSeries(dollar), knownAt: close },
      inflation: { series: toSeries(inflation), delayDays: 45 },
    },
  };
}
