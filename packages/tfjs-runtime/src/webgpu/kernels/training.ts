// Kernels of the losses and the optimizer. `assembly/` describes their arguments.
import { ADAM_BETA_1, ADAM_BETA_2 } from '../../program/operations.ts';
import { type Arguments, defineElementKernel } from './kernel.ts';

const countRows = ({ rowCount }: Arguments<'rowCount'>): number => rowCount;
const countValues = ({ rowCount, width }: Arguments<'rowCount' | 'width'>): number => rowCount * width;

/** WGSL that stores the mean over a row of `term`, which sees `column` and `error`. */
function averageOverRow(term: string): string {
  return `var sum = 0.0;
    for (var column = 0u; column < width; column++) {
      let error = load(targets + index * width + column) - load(predicted + index * width + column);
      sum += ${term};
    }
    store(losses + index, sum / f32(width));`;
}

/** WGSL for `term`, or 0 if the target at `offset` is missing. It tests bits, because a shader may assume there is no NaN. */
function maskMissing(term: string, offset: string): string {
  return `select(${term}, 0.0, allowMissing != 0 && (memory[targets + ${offset}] & 0x7fffffff) > 0x7f800000)`;
}

export const trainingKernels = {
  pinball: defineElementKernel({
    reads: ['targets', 'predicted', 'levels'],
    writes: ['losses'],
    sizes: ['rowCount', 'width', 'allowMissing'],
    countThreads: countRows,
    body: averageOverRow(maskMissing('(load(levels + column) - f32(error < 0)) * error', 'index * width + column')),
  }),
  pinballGradient: defineElementKernel({
    reads: ['targets', 'predicted', 'levels', 'dLosses'],
    writes: ['dPredicted'],
    sizes: ['rowCount', 'width', 'allowMissing'],
    countThreads: countValues,
    body: `let slope = load(levels + index % width) - f32(load(targets + index) < load(predicted + index));
      store(dPredicted + index, ${maskMissing('-load(dLosses + index / width) / f32(width) * slope', 'index')});`,
  }),
  squaredError: defineElementKernel({
    reads: ['targets', 'predicted'],
    writes: ['losses'],
    sizes: ['rowCount', 'width'],
    countThreads: countRows,
    body: averageOverRow('error * error'),
  }),
  squaredErrorGradient: defineElementKernel({
    reads: ['targets', 'predicted', 'dLosses'],
    writes: ['dPredicted'],
    sizes: ['rowCount', 'width'],
    countThreads: countValues,
    body: `let error = load(predicted + index) - load(targets + index);
      store(dPredicted + index, load(dLosses + index / width) * 2 / f32(width) * error);`,
  }),
  crossEntropy: defineElementKernel({
    reads: ['targets', 'logits'],
    writes: ['losses', 'probabilities'],
    sizes: ['rowCount', 'width'],
    countThreads: countRows,
    body: `let logSum = computeLogSumExp(logits + index * width, width);
      var loss = logSum;
      for (var offset = index * width; offset < (index + 1) * width; offset++) {
        loss -= load(targets + offset) * load(logits + offset);
        store(probabilities + offset, exp(load(logits + offset) - logSum));
      }
      store(losses + index, loss);`,
  }),
  crossEntropyGradient: defineElementKernel({
    reads: ['targets', 'probabilities', 'dLosses'],
    writes: ['dLogits'],
    sizes: ['rowCount', 'width'],
    countThreads: countValues,
    body: 'store(dLogits + index, load(dLosses + index / width) * (load(probabilities + index) - load(targets + index)));',
  }),
  adam: defineElementKernel({
    reads: ['weights', 'gradient', 'mean', 'square', 'average', 'rates'],
    writes: ['weights', 'mean', 'square', 'average'],
    sizes: ['length'],
    settings: { decay: 'f32' },
    countThreads: ({ length }) => length,
    body: `let value = load(gradient + index);
      let newMean = interpolate(load(mean + index), value, ${1 - ADAM_BETA_1});
      let newSquare = interpolate(load(square + index), value * value, ${1 - ADAM_BETA_2});
      let weight = load(weights + index) * (1 - (1 - decay) * load(rates + 3)) - load(rates) * newMean / (sqrt(newSquare) + load(rates + 1));
      let averagingRate = load(rates + 2);
      store(mean + index, newMean);
      store(square + index, newSquare);
      store(weights + index, weight);
      if (average != 0 && averagingRate > 0) {
        store(average + index, interpolate(load(average + index), weight, averagingRate));
      }`,
  }),
  blend: defineElementKernel({
    reads: ['average', 'weights', 'rate'],
    writes: ['average'],
    sizes: ['length'],
    countThreads: ({ length }) => length,
    body: 'store(average + index, interpolate(load(average + index), load(weights + index), load(rate)));',
  }),
};
