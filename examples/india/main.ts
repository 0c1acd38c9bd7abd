import { CAUSAL, createPaperProtocol, createWindowModel, type Model, type Protocol } from '@gold/forecast';
import { DAY, formatDate, parseDate } from '@gold/series';
import { renderTimeChart } from '../papers/charts.ts';
import { type CompletedExperiment, listMedians, runExperiment, selectForecasts } from '../papers/experiment.ts';
import { createLearnerModel, createLstm, type Form, NO_CHANGE } from '../papers/models.ts';
import { writeResults } from '../papers/results.ts';
import { findSplitDate } from '../papers/studies.ts';
import { createAuditSection, describePeriod, formatAllScores, formatComparison } from '../papers/tables.ts';
import { createDutySection } from './duty.ts';
import { loadMarket } from './market.ts';

const WINDOWS = [5, 15, 30];
const MULTIVARIATE = 'Multivariate LSTM';

const study = await loadMarket();
const [validationFrom, testFrom] = [0.64, 0.8].map((share) => findSplitDate(study, share));
const validationPeriod = { from: validationFrom, to: formatDate(parseDate(testFrom) - DAY) };

/** Selects the LSTMs' window on the validation part, and then runs the grid on the test part. */
async function runGrid(
  label: string,
  protocol: Protocol,
  form: Form,
): Promise<CompletedExperiment & { window: number }> {
  const allSeries = [undefined, ...Object.keys(study.inputs ?? {})].map((input) => ({ input, form }));
  const createLstmModel = (name: string, window: number, series = allSeries): Model =>
    createWindowModel(name, { estimator: createLstm(form, { units: [64, 64] }), window, series, target: form });

  const candidates = WINDOWS.map((window) => createLstmModel(`window ${window}`, window));
  const validation = await runExperiment({
    label,
    study,
    options: { protocol, models: candidates, ...validationPeriod },
  });
  const errors = validation.result.scores.map(({ mae }) => Number(mae));
  const window = WINDOWS[errors.indexOf(Math.min(...errors))];

  const models = [
    NO_CHANGE,
    createLearnerModel('ARIMA', 'arima on levels'),
    createWindowModel('Linear regression', {
      estimator: { model: 'linear' },
      window: WINDOWS[0],
      series: allSeries,
      target: form,
    }),
    createLstmModel('Univariate LSTM', window, [allSeries[0]]),
    createLstmModel(MULTIVARIATE, window),
  ];
  return { ...(await runExperiment({ label, study, options: { protocol, models, from: testFrom } })), window };
}

const interpolation = createPaperProtocol({ filling: 'linear' });
const experiments = await Promise.all([
  runGrid("The paper's protocol, on levels (looks ahead)", interpolation, 'level'),
  runGrid("The paper's protocol, on returns (looks ahead)", interpolation, 'return'),
  runGrid('On returns, without look-ahead', CAUSAL, 'return'),
]);
const [paper, , causal] = experiments;
const testRows = selectForecasts(causal.result, MULTIVARIATE);

await writeResults('india', {
  simulated: study.simulated === true,
  blocks: [
    `MAE on ${describePeriod(testRows)}:`,
    formatComparison(experiments, 'mae'),
    `The LSTMs' windows in these three runs are ${new Intl.ListFormat('en-GB').format(experiments.map(({ window }) => String(window)))} days.`,
    '### Every score',
    formatAllScores(experiments),
    ...(await createAuditSection(experiments)),
    ...(await createDutySection(causal, MULTIVARIATE)),
  ],
  charts: {
    "The multivariate LSTM's forecasts of the test days": await renderTimeChart(
      testRows.map(({ date }) => date),
      {
        Price: testRows.map(({ actual }) => actual),
        [paper.label]: listMedians(selectForecasts(paper.result, MULTIVARIATE)),
        [causal.label]: listMedians(testRows),
      },
    ),
  },
});
