import { mul, sigmoid, type Tensor, tidy } from '@tensorflow/tfjs-core';
import { initializers, layers, type Shape } from '@tensorflow/tfjs-layers';
import type { OnnxGraph, OnnxLayer } from '../src/index.ts';

/** A user's layer, made of stock operations: `x × sigmoid(slope × x)`, with a learned slope for each column. */
export class Swish extends layers.Layer implements OnnxLayer {
  static readonly className = 'Swish';

  override build(shape: Shape): void {
    this.addWeight('slope', [shape.at(-1) as number], 'float32', initializers.ones());
    this.built = true;
  }

  override call(inputs: Tensor | Tensor[]): Tensor {
    const [x] = [inputs].flat();
    return tidy(() => mul(x, sigmoid(mul(x, this.getWeights()[0]))));
  }

  toOnnx(graph: OnnxGraph, [x]: string[], [slope]: string[]): string {
    return graph.addNode('Mul', [x, graph.addNode('Sigmoid', [graph.addNode('Mul', [x, slope])])]);
  }
}
