import type { Tensor } from '@tensorflow/tfjs-core';
import type { LayersModel, SymbolicTensor } from '@tensorflow/tfjs-layers';
import type { CallContext } from '../layers/fused-layer.ts';

/** A model's output. `LayersModel.apply` would not pass the context on to the layers. */
export function applyModel(model: LayersModel, x: Tensor, context: CallContext = {}): Tensor {
  const values = new Map<SymbolicTensor, Tensor>([[model.inputs[0], x]]);
  const evaluate = (symbol: SymbolicTensor): Tensor => {
    let value = values.get(symbol);
    if (!value) {
      const inputs = symbol.inputs.map(evaluate);
      const outputs = symbol.sourceLayer.apply(inputs.length === 1 ? inputs[0] : inputs, { ...context });
      value = [outputs].flat()[symbol.outputTensorIndex ?? 0] as Tensor;
      values.set(symbol, value);
    }
    return value;
  };
  return evaluate(model.outputs[0]);
}
