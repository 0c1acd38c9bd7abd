import { createPaperProtocol, createWindowModel, evaluateSplit, type WindowModelOptions } from '@gold/forecast';
import { renderTimeChart } from '../papers/charts.ts';
import { COMMON_OPTIONS, captureSeries, listMedians, runExperiment, selectForecasts } from '../papers/experiment.ts';
import { NO_CHANGE } from '../papers/models.ts';
import { writeResults } from '../papers/results.ts';
import { findSplitDate, loadBarStudy } from '../papers/studies.ts';
import {
  createAuditSection,
  describePeriod,
  formatCollapsed,
  formatComparison,
  formatScores,
  formatTable,
  SCORE_NAMES,
} from '../papers/tables.ts';

const WINDOW = 5;
const CEEMDAN = { method: 'ceemdan', window: 128, trials: 100, imfCount: 4 };
const [AS_FEATURES, PER_COMPONENT] = ['CEEMDAN-XGBoost, components as features', 'CEEMDAN-XGBoost, a model for each'];
/** The paper does not say which of its two designs gave its figure. */
const PUBLISHED_MAE = { XGBoost: 31.79, [AS_FEATURES]: 21.08, [PER_COMPONENT]: 21.08 };

const components = [{ decompose: CEEMDAN }];
const GRID: Record<string, Omit<WindowModelOptions, 'window'>> = {
  Linear: { estimator: { model: 'linear' }, series: [{}], target: 'level' },
  XGBoost: { estimator: { model: 'boosting' }, series: [{}], target: 'level' },
  [AS_FEATURES]: { estimator: { model: 'boosting' }, series: components, target: 'level' },
  [PER_COMPONENT]: { estimator: { model: 'boosting' }, series: components, target: 'components' },
  'Linear on the components': { estimator: { model: 'linear' }, series: components, target: 'level' },
};
const models = [
  NO_CHANGE,
  ...Object.entries(GRID).map(([name, options]) => createWindowModel(name, { ...options, window: WINDOW })),
];

const study = await loadBarStudy('papers/nasdaq_gold_2012-11-22_2022-11-22.csv', ['Open'], '2022-10-28');
const [validationFrom, testFrom] = [0.8, 0.9].map((share) => findSplitDate(study, share));
// Training starts at the first row whose whole window has trailing decompositions.
const trainWindow = Math.round(0.8 * study.target.series.values.length) - CEEMDAN.window - WINDOW;
const PROTOCOLS = {
  "The paper's protocol (looks ahead)": createPaperProtocol({ filling: 'none' }),
  'Without look-ahead': 'causal',
} as const;

const experiments = await Promise.all(
  Object.entries(PROTOCOLS).map(async ([label, protocol]) => {
    const options = { models, protocol, trainWindow };
    const experiment = await runExperiment({ label, study, options: { ...options, from: validationFrom } });
    const { parts } = await evaluateSplit(study, { ...COMMON_OPTIONS, ...options, validationFrom, from: testFrom });
    return { ...experiment, parts };
  }),
);
const tests = experiments.map(({ label, parts }) => ({ label, result: parts[parts.length - 1] }));
const testRows = selectForecasts(tests[0].result, NO_CHANGE.name);
const { dates, columns } = await captureSeries(experiments[0], [{}, ...components]);
const names = ['Price', ...Array.from({ length: CEEMDAN.imfCount }, (_, k) => `IMF ${k + 1}`), 'Residue'];

await writeResults('ceemdan-xgboost', {
  simulated: study.simulated === true,
  blocks: [
    `MAE on the test part, ${describePeriod(testRows)}:`,
    formatComparison(tests, 'mae', PUBLISHED_MAE),
    '### Every score',
    ...experiments.map(({ label, parts }) =>
      formatCollapsed(
        `${label}: the training, validation and test parts`,
        formatTable(
          ['Model', 'Part', ...SCORE_NAMES],
          models.flatMap(({ name }, i) => parts.map((part) => [name, part.name, ...formatScores(part.scores[i])])),
        ),
      ),
    ),
    ...(await createAuditSection(experiments)),
  ],
  charts: {
    'The opening price, and the components of the whole series': await renderTimeChart(
      dates,
      Object.fromEntries(names.map((name, i) => [name, columns[i]])),
      { panels: true },
    ),
    'Forecasts of the test days, with a model for each component': await renderTimeChart(
      testRows.map(({ date }) => date),
      {
        Price: testRows.map(({ actual }) => actual),
        ...Object.fromEntries(
          tests.map(({ label, result }) => [label, listMedians(selectForecasts(result, PER_COMPONENT))]),
        ),
      },
    ),
  },
});
