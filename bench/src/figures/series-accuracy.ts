import { execFileSync } from 'node:child_process';
import { mean, standardDeviation } from '@gold/internal';
import { coverage, mase, winklerScore } from '@gold/metrics';
import { type FitSeriesOptions, fitSeries, type SeriesModel } from '@gold/qrlstm';
import { simulateWalk } from '../../../packages/qrlstm/test/series-data.ts';
import type { Figures } from '../figure.ts';
import { type Row, table } from '../markdown.ts';
import { formatTimeTable } from '../measure.ts';
import { readRecords } from '../texts.ts';

const M4 = { horizon: 48, season: 24, quantiles: [0.025, 0.5, 0.975] };
/** Twelve months of 30 days for training, then four for validation and four for the test. */
const ETT = { trainingEnd: 8640, validationEnd: 11_520, testEnd: 14_400, horizon: 96, season: 24 };

const formatPercent = (fraction: number): string => `${(100 * fraction).toFixed(1)}%`;

function readM4(part: 'train' | 'test'): Float64Array[] {
  return readRecords(`benchmarks/m4-hourly-${part}.csv`).map((row) =>
    Float64Array.from(Object.values(row).slice(1).filter(Boolean), Number),
  );
}

function readColumn(file: string, column: string): Float64Array {
  return Float64Array.from(readRecords(file), (row) => Number.parseFloat(row[column]));
}

/** The model, and the seconds of wall time and of CPU time that its fit took. */
async function timeFit(series: Float64Array[], options: FitSeriesOptions): Promise<[SeriesModel, string[]]> {
  const [start, startUsage] = [performance.now(), process.cpuUsage()];
  const fitted = await fitSeries(series, { ...options, backend: 'simd' });
  const { user, system } = process.cpuUsage(startUsage);
  return [fitted, [(performance.now() - start) / 1e3, (user + system) / 1e6].map((seconds) => seconds.toFixed(0))];
}

function repeatLastSeason(history: Float64Array, horizon: number, season: number): Float64Array {
  return Float64Array.from({ length: horizon }, (_, step) => history[history.length - season + (step % season)]);
}

/** Scored with `@gold/metrics`, independently of the model's own `evaluate`. */
async function measureM4(): Promise<string> {
  const [train, test] = [readM4('train'), readM4('test')];
  const { horizon, season, quantiles } = M4;
  const scales = train.map((values) =>
    mean(values.subarray(season).map((value, step) => Math.abs(value - values[step]))),
  );
  const computeMase = (predict: (index: number) => ArrayLike<number>): string =>
    mean(test.map((actual, index) => mase(actual, predict(index), train[index], { lag: season }))).toFixed(3);
  const rows: Row[] = [];
  for (const architecture of ['auto', 'linear', 'cnn-qrlstm'] as const) {
    const [fitted, times] = await timeFit(train, { ...M4, architecture });
    const forecasts = await fitted.forecast(train);
    const getLevel = (index: number, level: number): Float64Array =>
      Float64Array.from(
        { length: horizon },
        (_, step) => forecasts[(index * horizon + step) * quantiles.length + level],
      );
    const msis = mean(
      test.map((actual, index) => winklerScore(actual, getLevel(index, 0), getLevel(index, 2), 0.05) / scales[index]),
    );
    const inside = mean(test.map((actual, index) => coverage(actual, getLevel(index, 0), getLevel(index, 2))));
    const name = architecture === 'auto' ? `default (\`${fitted.summary.method}\`)` : `\`${architecture}\``;
    rows.push([name, computeMase((index) => getLevel(index, 1)), msis.toFixed(2), formatPercent(inside), ...times]);
    fitted.dispose();
  }
  rows.push([
    'seasonal naive',
    computeMase((index) => repeatLastSeason(train[index], horizon, season)),
    '',
    '',
    '',
    '',
  ]);
  return formatTimeTable(['Architecture', 'MASE', 'MSIS', 'Inside 95%', 'Fit, s', 'CPU, s'], rows);
}

async function measureEtt(): Promise<string> {
  const { trainingEnd, validationEnd, testEnd, horizon, season } = ETT;
  const series = ['HUFL', 'HULL', 'MUFL', 'MULL', 'LUFL', 'LULL', 'OT'].map((column) => {
    const values = readColumn('benchmarks/ETTh1.csv', column).subarray(0, testEnd);
    const [center, deviation] = [mean, standardDeviation].map((measure) => measure(values.subarray(0, trainingEnd)));
    return values.map((value) => (value - center) / deviation);
  });
  const rows: Row[] = [];
  for (const [architecture, end] of [
    ['auto', trainingEnd],
    ['auto', validationEnd],
    ['cnn-qrlstm', trainingEnd],
  ] as const) {
    const [fitted, times] = await timeFit(
      series.map((values) => values.subarray(0, end)),
      { horizon, season, architecture },
    );
    const scores = await fitted.evaluate(series, { testLength: testEnd - validationEnd, stride: 1 });
    const name = architecture === 'auto' ? `default (\`${fitted.summary.method}\`)` : `\`${architecture}\``;
    rows.push([
      name,
      end / 720,
      scores.mse.toFixed(3),
      scores.mae.toFixed(3),
      formatPercent(scores.coverage),
      ...times,
    ]);
    fitted.dispose();
  }
  return formatTimeTable(['Architecture', 'Months fitted', 'MSE', 'MAE', 'Inside 90%', 'Fit, s', 'CPU, s'], rows);
}

