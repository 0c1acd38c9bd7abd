// How often a calendar predicts the next row of a real file.
import { type CalendarName, inferCalendars, parseDate, type Series, startOfDay } from '@gold/series';
import { readSeriesFile } from '@gold/series/node';
import { type Figures, getDataPath } from '../figure.ts';
import { count, table } from '../markdown.ts';

const FILES: [title: string, file: string, calendar: CalendarName][] = [
  ['LBMA PM fix', 'gold/lbma_gold_pm.json', 'london'],
  ['COMEX futures', 'gold/comex_gcf_yfinance.csv', 'new-york'],
  ['Spot', 'gold/xauusd_stooq.csv', 'spot'],
  ['Spot, hourly', 'gold/xauusd_hourly.csv', 'spot'],
  ['SGE Au99.99', 'gold/sge_au9999.csv', 'shanghai'],
  ['Indian domestic gold', 'india/gold_inr_10g.csv', 'india'],
  ['GOLDBEES fund', 'india/goldbees_yfinance.csv', 'india-nse'],
];

/** For each row from 2015 on but the last, whether its calendar predicts the next row. */
function listHits(series: Series, calendar?: CalendarName): boolean[] {
  const { stamps, intraday } = series;
  const firstRow = stamps.findIndex((stamp) => stamp >= parseDate('2015-01-01'));
  return inferCalendars(series, { calendar })
    .slice(firstRow, -1)
    .map(({ listNextSessions }, i) => {
      const actual = stamps[firstRow + i + 1];
      return listNextSessions(stamps[firstRow + i], 1)[0] === (intraday ? actual : startOfDay(actual));
    });
}

function formatHitRate(hits: boolean[]): string {
  return `${((100 * hits.filter(Boolean).length) / hits.length).toFixed(2)}%`;
}

export const figures: Figures = {
  async accuracy() {
    const rows: string[][] = [];
    for (const [title, file, calendar] of FILES) {
      const series = await readSeriesFile(getDataPath(file));
      const [named, inferred] = [listHits(series, calendar), listHits(series)];
      rows.push([title, `\`${calendar}\``, count(named.length), formatHitRate(named), formatHitRate(inferred)]);
    }
    return table(['File', 'Calendar', 'Sessions', 'Predicted if named', 'Predicted if inferred'], rows);
  },
};
