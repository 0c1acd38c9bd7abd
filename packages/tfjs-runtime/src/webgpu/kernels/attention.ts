// The stages of additive attention. `assembly/attention.ts` describes the arguments.
import { type Arguments, defineElementKernel } from './kernel.ts';

const SHAPE = ['rowCount', 'stepCount', 'width'] as const;

type Shape = Arguments<(typeof SHAPE)[number]>;

const countSteps = ({ rowCount, stepCount }: Shape): number => rowCount * stepCount;
const countValues = (shape: Shape): number => countSteps(shape) * shape.width;

export const attentionKernels = {
  activateKeys: defineElementKernel({
    reads: ['keys'],
    writes: ['activated'],
    sizes: [...SHAPE],
    countThreads: countValues,
    body: 'store(activated + index, accurateTanh(load(keys + index)));',
  }),
  normalizeScores: defineElementKernel({
    reads: ['scores'],
    writes: ['weights'],
    sizes: [...SHAPE],
    countThreads: countSteps,
    body: 'store(weights + index, exp(load(scores + index) - computeLogSumExp(scores + index / stepCount * stepCount, stepCount)));',
  }),
  mixValues: defineElementKernel({
    reads: ['values', 'weights'],
    writes: ['result'],
    sizes: [...SHAPE],
    countThreads: ({ rowCount, width }) => rowCount * width,
    body: `let first = index / width * stepCount;
      var sum = 0.0;
      for (var step = first; step < first + stepCount; step++) {
        sum += load(weights + step) * load(values + step * width + index % width);
      }
      store(result + index, sum);`,
  }),
  scoreGradient: defineElementKernel({
    reads: ['values', 'weights', 'result', 'dResult'],
    writes: ['dScores'],
    sizes: [...SHAPE],
    countThreads: countSteps,
    body: `let first = index / stepCount * width;
      var sum = 0.0;
      for (var column = 0u; column < width; column++) {
        sum += (load(values + index * width + column) - load(result + first + column)) * load(dResult + first + column);
      }
      store(dScores + index, load(weights + index) * sum);`,
  }),
  keyValueGradient: defineElementKernel({
    reads: ['query', 'activated', 'weights', 'dResult', 'dScores'],
    writes: ['dValues', 'dKeys'],
    sizes: [...SHAPE],
    countThreads: countValues,
    body: `let step = index / width;
      let column = index % width;
      let dKey = load(dScores + step) * load(query + column) * differentiateTanh(load(activated + index));
      store(dValues + index, load(weights + step) * load(dResult + step / stepCount * width + column));
      store(dKeys + index, dKey);`,
  }),
};
