import { type Source, type Study, simulateMarket } from '@gold/forecast';
import { asOf, dailySeries, filterSeries, formatRow, parseDate } from '@gold/series';
import { readSeriesFile } from '@gold/series/node';
import { NEW_YORK_CLOSE, truncateSource } from '../papers/studies.ts';

const [FROM, TO] = ['2015-01-01', '2025-12-31'];

async function loadRealMarket(dataDirectory: string): Promise<Study> {
  const loadSource = async (file: string, knownAt: string): Promise<Source> => ({
    series: await readSeriesFile(`${dataDirectory}/${file}`),
    knownAt,
  });
  const { series, knownAt } = truncateSource(await loadSource('india/gold_inr_10g.csv', '23:59 Asia/Kolkata'), TO);
  return {
    name: 'Indian gold',
    target: { series: filterSeries(series, (row) => series.stamps[row] >= parseDate(FROM)), knownAt },
    issuedAt: '17:30 America/New_York',
    inputs: {
      world: await loadSource('gold/xauusd_stooq.csv', NEW_YORK_CLOSE),
      rupee: await loadSource('india/DEXINUS.csv', '12:00 America/New_York'),
      brent: await loadSource('factors/brent_eia.csv', NEW_YORK_CLOSE),
      nifty: await loadSource('india/nifty50_yahoo.csv', '15:30 Asia/Kolkata'),
      duty: { ...(await loadSource('india/import_duty.csv', '15:00 Asia/Kolkata')), role: 'duty' },
    },
  };
}

/** The simulated fix, with a simulated duty that changes twice. */
function simulateMarketWithDuty(): Study {
  const { target, inputs = {}, ...study } = simulateMarket({ days: Number(process.env.DAYS ?? 1560) });
  const { stamps, values } = target.series;
  const changeDates = [0, 0.5, 0.9].map((share) => formatRow(target.series, Math.floor(share * values.length)));
  const duty = dailySeries(changeDates, [10, 15, 6]);
  const rows = asOf(duty.stamps, stamps);
  const series = { ...target.series, values: values.map((price, day) => price * (1 + duty.values[rows[day]] / 100)) };
  return {
    ...study,
    news: [],
    target: { ...target, series },
    inputs: {
      world: inputs.spot,
      dollar: inputs.dollar,
      duty: { series: duty, knownAt: target.knownAt, role: 'duty' },
    },
  };
}

export async function loadMarket(): Promise<Study> {
  return process.env.GOLD_DATA ? loadRealMarket(process.env.GOLD_DATA) : simulateMarketWithDuty();
}
