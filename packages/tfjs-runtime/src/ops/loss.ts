import type { Tensor } from '@tensorflow/tfjs-core';

/** The loss of each row. */
export type Loss = (targets: Tensor, predicted: Tensor) => Tensor;
