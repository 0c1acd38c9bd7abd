import type { layers, SymbolicTensor } from '@tensorflow/tfjs-layers';

/** Connects layers one after another, and returns the last one's output. */
export function chain(start: SymbolicTensor | SymbolicTensor[], ...stages: layers.Layer[]): SymbolicTensor {
  return stages.reduce((x, layer) => layer.apply(x) as SymbolicTensor, start) as SymbolicTensor;
}
