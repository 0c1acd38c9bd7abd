// Training time and test error beside scikit-learn's forest and XGBoost, on the same data and at the same settings.
import { fitBoosting, fitForest, predictBoosting, predictForest } from '@gold/baselines';
import { createRandom, mean, type Random } from '@gold/internal';
import type { Figures } from '../figure.ts';
import { count, formatRounded } from '../markdown.ts';
import { formatTimeTable } from '../measure.ts';
import { runPeers } from '../python-peers.ts';

type Row = { x: number[]; y: number };
type Source = (rows: number, features: number, random: Random) => Row[];
type Sample = Record<'x' | 'y' | 'fresh' | 'freshY', number[]>;
type Result = { ms: number; predicted: ArrayLike<number> };

const list = <Item>(length: number, make: (i: number) => Item): Item[] => Array.from({ length }, (_, i) => make(i));

const SOURCES: Record<string, Source> = {
  'random walk': (rows, features, random) => {
    let level = 0;
    const walk = list(rows + features, () => (level += random.normal()));
    return list(rows, (t) => ({ x: walk.slice(t, t + features), y: walk[t + features] }));
  },
  'Friedman 1': (rows, features, random) =>
    list(rows, () => {
      const x = list(features, random.uniform);
      const signal = 10 * Math.sin(Math.PI * x[0] * x[1]) + 20 * (x[2] - 0.5) ** 2 + 10 * x[3] + 5 * x[4];
      return { x, y: signal + random.normal() };
    }),
  'weak signal': (rows, features, random) =>
    list(rows, () => {
      const x = list(features, random.normal);
      return { x, y: 0.3 * x[0] + random.normal() };
    }),
};

/** The source, the training rows, the features, and how many samples are averaged. */
const CASES: [string, number, number, number][] = [
  ['random walk', 2165, 30, 5],
  ['random walk', 20_000, 5, 2],
  ['Friedman 1', 80, 5, 30],
  ['Friedman 1', 1000, 10, 5],
  ['Friedman 1', 500, 200, 2],
  ['Friedman 1', 30_000, 10, 1],
  ['weak signal', 5000, 20, 2],
];

/** Every other row is for testing, since no tree follows a walk beyond the range that it has seen. */
function splitDataset(rows: Row[]): Sample {
  const [train, test] = [0, 1].map((side) => rows.filter((_, i) => i % 2 === side));
  const [[x, y], [fresh, freshY]] = [train, test].map((part) => [
    part.flatMap((row) => row.x),
    part.map((row) => row.y),
  ]);
  return { x, y, fresh, freshY };
}

/** Processor time, which other work on the machine disturbs less. It includes the garbage collector's threads. */
function createModelRunner<Model>(
  fit: (x: number[], y: number[]) => Model,
  predict: (model: Model, x: number[]) => Float64Array,
) {
  return ({ x, y, fresh }: Sample): Result => {
    const start = process.cpuUsage();
    const model = fit(x, y);
    const { user, system } = process.cpuUsage(start);
    return { ms: (user + system) / 1000, predicted: predict(model, fresh) };
  };
}

const MODELS = {
  forest: createModelRunner(fitForest, predictForest),
  boosting: createModelRunner(fitBoosting, predictBoosting),
};

export const figures: Figures = {
  peers() {
    const lines = Object.entries(MODELS).flatMap(([model, run]) =>
      CASES.map(([source, rows, features, draws]) => {
        const samples = list(draws, (seed) => splitDataset(SOURCES[source](2 * rows, features, createRandom(seed))));
        const results = [samples.map(run), runPeers<Result[]>('compare_trees.py', { model, samples })];
        const [ourTime, peerTime] = results.map((all) => Math.min(...all.map(({ ms }) => ms)));
        const errors = results.map((all) => {
          const squares = samples.flatMap(({ freshY }, k) => freshY.map((y, i) => (y - all[k].predicted[i]) ** 2));
          return Math.sqrt(mean(squares)).toFixed(3);
        });
        const times = [formatRounded(ourTime), formatRounded(peerTime), formatRounded(peerTime / ourTime, 'x')];
        return [model, `${source}, ${count(rows)} × ${features}`, ...times, ...errors];
      }),
    );
    return formatTimeTable(['Model', 'Data', 'Ours, ms', 'Peer, ms', 'Ratio', 'Our RMSE', 'Peer RMSE'], lines, 2);
  },
};
