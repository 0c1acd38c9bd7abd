import { createWindowModel, type Estimator } from '@gold/forecast';
import { formatRow } from '@gold/series';
import { renderScatterChart, renderTimeChart } from '../papers/charts.ts';
import { type Experiment, listMedians, runExperiment, selectForecasts } from '../papers/experiment.ts';
import { createLstm, type Form, NO_CHANGE } from '../papers/models.ts';
import { writeResults } from '../papers/results.ts';
import { findSplitDate, loadBarStudy } from '../papers/studies.ts';
import { createAuditSection, describePeriod, formatAllScores, formatComparison } from '../papers/tables.ts';

const WINDOW = 30;
const PUBLISHED_MAPE = { 'Random forest': 2 };

const study = await loadBarStudy('papers/Gold Price (2013-2023).csv', ['Close', 'Open', 'High', 'Low'], '2022-12-30');
const from = findSplitDate(study, 0.85);

/** The paper neither fills nor decomposes, so its protocol is the causal one on a fixed split. */
function createExperiment(label: string, form: Form): Experiment {
  const series = [undefined, 'Open', 'High', 'Low'].map((input) => ({ input, form }));
  const estimators: Record<string, Estimator> = {
    Linear: { model: 'linear' },
    'Random forest': { model: 'forest' },
    LSTM: createLstm(form, { units: [64, 64, 64], batchNorm: true }),
  };
  const models = Object.entries(estimators).map(([name, estimator]) =>
    createWindowModel(name, { estimator, window: WINDOW, series, target: form }),
  );
  return { label, study, options: { from, models: [NO_CHANGE, ...models] } };
}

const experiments = await Promise.all(
  [createExperiment('On levels, as in the paper', 'level'), createExperiment('On returns', 'return')].map(
    runExperiment,
  ),
);

const [{ result }] = experiments;
const testRows = selectForecasts(result, NO_CHANGE.name);
const actual = testRows.map((row) => row.actual);
const forecasts = Object.fromEntries(
  ['Random forest', 'LSTM'].map((model) => [model, listMedians(selectForecasts(result, model))]),
);
const { series } = study.target;
const dates = Array.from(series.values, (_, row) => formatRow(series, row));
const selectPrices = (isTraining: boolean): Float64Array =>
  series.values.map((price, row) => (dates[row] < from === isTraining ? price : Number.NaN));

await writeResults('lstm-vs-forest', {
  simulated: result.simulated,
  blocks: [
    `MAPE in percent, on ${describePeriod(testRows)}:`,
    formatComparison(experiments, 'mape', PUBLISHED_MAPE),
    '### Every score',
    formatAllScores(experiments),
    ...(await createAuditSection(experiments)),
  ],
  charts: {
    'The price, and its split': await renderTimeChart(dates, {
      Training: selectPrices(true),
      Test: selectPrices(false),
    }),
    'Forecasts of the test days, fitted on levels': await renderTimeChart(
      testRows.map(({ date }) => date),
      { Price: actual, ...forecasts },
    ),
    'The same forecasts against the price': await renderScatterChart(actual, forecasts),
  },
});
