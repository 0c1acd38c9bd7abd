import type { Study } from '@gold/forecast';
import { createQrlstm, type QrlstmOptions } from '@gold/qrlstm';
import { formatTable } from '../papers/tables.ts';
import { WINDOW } from './grid.ts';

const [ROW_COUNT, BATCH_SIZE] = [1000, 32];
/** The paper's training: 30 epochs of 12,000 samples. */
const STEP_COUNT = (30 * 12_000) / BATCH_SIZE;

/** With the paper's millions of weights, minutes of training, and times for one forecast and for 1,000. */
const NETWORKS: [name: string, options: Partial<QrlstmOptions>, published: string[]][] = [
  ['CNN', { size: 'paper', units: [], attention: false }, ['2.3', '1.2', '12', '8.5']],
  ['LSTM', { size: 'paper', filters: [], attention: false }, ['5.8', '3.5', '28', '22.3']],
  ['CNN-QRLSTM', { size: 'paper' }, ['8.6', '5.8', '45', '36.8']],
  ['CNN-QRLSTM, compact', {}, []],
];

async function measureMinTime(run: () => Promise<unknown>, repeatCount: number): Promise<number> {
  const times: number[] = [];
  while (times.length < repeatCount) {
    const start = performance.now();
    await run();
    times.push(performance.now() - start);
  }
  return Math.min(...times);
}

/** The costs of section 4.5, on one thread of this machine. They depend on the rows' shape, and not on their values. */
export async function createCostSection({ inputs = {} }: Study): Promise<string[]> {
  const features = ['Price', ...Object.keys(inputs), 'BI'].length;
  const x = Float32Array.from({ length: ROW_COUNT * WINDOW * features }, (_, i) => Math.sin(i));
  const y = x.subarray(0, ROW_COUNT);
  const rows: string[][] = [];
  for (const [name, options, published] of NETWORKS) {
    const model = await createQrlstm({ window: WINDOW, features, backend: 'simd', threads: 1, ...options });
    const epochTime = await measureMinTime(
      () => model.fit(x, y, { epochs: 1, batchSize: BATCH_SIZE, validation: 0 }),
      2,
    );
    const measured = [
      model.layersModel.countParams() / 1e6,
      (STEP_COUNT * epochTime) / Math.ceil(ROW_COUNT / BATCH_SIZE) / 60_000,
      1000 * (await measureMinTime(() => model.predict(x.subarray(0, WINDOW * features)), 50)),
      await measureMinTime(() => model.predict(x), 2),
    ];
    model.dispose();
    rows.push([
      name,
      ...measured.map((value, i) => `${Number(value.toPrecision(2))}${published[i] ? ` (${published[i]})` : ''}`),
    ]);
  }
  return [
    '### Costs',
    "These are the costs on one thread, with the paper's in brackets. Training is 30 epochs of 12,000 rows, scaled up from one epoch of 1,000.",
    formatTable(['Network', 'Weights, millions', 'Training, minutes', 'One forecast, µs', '1,000 forecasts, ms'], rows),
  ];
}
