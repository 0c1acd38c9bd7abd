import type { onnx } from 'onnx-proto';
import { countOutputsPerHorizon, type QrlstmConfig } from '../windows/config.ts';
import type { Qrlstm } from '../windows/qrlstm.ts';
import { MIN_RELATIVE_VOLATILITY, type Trend } from '../windows/trend.ts';
import { standardizeColumns } from './arithmetic.ts';
import { convertNetwork } from './convert-network.ts';
import { OnnxGraph } from './graph.ts';

interface Detrended {
  x: string;
  /** Each is rows × 1 × 1. Absent if the targets have no anchor. */
  frame?: Record<'level' | 'scale', string>;
}

/** The graph of `detrendRows` and `getRowFrame`. */
function detrendWindows(graph: OnnxGraph, x: string, { window, features }: QrlstmConfig, trend: Trend): Detrended {
  const createMask = (selected: number[]): string =>
    graph.addFloat64(Array.from({ length: features }, (_, feature) => Number(selected.includes(feature))));
  const newest = graph.gather(x, 1, [window - 1]);
  const centered = graph.addNode('Sub', [x, graph.addNode('Mul', [newest, createMask(trend.features)])]);
  if (!trend.anchor) return { x: centered };
  const { feature, slope, meanVolatility } = trend.anchor;
  const level = graph.addNode('Mul', [graph.gather(newest, 2, [feature]), graph.addFloat64(slope)]);
  if (!meanVolatility) return { x: centered, frame: { level, scale: graph.addFloat64(1) } };
  const column = graph.gather(x, 2, [feature]);
  const changes = graph.addNode('Sub', [graph.slice(column, 1, 1, window), graph.slice(column, 1, 0, window - 1)]);
  const volatility = graph.addNode('Div', [
    graph.sumAxis(graph.addNode('Abs', [changes]), 1),
    graph.addFloat64((window - 1) * meanVolatility),
  ]);
  const scale = graph.addNode('Max', [volatility, graph.addFloat64(MIN_RELATIVE_VOLATILITY)]);
  const isAnchor = graph.addNode('Greater', [createMask([feature]), graph.addFloat64(0)]);
  return {
    x: graph.addNode('Where', [isAnchor, graph.addNode('Div', [centered, scale]), centered]),
    frame: { level, scale },
  };
}

/** The graph of `Qrlstm.predict`. */
export function buildWindowGraph(model: Qrlstm): onnx.IModelProto {
  const { config } = model;
  const { inputs, targets, trend } = model.getLearned('exportOnnx');
  const graph = new OnnxGraph();
  const rows = graph.addInput('x', [config.window, config.features]);
  const { x, frame }: Detrended = trend ? detrendWindows(graph, rows, config, trend) : { x: rows };
  const shape = [config.horizons, countOutputsPerHorizon(config)];
  const outputs = graph.reshapeRows(
    convertNetwork(graph, model.layersModel, standardizeColumns(graph, x, inputs)),
    shape,
  );
  const base = targets.base ? graph.addFloat64(targets.base, shape) : graph.addInput('offset', shape);
  let y = graph.addNode('Add', [base, graph.addNode('Mul', [outputs, graph.addFloat64(targets.scale)])]);
  if (frame) y = graph.addNode('Add', [frame.level, graph.addNode('Mul', [y, frame.scale])]);
  return graph.toModel('predictions', graph.sortLastAxis(y, shape[1]), shape, { quantiles: config.quantiles });
}
