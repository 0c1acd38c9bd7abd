// Times the public `fit` and `predict` of the network that the PyTorch peers build: 10 features, and no attention.
import { createRandom } from '@gold/internal';
import { createQrlstm, type Qrlstm, type QrlstmOptions } from '@gold/qrlstm';
import { measureBestTime } from './measure.ts';

export const FEATURE_COUNT: number = 10;

export type NetworkSetup = Omit<QrlstmOptions, 'features'>;

export interface StepWorkload {
  batchSize: number;
  /** The batches of an epoch. */
  batchCount: number;
  epochs: number;
  /** Networks of different seeds that are fitted at once. Default 1. */
  networkCount?: number;
  /** Default 5. */
  repeats?: number;
}

export function createNoise(length: number): Float32Array {
  const random = createRandom(length);
  return Float32Array.from({ length }, () => random.normal());
}

function createModel(setup: NetworkSetup, seed: number = 1): Promise<Qrlstm> {
  return createQrlstm({ features: FEATURE_COUNT, attention: false, dropout: 0.2, seed, ...setup });
}

/** Milliseconds for one step of one network, including its part of setting up the fit. */
export async function timeStep(setup: NetworkSetup, workload: StepWorkload): Promise<number> {
  const { batchSize, batchCount, epochs, networkCount = 1, repeats = 5 } = workload;
  using stack = new DisposableStack();
  const models: Qrlstm[] = [];
  for (let seed = 1; seed <= networkCount; seed++) models.push(stack.use(await createModel(setup, seed)));
  const [x, y] = [setup.window * FEATURE_COUNT, 1].map((width) => createNoise(batchCount * batchSize * width));
  const fitModels = (): Promise<unknown> =>
    Promise.all(models.map((model) => model.fit(x, y, { epochs, batchSize, validation: 0 })));
  return (await measureBestTime(fitModels, repeats)) / (batchCount * epochs * networkCount);
}

/** Milliseconds for one call of `predict`. */
export async function timePrediction(setup: NetworkSetup, rowCount: number, repeats: number): Promise<number> {
  using model = await createModel(setup);
  await model.fit(createNoise(8 * setup.window * FEATURE_COUNT), createNoise(8), { epochs: 1, validation: 0 });
  const x = createNoise(rowCount * setup.window * FEATURE_COUNT);
  return await measureBestTime(() => model.predict(x), repeats);
}
