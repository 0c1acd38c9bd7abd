import { InputError } from '@gold/internal';
import { dispose, type Tensor, type TensorContainer, tensor, tidy, util, type Variable } from '@tensorflow/tfjs-core';
import type { LayersModel } from '@tensorflow/tfjs-layers';
import { withBackend } from '../platform/with-backend.ts';
import { applyModel } from '../training/apply-model.ts';
import type { ModelOwner } from '../training/device.ts';

/** The name under which `@tensorflow/tfjs-node-gpu` registers its backend. */
export const TENSORFLOW_BACKEND = 'tensorflow';

/** A copy of a network on TensorFlow's backend, where the kernels run in their portable form. */
export class Replica {
  readonly model: LayersModel;
  readonly variables: Variable[];
  private version: number | undefined;

  constructor(private readonly network: ModelOwner) {
    this.model = withBackend(TENSORFLOW_BACKEND, network.build);
    if (this.model === network.model) {
      throw new InputError('Network: on cuda, the function must build a new model on each call');
    }
    this.variables = this.model.getWeights() as Variable[];
    this.synchronizeWeights();
  }

  /** Copies the network's weights, if they have changed in place. */
  synchronizeWeights(): void {
    if (this.version === this.network.version) return;
    this.version = this.network.version;
    const weights = this.network.getWeights();
    this.run(() => {
      for (const [index, variable] of this.variables.entries()) variable.assign(tensor(weights[index], variable.shape));
    });
  }

  /** Runs work on the device, and frees all tensors that it does not return. */
  run<Result extends TensorContainer>(work: () => Result): Result {
    return withBackend(TENSORFLOW_BACKEND, () => tidy(work));
  }

  /** Computes a tensor on the device and downloads its values. */
  readValues(work: () => Tensor): Float32Array {
    const result = this.run(work);
    try {
      return result.dataSync() as Float32Array;
    } finally {
      dispose(result);
    }
  }

  createInput(x: Float32Array): Tensor {
    const { inputShape } = this.network;
    return tensor(x, [x.length / util.sizeFromShape(inputShape), ...inputShape]);
  }

  computeOutput(x: Float32Array): Tensor {
    return applyModel(this.model, this.createInput(x));
  }

  dispose(): void {
    this.model.dispose();
  }
}
