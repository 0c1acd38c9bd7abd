// One suite for every backend, against stock TensorFlow.js on its cpu backend. It needs no test runner, so the tests
// run it in Node and in a page, and the GPU benchmark on whatever adapter it finds.
import { createRandom } from '@gold/internal';
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { startDevice } from '../../src/devices/start.ts';
import * as ours from '../../src/index.ts';
import { CASES, type ConformanceCase, NOISE } from './cases.ts';

/** The largest difference that a check allows, relative to the largest expected value of each array. */
export const TOLERANCE = 1e-4;
/** Under an epsilon this large, Adam's first step with ten times its size subtracts exactly the gradient. */
const EPSILON = 1e9;
/** The step's batch is this many rows short, so that a backend that pads batches must mask them. */
const PADDING_ROW_COUNT = 2;

// Silences the stock backend's advertisement.
tf.env().set('PROD', true);

function createValues(length: number, seed: number, scale: number = 1): Float32Array {
  const random = createRandom(seed, length);
  return Float32Array.from({ length }, () => scale * random.normal());
}

/** The largest relative difference over pairs of arrays. It is NaN or infinite if any value is, or a length differs. */
function measureError(actual: ArrayLike<number>[], expected: ArrayLike<number>[]): number {
  if (actual.length !== expected.length) return Infinity;
  const errors = expected.map((values, index) => {
    let [difference, largest] = [values.length === actual[index].length ? 0 : Infinity, 1e-3];
    for (let i = 0; i < values.length; i++) {
      difference = Math.max(difference, Math.abs(actual[index][i] - values[i]));
      largest = Math.max(largest, Math.abs(values[i]));
    }
    return difference / largest;
  });
  return Math.max(...errors);
}

function createNetwork({ shape, connect, idCount, relu }: ConformanceCase, backend: ours.BackendName): ours.Network {
  const build = (): tfl.LayersModel => {
    const x = tfl.input({ shape: shape.slice(1) });
    const y = connect(idCount ? x : ours.chain(x, new ours.Dense({ units: shape[shape.length - 1], relu })));
    return tfl.model({ inputs: x, outputs: y.shape.length > 2 ? ours.chain(y, tfl.layers.flatten()) : y });
  };
  const network = new ours.Network(build, undefined, backend);
  const createWeights = ({ size, shape: axes, trainable }: tf.Variable, index: number): Float32Array =>
    trainable
      ? createValues(size, index, Math.sqrt((axes.at(-1) as number) / size))
      : createValues(size, index).map(Math.exp);
  network.setWeights(network.variables.map(createWeights));
  return network;
}

/** The predictions, the mean loss in training, and each weight's gradient or, for a running statistic, its decrease. */
function computeExpected(
  testCase: ConformanceCase,
  initial: Float32Array[],
  x: Float32Array,
  y: Float32Array,
): Float32Array[] {
  const { shape, idCount, losses, relu } = testCase;
  const dense = tfl.layers.dense({ units: shape[shape.length - 1], activation: relu ? 'relu' : 'linear' });
  dense.apply(tfl.input({ shape: shape.slice(1) }));
  const input = tf.tensor(x, shape);
  const reference = testCase.createReference(input);
  const weights = [...(idCount ? [] : (dense.getWeights() as tf.Variable[])), ...reference.weights];
  let expected: Float32Array[] = [];
  tf.tidy(() => {
    for (const [index, weight] of weights.entries()) weight.assign(tf.tensor(initial[index], weight.shape));
    const apply = (training: boolean): tf.Tensor =>
      tf.reshape(reference.apply(idCount ? input : (dense.apply(input) as tf.Tensor), training), [shape[0], -1]);
    const predicted = apply(false);
    const loss = losses?.[1] ?? tfl.metrics.meanSquaredError;
    const computeLoss = (): tf.Scalar => tf.mean(loss(tf.tensor(y, predicted.shape), apply(true)));
    const { value, grads } = tf.variableGrads(
      computeLoss,
      weights.filter(({ trainable }) => trainable),
    );
    const changes = weights.map((weight, index) => grads[weight.name] ?? tf.sub(initial[index], weight));
    expected = [predicted, value, ...changes].map((tensor) => tensor.dataSync() as Float32Array);
  });
  tf.dispose([input, dense.getWeights(), reference.weights]);
  return expected;
}

