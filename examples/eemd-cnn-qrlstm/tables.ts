import type { Score } from '@gold/forecast';
import { hurst } from '@gold/hurst';
import { informationGain } from '@gold/metrics';
import { type CompletedExperiment, captureSeries, listMedians, selectForecasts } from '../papers/experiment.ts';
import {
  describePeriod,
  formatCollapsed,
  formatComparison,
  formatNumber,
  formatScores,
  formatTable,
  SCORE_NAMES,
} from '../papers/tables.ts';
import { EEMD, FULL_MODEL } from './grid.ts';

/** The MAE of the paper's Tables 9 to 11, for the last models of the grid in their order. */
const PUBLISHED_MAE: Record<string, number[]> = {
  WGC: [26.505, 39.061, 31.751, 27.079, 21.77, 20.67, 26.761, 32.3, 20.174, 13.2, 312.88, 224.997],
  LBMA: [23.487, 28.941, 27.436, 31.049, 16.002, 13.652, 19.791, 15.82, 16.362, 10.117, 312.88, 218.654],
  SGE: [26.505, 39.061, 32.951, 30.894, 21.083, 28.172, 34.111, 24.611, 23.875, 21.59, 289.457, 198.765],
};
const EXTRA_SCORE_NAMES = ['Information gain, bits', 'Pinball %', 'In 80%', 'In 40%'];
const REGIMES = ['stable', 'rally', 'drop'];

function formatMarket([paper, causal]: CompletedExperiment[]): string[] {
  const values = PUBLISHED_MAE[paper.study.name] ?? [];
  const published = paper.result.scores.slice(-values.length).map(({ model }, i) => [model, values[i]]);
  const columns = [
    { ...paper, label: "The paper's protocol (looks ahead)" },
    { ...causal, label: 'Without look-ahead' },
  ];
  return [
    `${paper.study.name}: MAE on ${describePeriod(paper.result.forecasts)}.`,
    formatComparison(columns, 'mae', Object.fromEntries(published)),
  ];
}

/** The cells under `SCORE_NAMES` and `EXTRA_SCORE_NAMES`. A point forecast has no pinball loss and no intervals. */
function formatEveryScore({ result }: CompletedExperiment, score: Score): string[] {
  const rows = selectForecasts(result, score.model);
  const gain = informationGain(
    rows.map(({ actual }) => actual),
    listMedians(rows),
  );
  const quantileScores = [
    formatNumber(score.pinball, 3),
    ...score.intervals.map(({ coverage }) => formatNumber(100 * coverage, 1)),
  ];
  const hasQuantiles = score.intervals[0].width > 0;
  return [...formatScores(score), formatNumber(gain), ...quantileScores.map((cell) => (hasQuantiles ? cell : ''))];
}

function formatRegimeScores({ model, regimes }: Score): string[] {
  const scores = REGIMES.map((name) => regimes?.find(({ regime }) => regime === name));
  return [
    model,
    ...scores.flatMap((score) => [score?.rmse, score?.mae, score?.r2]).map((value) => formatNumber(value)),
  ];
}

function formatGrid(experiment: CompletedExperiment): string {
  const { scores } = experiment.result;
  const regimeHeader = REGIMES.flatMap((regime) => ['RMSE', 'MAE', 'R²'].map((name) => `${name}, ${regime}`));
  const tables = [
    formatTable(
      ['Model', ...SCORE_NAMES, ...EXTRA_SCORE_NAMES],
      scores.map((score) => [score.model, ...formatEveryScore(experiment, score)]),
    ),
    formatTable(['Model', ...regimeHeader], scores.map(formatRegimeScores)),
  ];
  return formatCollapsed(experiment.label, tables.join('\n\n'));
}

async function formatFullModel(experiment: CompletedExperiment): Promise<string[]> {
  const { label, result } = experiment;
  const { dates, columns } = await captureSeries(experiment, [{ form: 'return', denoise: EEMD }]);
  const trainingReturns = columns[0].filter((_, row) => dates[row] < result.from);
  const { exponent } = hurst(trainingReturns, { input: 'increments' });
  const { mae, intervals } = result.scores.find(({ model }) => model === FULL_MODEL) as Score;
  const coverages = intervals.map(({ coverage }) => formatNumber(100 * coverage, 1));
  return [label, formatNumber(mae), ...coverages, formatNumber(exponent)];
}

/** The paper's Tables 9 to 12, from each market's runs with and without look-ahead. */
export async function createScoreSections(pairs: CompletedExperiment[][]): Promise<string[]> {
  return [
    ...pairs.flatMap(formatMarket),
    '### The full model',
    `For ${FULL_MODEL}, this is the percentage of prices inside each interval, with the Hurst exponent of the denoised training prices.`,
    formatTable(
      ['Run', 'MAE', 'In 80%', 'In 40%', 'Hurst exponent'],
      await Promise.all(pairs.flat().map(formatFullModel)),
    ),
    '### Every score',
    'Each run has two tables: all test days, and the same days divided into stable ones, rallies and drops.',
    ...pairs.flat().map(formatGrid),
  ];
}
