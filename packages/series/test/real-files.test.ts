import { expect, test } from 'vitest';
import { formatRow } from '../src/index.ts';
import { readSeriesFile } from '../src/node.ts';

const data = process.env.GOLD_DATA;

// Counts are those of pandas.read_csv(file)[column].count(), and of the records in the JSON.
test.skipIf(!data).each([
  ['gold/lbma_gold_pm.json', 'USD', 14505, '1968-04-01'],
  ['gold/xauusd_stooq.csv', 'Close', 6650, '2000-03-01'],
  ['gold/sge_au9999.csv', 'close', 4376, '2008-01-02'],
  ['india/gold_inr_10g.csv', 'Price', 3104, '2014-01-01'],
  ['india/import_duty.csv', 'duty', 5, '2014-01-01'],
  ['factors/DEXCHUS.csv', 'DEXCHUS', 11231, '1981-01-02'],
  ['factors/gvz_yahoo_2026.csv', 'GVZ_Close', 4507, '2008-06-03'],
  ['factors/aci.csv', 'ACI', 749, '1961-01-01'],
])('%s is read whole', async (file, column, rows, first) => {
  const series = await readSeriesFile(`${data}/${file}`);
  expect([series.column, series.values.length, formatRow(series, 0)]).toEqual([column, rows, first]);
});

test('a missing file and a directory are named', async () => {
  await expect(readSeriesFile('absent.csv')).rejects.toThrow('absent.csv: there is no such file');
  await expect(readSeriesFile('.')).rejects.toThrow('.: this is a directory');
});

test.skipIf(!data).each([
  ['gold/wgc_Prices_2024.xlsx', { sheet: 'Daily' }, '1978-12-29', '2024-04-26'],
  ['gold/comex_gcf_yfinance.csv', {}, '2000-08-30', '2025-12-12'],
  ['gold/lbma_am_pm_quandl.csv', { column: 'USD (PM)' }, '1968-04-01', '2020-08-25'],
  ['gold/sge_shau_benchmark.csv', { column: '晚盘价', shiftDays: 1 }, '2016-04-19', '2025-10-09'],
  ['layouts/fred_old_GOLDAMGBD228NLBM.csv', {}, '1968-04-01', '2021-09-08'],
  ['layouts/investing_en_gold.csv', {}, '2000-01-04', '2019-10-28'],
  ['layouts/investing_enheader_eunumbers_monthly.csv', {}, '2004-09-01', '2024-12-01'],
  ['layouts/investing_zh_gold.csv', {}, '2015-01-02', '2024-04-17'],
  ['layouts/mt5_tab_xauusd.csv', {}, '2019-12-23', '2024-09-30'],
  ['layouts/nasdaq_HistoricalData.csv', {}, '2014-07-03', '2024-07-02'],
  ['layouts/sge_benchmark_gbk.csv', { column: '晚盘价' }, '2016-04-18', '2022-06-13'],
  ['layouts/sge_multi_contract_zh.csv', { symbol: 'Au99.99' }, '2020-06-11', '2022-06-15'],
  ['layouts/wgc_monthly_averages.xlsx', { sheet: 'Monthly_Avg' }, '1978-01-31', '2025-05-30'],
  ['layouts/yahoo_classic_gcf.csv', {}, '2000-08-30', '2020-12-31'],
  ['layouts/yahoo_v8_chart_gcf_recorded.json', {}, '2020-01-02', '2020-01-02'],
  ['layouts/yfinance_history_tz_hgf.csv', {}, '2019-10-11', '2025-10-10'],
])('%s spans its known dates', async (file, options, first, last) => {
  const series = await readSeriesFile(`${data}/${file}`, options);
  expect([formatRow(series, 0), formatRow(series, series.values.length - 1)]).toEqual([first, last]);
});
