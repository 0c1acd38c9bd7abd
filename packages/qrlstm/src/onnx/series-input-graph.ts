// The graph of `WindowDecomposition` and `WindowEncoder`. As there, NaN marks a missing value.
import { ROUNDING_ERROR } from '../network/column-scaling.ts';
import { computeRowLayout, type Encoding } from '../series/encoding.ts';
import { averageObserved, markObserved, replaceNaN, standardizeColumns } from './arithmetic.ts';
import type { OnnxGraph } from './graph.ts';

/** Rows × period, rows × window, and rows × 1 twice. */
export type Decomposition = Record<'profile' | 'residuals' | 'scale' | 'observedCount', string>;

function measureDeviation(
  graph: OnnxGraph,
  x: string,
  axis: number,
): Record<'center' | 'centered' | 'deviation', string> {
  const center = averageObserved(graph, x, axis);
  const centered = graph.addNode('Sub', [x, center]);
  return { center, centered, deviation: averageObserved(graph, graph.addNode('Abs', [centered]), axis) };
}

/** Replaces each NaN of rows × cycles × period by the last value of its phase. A max pool finds that value's index. */
function fillForward(graph: OnnxGraph, cycles: string, cycleCount: number, period: number): string {
  const cycleIndexes = graph.addFloat64(
    Array.from({ length: cycleCount }, (_, cycle) => cycle),
    [cycleCount, 1],
  );
  const observedIndexes = graph.cast(graph.addNode('Mul', [markObserved(graph, cycles), cycleIndexes]), 'float32');
  const attributes = { kernel_shape: [cycleCount, 1], pads: [cycleCount - 1, 0, 0, 0] };
  const latest = graph.addNode('MaxPool', [graph.reshapeRows(observedIndexes, [1, cycleCount, period])], attributes);
  return graph.addNode(
    'GatherElements',
    [cycles, graph.cast(graph.reshapeRows(latest, [cycleCount, period]), 'int64')],
    { axis: 1 },
  );
}

export function decomposeHistory(
  graph: OnnxGraph,
  history: string,
  { window, reference: { statistic, period } }: Encoding,
): Decomposition {
  const cycleCount = window / period;
  const cycles = graph.reshapeRows(history, [cycleCount, period]);
  let [phaseValues, expected] = ['', ''];
  if (statistic === 'mean') {
    phaseValues = averageObserved(graph, cycles, 1);
    expected = phaseValues;
  } else {
    const filled = fillForward(graph, cycles, cycleCount, period);
    phaseValues = graph.gather(filled, 1, [cycleCount - 1]);
    expected = graph.gather(
      filled,
      1,
      Array.from({ length: cycleCount }, (_, cycle) => Math.max(0, cycle - 1)),
    );
  }
  const residuals = graph.reshapeRows(replaceNaN(graph, graph.addNode('Sub', [cycles, expected])), [window]);
  const profile = graph.reshapeRows(phaseValues, [period]);
  const [observedCount, phaseCount] = [history, profile].map((x) => graph.sumAxis(markObserved(graph, x), 1));
  const meanResidual = graph.addNode('Div', [
    graph.sumAxis(graph.addNode('Abs', [residuals]), 1),
    graph.addNode('Sub', [observedCount, phaseCount]),
  ]);
  const { center, deviation } = measureDeviation(graph, profile, 1);
  return {
    profile: replaceNaN(graph, profile, center),
    residuals,
    scale: replaceNaN(graph, meanResidual, deviation),
    observedCount,
  };
}

/** From one entry for each phase, along axis 1, to one for each step of the horizon. */
export function gatherPhases(graph: OnnxGraph, x: string, { horizon, reference }: Encoding): string {
  return graph.gather(
    x,
    1,
    Array.from({ length: horizon }, (_, step) => step % reference.period),
  );
}

function encodePastCovariates(graph: OnnxGraph, encoding: Encoding): string {
  const { window, pastCovariateCount } = encoding;
  const { pastLength } = computeRowLayout(encoding);
  const { center, centered, deviation } = measureDeviation(
    graph,
    graph.addInput('past_covariates', [pastCovariateCount, window]),
    2,
  );
  const threshold = graph.addNode('Mul', [graph.addNode('Abs', [center]), graph.addFloat64(ROUNDING_ERROR)]);
  const scaled = graph.addNode('Where', [
    graph.addNode('Greater', [deviation, threshold]),
    graph.addNode('Div', [centered, deviation]),
    graph.addFloat64(0),
  ]);
  return graph.reshapeRows(graph.slice(scaled, 2, window - pastLength, window), [pastCovariateCount * pastLength]);
}

function encodeFutureCovariates(graph: OnnxGraph, encoding: Encoding): string {
  const {
    window,
    horizon,
    reference: { period },
    futureScaling,
  } = encoding;
  const { referenceCycleCount } = computeRowLayout(encoding);
  const { means } = futureScaling;
  const covariates = graph.addNode(
    'Transpose',
    [graph.addInput('future_covariates', [means.length, window + horizon])],
    { perm: [0, 2, 1] },
  );
  const cycles = graph.reshapeRows(graph.slice(covariates, 1, window - referenceCycleCount * period, window), [
    referenceCycleCount,
    period,
    means.length,
  ]);
  const phaseMeans = graph.reshapeRows(averageObserved(graph, cycles, 1), [period, means.length]);
  const parts = [graph.slice(covariates, 1, window, window + horizon), gatherPhases(graph, phaseMeans, encoding)].map(
    (part) => standardizeColumns(graph, replaceNaN(graph, part, graph.addFloat64(means)), futureScaling),
  );
  return graph.reshapeRows(graph.addNode('Concat', parts, { axis: 2 }), [2 * horizon * means.length]);
}

/** The networks' input, in the order of `RowLayout`. */
export function encodeRows(
  graph: OnnxGraph,
  { profile, residuals, scale, observedCount }: Decomposition,
  encoding: Encoding,
): string {
  const { centered, deviation } = measureDeviation(graph, profile, 1);
  const profileScale = graph.addNode('Max', [deviation, scale]);
  const blocks = [
    graph.addNode('Div', [residuals, scale]),
    ...(encoding.reference.period > 1 ? [graph.addNode('Div', [centered, profileScale])] : []),
    graph.addNode('Div', [scale, profileScale]),
    graph.addNode('Sub', [
      graph.addFloat64(1),
      graph.addNode('Div', [observedCount, graph.addFloat64(encoding.window)]),
    ]),
  ];
  if (encoding.pastCovariateCount > 0) blocks.push(encodePastCovariates(graph, encoding));
  if (encoding.futureScaling.means.length > 0) blocks.push(encodeFutureCovariates(graph, encoding));
  return replaceNaN(graph, graph.addNode('Concat', blocks, { axis: 1 }));
}