async function checkCase(testCase: ConformanceCase, backend: ours.BackendName): Promise<number> {
  const { shape, idCount, losses } = testCase;
  using network = createNetwork(testCase, backend);
  const [rowCount, paddedRowCount] = [shape[0], shape[0] + PADDING_ROW_COUNT];
  const [xWidth, yWidth] = [tf.util.sizeFromShape(network.inputShape), network.outputWidth];
  const x = createValues(paddedRowCount * xWidth, 1).map((value) =>
    idCount ? Math.floor(Math.abs(value) * 1e3) % idCount : value,
  );
  // Each row's targets sum to 1, which the cross-entropy requires.
  const y = tf.tidy(
    () => tf.softmax(tf.tensor(createValues(paddedRowCount * yWidth, 2), [paddedRowCount, yWidth])).dataSync() as never,
  ) as Float32Array;
  const initial = network.getWeights();
  const predicted = await network.predictRows(rowCount, (first, end) => x.subarray(first * xWidth, end * xWidth));
  if (network.backend !== backend) throw new Error(`expected a prediction on ${backend}, got ${network.backend}`);

  const plan = ours.planFit(paddedRowCount, { batchSize: paddedRowCount, validation: 0 });
  const job = { network, data: { x, y }, rowCount: paddedRowCount, loss: losses?.[0] ?? ours.fusedSquaredError, plan };
  const trainer = await (await startDevice(backend)).createTrainer(job);
  try {
    trainer.runStep({
      rows: Int32Array.from({ length: rowCount }, (_, row) => row),
      noise: NOISE,
      rates: [10 * EPSILON, EPSILON, 0, 1],
    });
    const loss = (await trainer.collectLoss()) / rowCount;
    trainer.saveCheckpoint();
    const changes = (await trainer.readCheckpoint()).map((weights, index) =>
      weights.map((value, i) => initial[index][i] - value),
    );
    const expected = computeExpected(
      testCase,
      initial,
      x.subarray(0, rowCount * xWidth),
      y.subarray(0, rowCount * yWidth),
    );
    return measureError([predicted, [loss], ...changes], expected);
  } finally {
    trainer.dispose();
  }
}

/** A whole fit, with weight decay, averaging and held-out rows, against `tf.train.adam` on stock layers. */
async function checkFit(backend: ours.BackendName): Promise<number> {
  const [inputShape, trainingRowCount, epochs, learningRate, weightDecay] = [[4, 2], 12, 9, 0.01, 2];
  const [x, y] = [createValues(16 * 8, 3), createValues(16 * 3, 4).map((value) => value + 2)];
  const build = (): tfl.LayersModel =>
    tfl.sequential({
      layers: [new ours.Lstm({ units: 6, inputShape, seed: 1 }), new ours.Dense({ units: 3, seed: 2 })],
    });
  using network = new ours.Network(build, undefined, backend);
  const stock = tfl.sequential({
    layers: [
      tfl.layers.lstm({ units: 6, inputShape, recurrentActivation: 'sigmoid', recurrentInitializer: 'zeros' }),
      tfl.layers.dense({ units: 3 }),
    ],
  });
  const weights = stock.getWeights() as tf.Variable[];
  const adam = tf.train.adam(learningRate);
  const [losses, validationLosses]: number[][] = [[], []];
  const averages: Float32Array[][] = [network.getWeights()];
  const assignWeights = (values: Float32Array[]): void =>
    stock.setWeights(weights.map(({ shape }, index) => tf.tensor(values[index], shape)));
  tf.tidy(() => {
    const [[xTraining, xHeldOut], [yTraining, yHeldOut]] = [
      tf.tensor(x, [16, ...inputShape]),
      tf.tensor(y, [16, 3]),
    ].map((all) => tf.split(all, [trainingRowCount, 16 - trainingRowCount]));
    const computeLoss = (input: tf.Tensor, targets: tf.Tensor): tf.Scalar =>
      tf.mean(tf.squaredDifference(stock.apply(input) as tf.Tensor, targets));
    assignWeights(averages[0]);
    for (let epoch = 1; epoch <= epochs; epoch++) {
      const { value, grads } = tf.variableGrads(() => computeLoss(xTraining, yTraining), weights);
      for (const weight of weights) if (weight.rank > 1) weight.assign(tf.mul(weight, 1 - learningRate * weightDecay));
      adam.applyGradients(grads as never);
      losses.push(value.dataSync()[0]);
      // Each epoch is one step, so each is a sample of the average.
      const update = (average: Float32Array, index: number): Float32Array =>
        (weights[index].dataSync() as Float32Array).map(
          (weight, i) => average[i] + (5 / (4 + epoch)) * (weight - average[i]),
        );
      averages.push(averages[epoch - 1].map(update));
    }
    for (const average of averages) {
      assignWeights(average);
      validationLosses.push(computeLoss(xHeldOut, yHeldOut).dataSync()[0]);
    }
  });
  adam.dispose();
  stock.dispose();

  const options = { epochs, batchSize: trainingRowCount, validation: 0.25, learningRate, weightDecay, average: true };
  const history = await ours.fit(network, { x, y }, { loss: ours.fusedSquaredError, ...options });
  if (network.backend !== backend) throw new Error(`expected a fit on ${backend}, got ${network.backend}`);
  const bestEpoch = validationLosses.indexOf(Math.min(...validationLosses));
  if (bestEpoch === 0) throw new Error('the reference fit must improve on its initial weights');
  return measureError(
    [history.losses, history.validationLosses, ...network.getWeights()],
    [losses, validationLosses, ...averages[bestEpoch]],
  );
}

/** By name, checks that resolve with their error. */
export const CHECKS: Record<string, (backend: ours.BackendName) => Promise<number>> = {
  ...Object.fromEntries(
    Object.entries(CASES).map(([name, testCase]) => [
      name,
      (backend: ours.BackendName) => checkCase(testCase, backend),
    ]),
  ),
  'a whole fit': checkFit,
};
