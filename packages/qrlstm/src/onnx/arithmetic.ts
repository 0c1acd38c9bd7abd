// Element-wise float64 expressions that the scaling graphs share.
import { INPUT_LIMIT } from '../network/column-scaling.ts';
import type { OnnxGraph } from './graph.ts';

export function replaceNaN(graph: OnnxGraph, x: string, replacement: string = graph.addFloat64(0)): string {
  return graph.addNode('Where', [graph.addNode('IsNaN', [x]), replacement, x]);
}

/** 1 where `x` is not NaN, and 0 where it is. */
export function markObserved(graph: OnnxGraph, x: string): string {
  return graph.cast(graph.addNode('Not', [graph.addNode('IsNaN', [x])]), 'float64');
}

/** The mean over one axis of the values that are not NaN. */
export function averageObserved(graph: OnnxGraph, x: string, axis: number): string {
  return graph.addNode('Div', [graph.sumAxis(replaceNaN(graph, x), axis), graph.sumAxis(markObserved(graph, x), axis)]);
}

/** `(x − means) × factors` along the last axis, within the network's input limit. */
export function standardizeColumns(
  graph: OnnxGraph,
  x: string,
  { means, factors }: Record<'means' | 'factors', number[]>,
): string {
  const scaled = graph.addNode('Mul', [graph.addNode('Sub', [x, graph.addFloat64(means)]), graph.addFloat64(factors)]);
  return graph.addNode('Clip', [scaled, graph.addFloat64(-INPUT_LIMIT), graph.addFloat64(INPUT_LIMIT)]);
}
