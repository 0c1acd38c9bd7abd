import { mean } from '@gold/internal';
import { createQrlstm, loadQrlstm, type Qrlstm, type QrlstmOptions } from '@gold/qrlstm';
import {
  computePinballLoss,
  DISTRIBUTIONS,
  LEVELS,
  SHAPE,
  simulateRows,
  WIDTH,
} from '../../../packages/qrlstm/test/data.ts';
import { VARIANTS } from '../../../packages/qrlstm/test/variants.ts';
import type { Figures } from '../figure.ts';
import { count, type Row, spread, table } from '../markdown.ts';
import { formatTimeTable, measureBestTime } from '../measure.ts';

const SEEDS = [1, 2, 3];
const SHARES = [0, 0.5, 0.75, 0.9];
const [BATCH, BATCHES, EPOCHS] = [32, 40, 5];

const [train, test] = [simulateRows(6000, DISTRIBUTIONS.curved, 11), simulateRows(20_000, DISTRIBUTIONS.curved, 12)];
const trueMeans = test.truth.filter((_, i) => LEVELS[i % LEVELS.length] === 0.5);

function computeSquaredError(y: Float32Array, predicted: Float32Array): number {
  return mean(predicted.map((value, row) => (value - y[row]) * (value - y[row])));
}

/** The model's own loss on new rows, over that of the truth. */
async function computeRelativeLoss(model: Qrlstm): Promise<number> {
  const [loss, truth] =
    model.config.loss === 'squared' ? [computeSquaredError, trueMeans] : [computePinballLoss, test.truth];
  return loss(test.y, await model.predict(test.x)) / loss(test.y, truth);
}

async function trainModel(options: Partial<QrlstmOptions>): Promise<Qrlstm> {
  const model = await createQrlstm({ ...SHAPE, ...options, threads: 1 });
  await model.fit(train.x, train.y);
  return model;
}

async function measureStepTime(model: Qrlstm): Promise<number> {
  const [x, y] = [train.x.subarray(0, BATCH * BATCHES * WIDTH), train.y.subarray(0, BATCH * BATCHES)];
  const time = await measureBestTime(() => model.fit(x, y, { epochs: EPOCHS, batchSize: BATCH, validation: 0 }), 8);
  return time / BATCHES / EPOCHS;
}

async function measureRelatives(): Promise<string> {
  const rows: Row[] = [];
  for (const [name, options] of Object.entries(VARIANTS)) {
    const losses: number[] = [];
    for (const seed of SEEDS) {
      const model = await trainModel({ ...options, seed });
      losses.push(await computeRelativeLoss(model));
      model.dispose();
    }
    const model = await createQrlstm({ ...SHAPE, ...options, threads: 1 });
    const step = await measureStepTime(model);
    rows.push([name, count(model.layersModel.countParams()), step.toFixed(2), spread(losses)]);
    model.dispose();
  }
  return formatTimeTable(['Network', 'Weights', 'Step, ms', 'Loss'], rows);
}

/** The kilobytes of the saved JSON, and the loss after loading it: for float32, then for int8. */
async function measureSavedModel(model: Qrlstm): Promise<number[]> {
  const figures: number[] = [];
  for (const precision of ['float32', 'int8'] as const) {
    const text = JSON.stringify(model.save({ precision }));
    const loaded = await loadQrlstm(JSON.parse(text));
    figures.push(text.length / 1000, await computeRelativeLoss(loaded));
    loaded.dispose();
  }
  return figures;
}

async function measureCompression(): Promise<string> {
  const rows: Row[] = [];
  for (const size of ['compact', 'paper'] as const) {
    const runs: number[][][] = SHARES.map(() => []);
    for (const seed of size === 'paper' ? SEEDS.slice(0, 1) : SEEDS) {
      const model = await trainModel({ size, seed });
      for (const [i, share] of SHARES.entries()) {
        const copy = await loadQrlstm(model.save());
        copy.prune(share);
        runs[i].push(await measureSavedModel(copy));
        copy.dispose();
      }
      model.dispose();
    }
    for (const [i, share] of SHARES.entries()) {
      const cells = runs[i][0].map((_, j) => mean(runs[i].map((run) => run[j])).toFixed(j % 2 ? 4 : 0));
      rows.push([size, `${100 * share}%`, ...cells]);
    }
  }
  return table(['Size', 'Pruned', 'float32, kB', 'Loss', 'int8, kB', 'Loss'], rows);
}

export const figures: Figures = { relatives: measureRelatives, compression: measureCompression };
