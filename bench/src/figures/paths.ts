import {
  type Backtest,
  type BacktestOptions,
  backtest,
  type ForecastOptions,
  forecast,
  studyAsOf,
} from '@gold/forecast';
import { loadStudy } from '@gold/forecast/node';
import { createRandom, mean, selectQuantiles } from '@gold/internal';
import { createPaths } from '@gold/metrics';
import { createHedgeTable, describeSchedule } from '@gold/report';
import { formatRow } from '@gold/series';
import { type Figures, getDataPath } from '../figure.ts';
import { count, formatRounded, type Row, table } from '../markdown.ts';
import { formatTimeTable, measureBestTime } from '../measure.ts';

const LONDON_FILE = 'gold/lbma_gold_pm.json';
const FILES = {
  'Spot gold': 'gold/xauusd_stooq.csv',
  'Silver futures': 'metals/silver_sif_yahoo.csv',
  'London gold': LONDON_FILE,
  'Shanghai gold': 'gold/sge_au9999.csv',
  'Copper futures': 'factors/copper_hgf_yahoo.csv',
  'Brent oil': 'factors/brent_eia.csv',
  'Nifty 50': 'india/nifty50_yahoo.csv',
  'Dollar index': 'factors/dxy_yahoo_2026.csv',
};
const LEVELS = [0.05, 0.25, 0.5, 0.75, 0.95];
const [REFERENCE_PATH_COUNT, STEP_COUNT] = [200_000, 20];
/** Each has a deviation of 1% a step. `degrees` is even, or 0 for normal shocks. */
const MARKETS = {
  'Normal random walk': { degrees: 0, alpha: 0, beta: 0 },
  'GARCH(0.08, 0.9), t with 6 degrees': { degrees: 6, alpha: 0.08, beta: 0.9 },
  'Independent t with 4 degrees': { degrees: 4, alpha: 0, beta: 0 },
};

const formatPercent = (share: number): string => `${(100 * share).toFixed(1)}%`;

async function runBacktest(file: string, options: BacktestOptions): Promise<Backtest> {
  return backtest(await loadStudy(getDataPath(file)), { models: ['qrlstm'], details: false, ...options });
}

/** Cumulative log returns, by plain simulation that shares no code with the copula. */
function simulateReference({ degrees, alpha, beta }: (typeof MARKETS)[keyof typeof MARKETS]): number[][] {
  const random = createRandom(degrees);
  function drawShock(): number {
    let chiSquared = 0;
    for (let i = 0; i < degrees; i++) chiSquared += random.normal() ** 2;
    return random.normal() * (degrees > 0 ? Math.sqrt((degrees - 2) / chiSquared) : 1);
  }
  return Array.from({ length: REFERENCE_PATH_COUNT }, () => {
    let [position, variance] = [0, 1];
    return Array.from({ length: STEP_COUNT }, () => {
      const shock = Math.sqrt(variance) * drawShock();
      variance = 1 - alpha - beta + alpha * shock ** 2 + beta * variance;
      position += 0.01 * shock;
      return position;
    });
  });
}

function compareWithReference(reference: number[][]): Row {
  const listQuantiles = (values: number[]): number[] => selectQuantiles(Float64Array.from(values), LEVELS);
  const paths = createPaths(listQuantiles(reference.map((path) => path[STEP_COUNT - 1])), {
    levels: LEVELS,
    horizons: [STEP_COUNT],
  });
  const steps = Array.from({ length: STEP_COUNT }, (_, i) => paths.getValues(i + 1));
  const ours = Array.from(steps[0], (_, path) => steps.map((values) => values[path]));
  const touches = [1.02, 1.05, 1.1].map(Math.log).map((threshold) => {
    const expected = mean(reference.map((path) => Number(Math.max(...path) >= threshold)));
    return [paths.computeTouchProbability(threshold, 'up'), expected];
  });
  const averages = [ours, reference].map((all) => listQuantiles(all.map((path) => mean(path.map(Math.expm1))))[4]);
  return [
    ...touches.map(([actual, expected]) => `${formatPercent(actual)} (${formatPercent(expected)})`),
    `+${(100 * averages[0]).toFixed(2)}% (+${(100 * averages[1]).toFixed(2)}%)`,
  ];
}

export const figures: Figures = {
  simulated: () =>
    table(
      ['Market', 'Touch +2%', 'Touch +5%', 'Touch +10%', '95% quantile of the average'],
      Object.entries(MARKETS).map(([name, market]) => [name, ...compareWithReference(simulateReference(market))]),
    ),
  async accuracy() {
    const rows: Row[] = [];
    for (const [name, file] of Object.entries(FILES)) {
      const options = { from: '2008-01-01', horizons: [20], average: 'month', touch: ['+5%', '-5%'] };
      const { averageScores = [], touchScores = [] } = await runBacktest(file, options);
      const [average] = averageScores;
      rows.push([
        name,
        average.forecasts,
        Number(average.versusRandomWalk).toFixed(3),
        formatPercent(average.coverage),
        ...touchScores.flatMap(({ versusRandomWalk, bias }) => [Number(versusRandomWalk).toFixed(3), bias.toFixed(3)]),
      ]);
    }
    return table(['File', 'Months', 'Average: loss', 'Inside 90%', '+5%: Brier', 'Bias', '-5%: Brier', 'Bias'], rows);
  },
  async 'long-horizons'() {
    const { scores } = await runBacktest(LONDON_FILE, { from: '1990-01-01', horizons: [60, 120, 250] });
    return table(
      ['Horizon', 'Forecasts', 'Inside 90%'],
      scores.map(({ horizon, forecasts, intervals }) => [horizon, forecasts, formatPercent(intervals[0].coverage)]),
    );
  },
  async budget() {
    const study = await loadStudy(getDataPath(LONDON_FILE));
    const schedule = [
      { date: '2020-10-30', quantity: 400 },
      { date: '2020-11-30', quantity: 400 },
      { date: '2020-12-30', quantity: 500 },
    ];
    const result = await forecast(studyAsOf(study, '2020-09-30').study, {
      horizons: ['1m', '3m'],
      schedule,
      budget: 2_600_000,
    });
    const { header, rows } = createHedgeTable(result);
    const { series } = study.target;
    const findPrice = (date: string): number =>
      Number(series.values.findLast((_, row) => formatRow(series, row) <= date));
    const actualCost = schedule.reduce((sum, { date, quantity }) => sum + quantity * findPrice(date), 0);
    const outcome = `At the prices that followed, the open orders cost ${count(Math.round(actualCost))}.`;
    return [...(result.schedules ?? []).map(describeSchedule), table(header, rows), outcome].join('\n\n');
  },
  async speed() {
    const study = await loadStudy(getDataPath(LONDON_FILE));
    const cases: [string, ForecastOptions][] = [
      ['the quantiles alone', {}],
      ['with two touches', { touch: ['+5%', '-5%'] }],
      ['with every price of every path', { paths: true }],
    ];
    const rows: Row[] = [];
    for (const [name, options] of cases)
      rows.push([
        name,
        formatRounded(await measureBestTime(() => forecast(study, { horizons: ['1y'], ...options }), 5)),
      ]);
    return formatTimeTable(['A forecast a year ahead', 'Time, ms'], rows, 1);
  },
};
