import type { onnx } from 'onnx-proto';
import type { SeriesModel } from '../series/series-model.ts';
import { replaceNaN } from './arithmetic.ts';
import { convertNetwork } from './convert-network.ts';
import { OnnxGraph } from './graph.ts';
import { decomposeHistory, encodeRows, gatherPhases } from './series-input-graph.ts';

/** Raises `quantiles` to 0 in the rows whose history has no negative value. */
function applyZeroFloor(graph: OnnxGraph, quantiles: string, history: string): string {
  const zero = graph.addFloat64(0);
  const minimum = graph.reshapeRows(graph.addNode('ReduceMin', [replaceNaN(graph, history)], { axes: [1] }), [1, 1]);
  const isClipped = graph.addNode('And', [
    graph.addNode('GreaterOrEqual', [minimum, zero]),
    graph.addNode('Less', [quantiles, zero]),
  ]);
  return graph.addNode('Where', [isClipped, zero, quantiles]);
}

/** The graph of `SeriesModel.forecast`. */
export function buildSeriesGraph(model: SeriesModel): onnx.IModelProto {
  const { config, predictor } = model.getState('exportOnnx');
  const { encoding, levels, base, networks, calibration, isNonNegative } = predictor;
  const { window, horizon } = encoding;
  const shape = [horizon, levels.length];
  const graph = new OnnxGraph();
  const history = graph.addInput('history', [window]);
  const decomposition = decomposeHistory(graph, history, encoding);
  // A fallback declares the covariates too, so that a refit does not change the inputs that a server must feed.
  const rows = encodeRows(graph, decomposition, encoding);

  let outputs = graph.addFloat64(base, [1, ...shape]);
  for (const network of networks) {
    const corrections = graph.reshapeRows(convertNetwork(graph, network.model, rows), shape);
    outputs = graph.addNode('Add', [outputs, graph.addNode('Div', [corrections, graph.addFloat64(networks.length)])]);
  }
  const sorted = graph.sortLastAxis(outputs, levels.length);
  const median = graph.gather(sorted, 2, [levels.indexOf(0.5)]);
  const distances = graph.addNode('Mul', [graph.addNode('Sub', [sorted, median]), graph.addFloat64(calibration)]);
  const errors = graph.addNode('Mul', [
    graph.addNode('Add', [median, distances]),
    graph.reshapeRows(decomposition.scale, [1, 1]),
  ]);
  let quantiles = graph.addNode('Add', [
    graph.reshapeRows(gatherPhases(graph, decomposition.profile, encoding), [horizon, 1]),
    errors,
  ]);
  if (isNonNegative) quantiles = applyZeroFloor(graph, quantiles, history);
  const selected = graph.gather(
    graph.sortLastAxis(quantiles, levels.length),
    2,
    config.quantiles.map((level) => levels.indexOf(level)),
  );
  return graph.toModel('predictions', selected, [horizon, config.quantiles.length], {
    quantiles: config.quantiles,
    season: config.season,
  });
}
