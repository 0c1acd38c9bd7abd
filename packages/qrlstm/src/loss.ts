import { checkLevels, InputError } from '@gold/internal';
import { add, mean, mul, neg, relu, reshape, sub, type Tensor, tensor1d, tidy } from '@tensorflow/tfjs-core';

/**
 * The pinball loss for `model.compile`, on any backend: for each sample, the mean over `levels` of
 * `max(level · error, (level − 1) · error)`, where the error is the actual value less the predicted quantile.
 * Predictions are `... × levels`. Actual values come one for each sample, or repeated for each level, which is what
 * `LayersModel.fit` needs: it refuses targets of another shape than the output.
 *
 * TensorFlow.js does not save a custom loss, so compile a loaded model again.
 *
 * @example
 * model.compile({ optimizer: 'adam', loss: quantileLoss([0.05, 0.5, 0.95]) });
 * await model.fit(x, tf.tile(y, [1, 3])); // y is n × 1
 */
export function quantileLoss(levels: ArrayLike<number>): (actual: Tensor, predicted: Tensor) => Tensor {
  checkLevels('quantileLoss', 'levels', levels);
  const values = Float32Array.from(levels);
  return (actual, predicted) => {
    const count = predicted.shape.at(-1);
    if (count !== values.length) {
      throw new InputError(`quantileLoss: there are ${values.length} levels, but the model predicts ${count} values`);
    }
    const repeated = actual.size === predicted.size;
    if (!repeated && actual.size * count !== predicted.size) {
      throw new InputError(`quantileLoss: actual values of [${actual.shape}] do not fit [${predicted.shape}]`);
    }
    return tidy(() => {
      const error = sub(reshape(actual, [...predicted.shape.slice(0, -1), repeated ? count : 1]), predicted);
      return mean(add(mul(error, tensor1d(values)), relu(neg(error))), -1);
    });
  };
}
