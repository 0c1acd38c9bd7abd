import { acf } from '@gold/metrics';
import { sampleCorrelation } from 'simple-statistics';
import { renderBarChart, renderTimeChart } from '../papers/charts.ts';
import { type CompletedExperiment, captureSeries, listMedians, selectForecasts } from '../papers/experiment.ts';
import { EEMD, FULL_MODEL, LEVELS, NEWS_STAGE } from './grid.ts';

const IMF_COUNT = 7;
const LAG_COUNT = 20;
const INTERVAL_DAY_COUNT = 60;

/** The levels of the price, the factors and BI. */
async function captureLevels(
  experiment: CompletedExperiment,
): Promise<{ market: string; dates: string[]; levels: Record<string, Float64Array> }> {
  const inputs = Object.keys(experiment.study.inputs ?? {});
  const series = [{}, ...inputs.map((input) => ({ input })), { column: 'sentiment' }];
  const { dates, columns } = await captureSeries(experiment, series, [NEWS_STAGE]);
  const levels = Object.fromEntries(['Price', ...inputs, 'BI'].map((name, i) => [name, columns[i]]));
  return { market: experiment.study.name, dates, levels };
}

function computeErrorAutocorrelation({ result }: CompletedExperiment): ArrayLike<number> {
  const rows = selectForecasts(result, FULL_MODEL);
  return acf(listMedians(rows).map((median, i) => rows[i].actual - median)).slice(1);
}

function renderIntervals({ result }: CompletedExperiment): Promise<string> {
  const rows = selectForecasts(result, FULL_MODEL).slice(-INTERVAL_DAY_COUNT);
  const quantiles = LEVELS.map((level, k) => [`q${level}`, rows.map((row) => row.quantiles[k])]);
  return renderTimeChart(
    rows.map(({ date }) => date),
    { Price: rows.map(({ actual }) => actual), ...Object.fromEntries(quantiles) },
  );
}

/** The data, the decomposition and the errors of `mainPair`, and the prices, correlations and intervals of all `pairs`. */
export async function renderCharts(
  mainPair: CompletedExperiment[],
  pairs: CompletedExperiment[][],
): Promise<Record<string, string>> {
  const markets = await Promise.all(pairs.map(([paper]) => captureLevels(paper)));
  const { market, dates, levels } = markets[pairs.indexOf(mainPair)];
  const { columns } = await captureSeries(mainPair[0], [
    { denoise: EEMD },
    { decompose: { ...EEMD, imfCount: IMF_COUNT } },
  ]);
  const [denoised, ...components] = columns;
  const factors = Object.keys(levels).slice(1);
  const correlations = markets.map((entry) => [
    entry.market,
    factors.map((name) => sampleCorrelation([...entry.levels[name]], [...entry.levels.Price])),
  ]);
  const charts: Record<string, string> = {
    'The price in each market': await renderTimeChart(
      dates,
      Object.fromEntries(
        markets.map((entry) => [
          entry.market,
          dates.map((date) => entry.levels.Price[entry.dates.indexOf(date)] ?? Number.NaN),
        ]),
      ),
      { panels: true },
    ),
    [`${market}: the price, the factors and BI`]: await renderTimeChart(dates, levels, { panels: true }),
    [`${market}: the IMFs of the whole price series`]: await renderTimeChart(
      dates,
      Object.fromEntries(components.map((values, k) => [k < IMF_COUNT ? `IMF ${k + 1}` : 'Residue', values])),
      { panels: true },
    ),
    [`${market}: the price, denoised as a whole`]: await renderTimeChart(dates, {
      Price: levels.Price,
      Denoised: denoised,
    }),
    "Each factor's correlation with the price, in levels": await renderBarChart(
      factors,
      Object.fromEntries(correlations),
      'Correlation',
    ),
    "The autocorrelation of the full model's errors, by lag": await renderBarChart(
      Array.from({ length: LAG_COUNT }, (_, i) => String(i + 1)),
      Object.fromEntries(mainPair.map((experiment) => [experiment.label, computeErrorAutocorrelation(experiment)])),
      'Autocorrelation',
    ),
  };
  for (const experiment of pairs.flat())
    charts[`${experiment.label}: the full model's quantiles on the last test days`] = await renderIntervals(experiment);
  return charts;
}
