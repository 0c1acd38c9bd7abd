import { fitLinear, predictLinear } from '@gold/baselines';
import { coverage, mae } from '@gold/metrics';
import { type TrainOptions, trainClassifier } from '@gold/news-classifier';
import { createQrlstm } from '@gold/qrlstm';
import {
  computePinballLoss,
  DISTRIBUTIONS,
  type Distribution,
  SHAPE,
  simulateRows,
} from '../../../packages/qrlstm/test/data.ts';
import { createWindows, simulateTrend } from '../../../packages/qrlstm/test/series-data.ts';
import type { Figures } from '../figure.ts';
import { count, type Row, spread, table } from '../markdown.ts';
import { type Labelled, readGoldHeadlines } from '../texts.ts';

const SEEDS = [1, 2, 3, 4, 5];
const TEST_YEAR = 2017;

const SIMULATIONS: [name: string, distribution: Distribution, rows: number][] = [
  ['curved', DISTRIBUTIONS.curved, 3000],
  ['curved', DISTRIBUTIONS.curved, 12_000],
  [
    'distant',
    (getInput) => [
      Math.sin(1.5 * getInput(0, 0)) + (getInput(8, 1) * getInput(8, 1)) / 2,
      0.3 + 0.3 * Math.abs(getInput(3, 2)),
    ],
    12_000,
  ],
];

async function measureQuantiles(): Promise<string> {
  const tableRows: Row[] = [];
  for (const [name, distribution, rows] of SIMULATIONS) {
    const [train, test] = [simulateRows(rows, distribution, 11), simulateRows(20_000, distribution, 12)];
    const computeRelativeLoss = (predicted: ArrayLike<number>): number =>
      computePinballLoss(test.y, Float32Array.from(predicted)) / computePinballLoss(test.y, test.truth);
    const ratios: number[] = [];
    for (const seed of SEEDS) {
      const model = await createQrlstm({ ...SHAPE, seed });
      await model.fit(train.x, train.y);
      ratios.push(computeRelativeLoss(await model.predict(test.x)));
      model.dispose();
    }
    const linear = computeRelativeLoss(predictLinear(fitLinear(train.x, train.y), test.x));
    tableRows.push([name, count(rows), spread(ratios), linear.toFixed(3)]);
  }
  return table(['Distribution', 'Rows', 'Network', 'Linear'], tableRows);
}

async function measureTrend(): Promise<string> {
  const [window, trainingLength] = [24, 1000];
  const series = simulateTrend(trainingLength + 500);
  const [train, test] = [series.subarray(0, trainingLength), series.subarray(trainingLength - window)].map((part) =>
    createWindows(part, window),
  );
  const rows: Row[] = [];
  for (const scaling of ['auto', 'global'] as const) {
    using model = await createQrlstm({ window, features: 1, scaling });
    await model.fit(train.x, train.y);
    const quantiles = await model.predict(test.x);
    const [lower, median, upper] = [0, 2, 4].map((level) => quantiles.filter((_, index) => index % 5 === level));
    rows.push([
      `\`scaling: '${scaling}'\``,
      mae(test.y, median).toFixed(2),
      `${(100 * coverage(test.y, lower, upper)).toFixed(1)}%`,
    ]);
  }
  rows.push(['no change', mae(test.y, series.subarray(trainingLength - 1, -1)).toFixed(2), '']);
  return table(['Forecast', 'MAE', 'Inside 90%'], rows);
}

async function measureHeadlines(): Promise<string> {
  const all = readGoldHeadlines();
  const splitColumns = (rows: Labelled[]): [string[], string[]] => [rows.map((r) => r.text), rows.map((r) => r.label)];
  const train = splitColumns(all.filter(({ year }) => year < TEST_YEAR));
  const test = splitColumns(all.filter(({ year }) => year === TEST_YEAR));
  const tableRows: Row[] = [];
  const settings: TrainOptions[] = [{}, { networks: 1, embeddings: null }];
  for (const options of settings) {
    const [accuracies, f1s]: number[][] = [[], []];
    for (const seed of SEEDS) {
      const classifier = await trainClassifier(...train, { ...options, seed });
      const { accuracy, f1 } = await classifier.evaluate(...test);
      accuracies.push(accuracy);
      f1s.push(f1);
      classifier.dispose();
    }
    tableRows.push([`\`${JSON.stringify(options)}\``, accuracies[0].toFixed(4), spread(accuracies), spread(f1s)]);
  }
  return table(['Settings', 'Accuracy, seed 1', 'Accuracy', 'F1'], tableRows);
}

export const figures: Figures = {
  quantiles: measureQuantiles,
  trend: measureTrend,
  headlines: measureHeadlines,
};
