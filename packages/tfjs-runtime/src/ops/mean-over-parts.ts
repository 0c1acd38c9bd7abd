import { checkInteger, InputError } from '@gold/internal';
import { reshape, type Tensor, tensor } from '@tensorflow/tfjs-core';
import { affine } from './affine.ts';
import type { Loss } from './loss.ts';

/** A loss for rows that hold several `parts` side by side, such as horizons: the mean of the parts' losses. */
export function meanOverParts(loss: Loss, parts: number): Loss {
  checkInteger('meanOverParts', 'parts', parts, 1);
  if (parts === 1) return loss;
  const splitParts = (x: Tensor): Tensor => {
    const [rowCount, width] = x.shape;
    if (x.rank === 2 && width % parts === 0) return reshape(x, [rowCount * parts, width / parts]);
    throw new InputError(`meanOverParts: rows of [${x.shape}] do not split into ${parts} parts`);
  };
  const partWeights = new Float32Array(parts).fill(1 / parts);
  return (targets, predicted) => {
    const losses = reshape(loss(splitParts(targets), splitParts(predicted)), [-1, parts]);
    // A product, because the stock mean cannot be replayed.
    return reshape(affine(losses, tensor(partWeights, [parts, 1]), tensor([0])), [-1]);
  };
}
