import { Network } from '@gold/tfjs-runtime';
import { getPoolSize } from '../network/cnn-qrlstm.ts';
import type { CustomLayers } from '../network/custom-layers.ts';
import { buildAttentionModel } from './architecture.ts';
import type { QrlstmConfig } from './config.ts';

/** The attention weight of each step of the scaled windows `x`. Steps that were pooled get equal weights. */
export function computeAttention(
  config: QrlstmConfig,
  customLayers: CustomLayers | undefined,
  network: Network,
  x: Float32Array,
): Float32Array {
  using probe = new Network(() => buildAttentionModel(config, customLayers));
  // A model lists its trainable weights, then the others. In both lists, the layers after the attention come last.
  const weights = network.getWeights();
  const trainable = weights.splice(0, network.model.trainableWeights.length);
  const { trainableWeights, nonTrainableWeights } = probe.model;
  probe.setWeights([...trainable.slice(0, trainableWeights.length), ...weights.slice(0, nonTrainableWeights.length)]);
  const pooled = probe.predict(x);
  const { window, features } = config;
  const poolSize = getPoolSize(config);
  const stepCount = Math.floor(window / poolSize);
  return Float32Array.from({ length: x.length / features }, (_, i) => {
    const step = Math.floor(((i % window) - (window % poolSize)) / poolSize);
    return step < 0 ? 0 : pooled[Math.floor(i / window) * stepCount + step] / poolSize;
  });
}
