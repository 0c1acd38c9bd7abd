import { serialization } from '@tensorflow/tfjs-core';
import { Add } from './add.ts';
import { Attention } from './attention.ts';
import { AttentionWeights } from './attention-weights.ts';
import { BatchNorm } from './batch-norm.ts';
import { Concatenate } from './concatenate.ts';
import { Conv1d } from './conv1d.ts';
import { Dense } from './dense.ts';
import { Dropout } from './dropout.ts';
import { Embedding } from './embedding.ts';
import { Gru } from './gru.ts';
import { LastStep } from './last-step.ts';
import { Lstm } from './lstm.ts';
import { MaxPool1d } from './max-pool1d.ts';
import { Slice } from './slice.ts';

const LAYERS = [
  Add,
  Attention,
  AttentionWeights,
  BatchNorm,
  Concatenate,
  Conv1d,
  Dense,
  Dropout,
  Embedding,
  Gru,
  LastStep,
  Lstm,
  MaxPool1d,
  Slice,
];

/** Makes our layers known to `loadLayersModel`. Importing this package registers nothing. */
export function registerLayers(): void {
  for (const layer of LAYERS) {
    serialization.registerClass<serialization.Serializable>(layer);
  }
}
