import { InputError } from '@gold/internal';
import type { Conv1d } from '@gold/tfjs-runtime';
import type { layers } from '@tensorflow/tfjs-layers';
import type { OnnxGraph } from './graph.ts';

export interface LayerCall {
  graph: OnnxGraph;
  layer: layers.Layer;
  /** The names of its inputs and of its weights. */
  inputs: string[];
  weights: string[];
  config: Record<string, unknown>;
  /** The shapes of one row of its first input and of its output. */
  inputShape: number[];
  outputShape: number[];
}

type Converter = (call: LayerCall) => string;

const ACTIVATIONS: Record<string, string> = {
  linear: 'Identity',
  relu: 'Relu',
  tanh: 'Tanh',
  sigmoid: 'Sigmoid',
  elu: 'Elu',
  selu: 'Selu',
  softplus: 'Softplus',
  softsign: 'Softsign',
  softmax: 'Softmax',
};

/** Our layers have the option `relu`, and the stock ones `activation`. */
function applyActivation({ graph, config, layer }: LayerCall, x: string): string {
  const name = String(config.activation ?? (config.relu ? 'relu' : 'linear'));
  if (Object.hasOwn(ACTIVATIONS, name)) return name === 'linear' ? x : graph.addNode(ACTIVATIONS[name], [x]);
  throw new InputError(
    `exportOnnx: the activation ${name} of ${layer.name} is not one of ${Object.keys(ACTIVATIONS).join(', ')}`,
  );
}

function applyAffine(graph: OnnxGraph, x: string, kernel: string, bias: string | undefined): string {
  const product = graph.addNode('MatMul', [x, kernel]);
  return bias ? graph.addNode('Add', [product, bias]) : product;
}

/** ONNX convolves and pools with the channels before the steps. */
function withChannelsFirst(graph: OnnxGraph, x: string, apply: (transposed: string) => string): string {
  return graph.addNode('Transpose', [apply(graph.addNode('Transpose', [x], { perm: [0, 2, 1] }))], { perm: [0, 2, 1] });
}

function convertConvolution(call: LayerCall): string {
  const {
    graph,
    inputs: [x],
    weights: [kernel, bias],
    inputShape: [stepCount],
  } = call;
  const { kernelSize, dilationRate = 1, crop = 0 } = call.config as Record<string, number>;
  const { leadingPadding } = call.layer as Conv1d;
  const attributes = {
    dilations: [dilationRate],
    pads: [leadingPadding, (kernelSize - 1) * dilationRate - leadingPadding],
  };
  const filters = graph.addNode('Transpose', [kernel], { perm: [2, 1, 0] });
  const y = withChannelsFirst(graph, x, (transposed) => graph.addNode('Conv', [transposed, filters, bias], attributes));
  return applyActivation(call, graph.slice(y, 1, crop, stepCount));
}

/** `gateOrder` lists our gates in the order of ONNX. */
function convertRecurrent(
  operator: string,
  gateOrder: number[],
  { graph, inputs: [x], weights, config }: LayerCall,
): string {
  const units = config.units as number;
  const columns = gateOrder.flatMap((gate) => Array.from({ length: units }, (_, unit) => gate * units + unit));
  const [kernel, recurrentKernel, bias] = weights.map((each) =>
    graph.addNode('Unsqueeze', [graph.gather(each, -1, columns), graph.addIntegers([0])]),
  );
  const operands = [
    graph.addNode('Transpose', [x], { perm: [1, 0, 2] }),
    ...[kernel, recurrentKernel].map((each) => graph.addNode('Transpose', [each], { perm: [0, 2, 1] })),
    // ONNX has a second bias, for the recurrent product.
    graph.addNode('Pad', [bias, graph.addIntegers([0, 0, 0, columns.length])]),
  ];
  const attributes = { hidden_size: units, direction: config.reverse ? 'reverse' : 'forward' };
  if (!config.returnSequences)
    return graph.addNode('Squeeze', [graph.addNode(operator, operands, attributes, 1), graph.addIntegers([0])]);
  const states = graph.addNode('Squeeze', [graph.addNode(operator, operands, attributes), graph.addIntegers([1])]);
  return graph.addNode('Transpose', [states], { perm: [1, 0, 2] });
}

function convertAttention({ graph, inputs: [x], weights: [kernel, bias, query], outputShape }: LayerCall): string {
  const scores = graph.addNode('MatMul', [graph.addNode('Tanh', [applyAffine(graph, x, kernel, bias)]), query]);
  const weighted = graph.addNode('Mul', [x, graph.addNode('Softmax', [scores], { axis: 1 })]);
  return graph.reshapeRows(graph.sumAxis(weighted, 1), outputShape);
}

function convertBatchNorm({ graph, inputs: [x], weights: [gamma, beta, mean, variance], config }: LayerCall): string {
  const deviation = graph.addNode('Sqrt', [
    graph.addNode('Add', [variance, graph.addConstant([(config.epsilon as number) ?? 0.001])]),
  ]);
  const scaled = graph.addNode('Mul', [graph.addNode('Sub', [x, mean]), graph.addNode('Div', [gamma, deviation])]);
  return graph.addNode('Add', [scaled, beta]);
}

function convertSlice({ graph, inputs: [x], config, outputShape }: LayerCall): string {
  const start = config.start as number;
  return graph.reshapeRows(
    graph.slice(x, 1, start, start + outputShape.reduce((size, length) => size * length)),
    outputShape,
  );
}

const convertDense: Converter = (call) =>
  applyActivation(call, applyAffine(call.graph, call.inputs[0], call.weights[0], call.weights[1]));
const convertReshape: Converter = ({ graph, inputs, outputShape }) => graph.reshapeRows(inputs[0], outputShape);
const convertIdentity: Converter = ({ inputs }) => inputs[0];

/** By the layers' `className`: those of `@gold/tfjs-runtime`, then stock ones. */
export const LAYER_CONVERTERS: ReadonlyMap<string, Converter> = new Map(
  Object.entries<Converter>({
    GoldAdd: ({ graph, inputs }) => graph.addNode('Sum', inputs),
    GoldAttention: convertAttention,
    GoldBatchNorm: convertBatchNorm,
    GoldConcatenate: ({ graph, inputs }) => graph.addNode('Concat', inputs, { axis: -1 }),
    GoldConv1d: convertConvolution,
    GoldDense: convertDense,
    GoldDropout: convertIdentity,
    GoldGru: (call) => convertRecurrent('GRU', [0, 1, 2], call),
    GoldLastStep: ({ graph, inputs, inputShape: [stepCount], outputShape }) =>
      graph.reshapeRows(graph.gather(inputs[0], 1, [stepCount - 1]), outputShape),
    GoldLstm: (call) => convertRecurrent('LSTM', [0, 3, 1, 2], call),
    GoldMaxPool1d: ({ graph, inputs, config }) => {
      const size = [config.poolSize as number];
      return withChannelsFirst(graph, inputs[0], (x) =>
        graph.addNode('MaxPool', [x], { kernel_shape: size, strides: size }),
      );
    },
    GoldSlice: convertSlice,
    Activation: (call) => applyActivation(call, call.inputs[0]),
    Dense: convertDense,
    Dropout: convertIdentity,
    Flatten: convertReshape,
    Reshape: convertReshape,
  }),
);
