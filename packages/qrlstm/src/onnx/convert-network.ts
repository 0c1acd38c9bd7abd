import { InputError } from '@gold/internal';
import type { LayersModel, layers, SymbolicTensor } from '@tensorflow/tfjs-layers';
import type { OnnxGraph } from './graph.ts';
import { LAYER_CONVERTERS } from './layer-converters.ts';

/** A layer of your own implements this to be exported. */
export interface OnnxLayer {
  /** Appends the layer's operators, given the names of its float32 inputs and weights, and returns its output's name. */
  toOnnx(graph: OnnxGraph, inputs: string[], weights: string[]): string;
}

function convertLayer(graph: OnnxGraph, output: SymbolicTensor, inputs: string[]): string {
  const layer = output.sourceLayer as layers.Layer & Partial<OnnxLayer>;
  const weights = layer.getWeights().map((tensor) => graph.addConstant(tensor.dataSync(), tensor.shape));
  if (layer.toOnnx) return layer.toOnnx(graph, inputs, weights);
  // A subclass that inherits its `className` may compute something else than its parent.
  const convert = Object.hasOwn(layer.constructor, 'className') && LAYER_CONVERTERS.get(layer.getClassName());
  if (!convert) {
    throw new InputError(
      `exportOnnx: the layer ${layer.name} has no ONNX form; give it a method toOnnx(graph, inputs, weights)`,
    );
  }
  const [inputShape, outputShape] = [output.inputs[0], output].map(({ shape }) => shape.slice(1) as number[]);
  return convert({ graph, layer, inputs, weights, config: layer.getConfig(), inputShape, outputShape });
}

/** Appends a model as it predicts, with `x` as its input. The input and the result are float64; the layers are float32. */
export function convertNetwork(graph: OnnxGraph, model: LayersModel, x: string): string {
  const names = new Map<SymbolicTensor, string>([[model.inputs[0], graph.cast(x, 'float32')]]);
  const convertTensor = (tensor: SymbolicTensor): string =>
    names.getOrInsertComputed(tensor, () => convertLayer(graph, tensor, tensor.inputs.map(convertTensor)));
  return graph.cast(convertTensor(model.outputs[0]), 'float64');
}
