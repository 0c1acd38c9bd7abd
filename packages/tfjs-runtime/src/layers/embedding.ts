import { checkInteger, checkNumber } from '@gold/internal';
import type { Tensor } from '@tensorflow/tfjs-core';
import type { Shape } from '@tensorflow/tfjs-layers';
import { dropout } from '../ops/dropout.ts';
import { embed } from '../ops/embed.ts';
import { type CallContext, FusedLayer, type LayerOptions } from './fused-layer.ts';

export interface EmbeddingOptions extends LayerOptions {
  inputDim: number;
  outputDim: number;
  /** The fraction of ids replaced by 0 in training, which teaches the model to do without any one word. */
  dropout?: number;
}

/** `tf.layers.embedding`, with the same weights. Id 0 stands for "unknown": any id outside the table counts as 0. */
export class Embedding extends FusedLayer<EmbeddingOptions> {
  static readonly className: string = 'GoldEmbedding';
  static override readonly optionNames: readonly string[] = ['inputDim', 'outputDim', 'dropout'];

  protected override setUp(): void {
    const { inputDim, outputDim, dropout: rate = 0 } = this.options;
    // Larger ids are not exact in float32.
    checkInteger('Embedding', 'inputDim', inputDim, 1, 1 << 24);
    checkInteger('Embedding', 'outputDim', outputDim, 1);
    checkNumber('Embedding', 'dropout', rate, 0, 0.99);
    this.addUniform('embeddings', [inputDim, outputDim], 0.05);
  }

  override computeOutputShape(shape: Shape): Shape {
    return [...shape, this.options.outputDim];
  }

  protected forward([ids]: Tensor[], context: CallContext): Tensor {
    const { dropout: rate = 0 } = this.options;
    const hasDropout = context.training && rate > 0;
    const maskedIds = hasDropout ? dropout(ids, this.getNoise(context), { rate, scale: 1, stream: this.seed }) : ids;
    return embed(maskedIds, this.getWeights()[0]);
  }
}