function sumBlocks(values: Float64Array, size: number): Float64Array {
  return Float64Array.from(
    { length: Math.floor(values.length / size) },
    (_, block) => size * mean(values.subarray(block * size, (block + 1) * size)),
  );
}

async function measureFrequencies(): Promise<string> {
  const prices = readColumn('factors/CPIAUCSL.csv', 'CPIAUCSL');
  const cases: [name: string, series: Float64Array[], horizon: number, season: number, testLength: number][] = [
    ['US consumer prices, yearly', [sumBlocks(prices, 12)], 4, 1, 20],
    ['US consumer prices, monthly', [prices], 12, 12, 120],
    ['US money supply, the last 84 months', [readColumn('factors/M2SL.csv', 'M2SL').slice(-84)], 6, 12, 24],
    ['US policy uncertainty, daily', [readColumn('factors/USEPUINDXD.csv', 'USEPUINDXD')], 14, 7, 1400],
    ['10-year real yield, daily, with gaps', [readColumn('factors/DFII10.csv', 'DFII10')], 10, 1, 1000],
    ['414 M4 hourly series summed by day', readM4('train').map((values) => sumBlocks(values, 24)), 7, 7, 7],
    ['20 simulated random walks', Array.from({ length: 20 }, (_, seed) => simulateWalk(1000, seed)), 10, 1, 400],
  ];
  const rows: Row[] = [];
  for (const [name, series, horizon, season, testLength] of cases) {
    using fitted = await fitSeries(
      series.map((values) => values.subarray(0, -testLength)),
      { horizon, season, backend: 'simd' },
    );
    const scores = await fitted.evaluate(series, { testLength });
    const naiveErrors = series.flatMap((values) => {
      const start = values.length - testLength;
      const history = values.subarray(0, start);
      const scale = mean(
        history
          .subarray(season)
          .map((value, step) => Math.abs(value - history[step]))
          .filter(Number.isFinite),
      );
      return Array.from({ length: testLength }, (_, offset) => {
        const step = offset % horizon;
        let source = start + offset - step - season + (step % season);
        while (Number.isNaN(values[source])) source -= season;
        return Math.abs(values[start + offset] - values[source]) / scale;
      }).filter(Number.isFinite);
    });
    rows.push([
      name,
      `\`${fitted.summary.method}\``,
      horizon,
      (scores.mase / mean(naiveErrors)).toFixed(3),
      formatPercent(scores.coverage),
    ]);
  }
  return table(['Series', 'Method', 'Horizon', 'MASE over seasonal naive', 'Inside 90%'], rows, 2);
}

/** Peak resident memory of a fresh process that fits and forecasts series of 1,000 points. */
function measureMemory(): string {
  const measurePeak = (seriesCount: number, window: number): Row => {
    const source = `import { fitSeries } from '@gold/qrlstm';
      const series = Array.from({ length: ${seriesCount} }, (_, i) =>
        Float32Array.from({ length: 1000 }, (_, t) => i + Math.sin(t / 3.82 + i) + Math.sin(t * t + i)));
      const fitted = await fitSeries(series, { horizon: 24, season: 24, window: ${window}, maxSteps: 200, backend: 'simd' });
      await fitted.forecast(series);
      console.log(process.resourceUsage().maxRSS);`;
    const peakKb = Number(
      execFileSync(process.execPath, ['--input-type=module', '--eval', source], { cwd: import.meta.dirname }),
    );
    const megabytes = [seriesCount * 4000, seriesCount * (1000 - window) * window * 4, peakKb * 1024].map((bytes) =>
      Math.round(bytes / 1e6),
    );
    return [seriesCount, window, ...megabytes].map((value) => value.toLocaleString('en'));
  };
  const rows = [measurePeak(1000, 96), measurePeak(10_000, 96), measurePeak(10_000, 480)];
  return table(['Series', 'Window', 'Data, MB', 'All windows, MB', 'Peak memory, MB'], rows, 0);
}

export const figures: Figures = {
  m4: measureM4,
  etth1: measureEtt,
  frequencies: measureFrequencies,
  memory: measureMemory,
};
