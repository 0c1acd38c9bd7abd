import { AttentionWeights, chain, Dense, layerSeeds } from '@gold/tfjs-runtime';
import { input, type LayersModel, model } from '@tensorflow/tfjs-layers';
import { buildEncoder, buildTrunk } from '../network/cnn-qrlstm.ts';
import { applyCustomLayers, type CustomLayers } from '../network/custom-layers.ts';
import { countOutputsPerHorizon, type QrlstmConfig } from './config.ts';

/** The encoder between the caller's layers, and the output layer, which starts at zero. */
export function buildModel(config: QrlstmConfig, customLayers?: CustomLayers): LayersModel {
  const nextSeed = layerSeeds(config.seed);
  const x = input({ shape: [config.window, config.features] });
  const encoded = buildEncoder(applyCustomLayers(x, customLayers, 'input', nextSeed), config, nextSeed);
  const output = new Dense({ units: config.horizons * countOutputsPerHorizon(config), gain: 0 });
  return model({ inputs: x, outputs: chain(applyCustomLayers(encoded, customLayers, 'hidden', nextSeed), output) });
}

/** The same network up to its attention. It ends in the attention's weights. */
export function buildAttentionModel(config: QrlstmConfig, customLayers?: CustomLayers): LayersModel {
  const nextSeed = layerSeeds(config.seed);
  const x = input({ shape: [config.window, config.features] });
  const { states } = buildTrunk(applyCustomLayers(x, customLayers, 'input', nextSeed), config, nextSeed);
  return model({ inputs: x, outputs: chain(states, new AttentionWeights()) });
}
