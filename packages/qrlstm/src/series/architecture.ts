import { Add, Concatenate, chain, Dense, layerSeeds, Slice } from '@gold/tfjs-runtime';
import { input, type LayersModel, layers, model, type SymbolicTensor } from '@tensorflow/tfjs-layers';
import { buildEncoder, SIZES } from '../network/cnn-qrlstm.ts';
import { applyCustomLayers, type CustomLayers } from '../network/custom-layers.ts';
import { computeRowLayout, type Encoding } from './encoding.ts';
import type { Architecture } from './options.ts';

/** The recurrent layers read at most this many steps; a longer window is cut into patches. */
const MAX_PATCH_COUNT = 32;
/** `local` reads only this many of the newest residuals, so it has few weights to overfit where the signal is weak. */
const LOCAL_STEP_COUNT = 4;
const COVARIATE_UNITS = 32;

export interface NetworkSpec {
  architecture: Architecture;
  /** The width of each hidden layer of `dense`. */
  units: number;
  encoding: Encoding;
  levelCount: number;
}

type SeedGenerator = () => number;

/** The fewest whole periods that divide the window into at most `MAX_PATCH_COUNT` patches. */
function choosePatchLength({ window, reference: { period } }: Encoding): number {
  let length = period * Math.ceil(window / period / MAX_PATCH_COUNT);
  while (window % length !== 0) length += period;
  return length;
}

function applyCnnQrlstm(sequence: SymbolicTensor, encoding: Encoding, nextSeed: SeedGenerator): SymbolicTensor {
  const patchLength = choosePatchLength(encoding);
  const window = encoding.window / patchLength;
  const patches = chain(
    sequence,
    layers.reshape({ targetShape: [window, patchLength * (sequence.shape[2] as number)] }),
  );
  const variant = { cell: 'lstm', bidirectional: false, batchNorm: false, attention: true, dropout: 0.1 } as const;
  return buildEncoder(patches, { window, ...SIZES.compact, ...variant }, nextSeed);
}

/** The vector that the output layer reads. */
function buildFeatures(
  x: SymbolicTensor,
  spec: NetworkSpec,
  customLayers: CustomLayers | undefined,
  nextSeed: SeedGenerator,
): SymbolicTensor {
  const { architecture, encoding, units } = spec;
  const { window } = encoding;
  const sliceWindow = (): SymbolicTensor =>
    applyCustomLayers(chain(x, new Slice({ start: 0, shape: [window, 1] })), customLayers, 'input', nextSeed);
  if (architecture === 'local') {
    const residuals = chain(sliceWindow(), layers.flatten());
    const width = residuals.shape[1] as number;
    const count = (width / window) * Math.min(window, LOCAL_STEP_COUNT);
    return chain(residuals, new Slice({ start: width - count, shape: [count] }));
  }
  let features = x;
  if (architecture === 'cnn-qrlstm' || customLayers?.input) {
    const encoded =
      architecture === 'cnn-qrlstm'
        ? applyCnnQrlstm(sliceWindow(), encoding, nextSeed)
        : chain(sliceWindow(), layers.flatten());
    const remainder = chain(x, new Slice({ start: window, shape: [(x.shape[1] as number) - window] }));
    features = chain([encoded, remainder], new Concatenate());
  }
  if (architecture !== 'dense') return features;
  const createLayer = (): Dense => new Dense({ units, relu: true, seed: nextSeed() });
  const hidden = chain(features, createLayer(), createLayer());
  return chain([hidden, features], new Concatenate());
}

/** Adds the effect of the future covariates with weights that all steps of the horizon share, so few windows suffice. */
function addCovariateEffects(
  x: SymbolicTensor,
  outputs: SymbolicTensor,
  { encoding, levelCount }: NetworkSpec,
  nextSeed: SeedGenerator,
): SymbolicTensor {
  const { horizon, futureScaling } = encoding;
  const covariates = chain(
    x,
    new Slice({ start: computeRowLayout(encoding).future, shape: [horizon, 2 * futureScaling.means.length] }),
  );
  const stepOutputs = chain(outputs, layers.reshape({ targetShape: [horizon, levelCount] }));
  const hidden = chain(
    [stepOutputs, covariates],
    new Concatenate(),
    new Dense({ units: COVARIATE_UNITS, relu: true, seed: nextSeed() }),
  );
  const effects = chain(
    [hidden, covariates],
    new Concatenate(),
    new Dense({ units: levelCount, gain: 0 }),
    layers.flatten(),
  );
  return chain([outputs, effects], new Add());
}

/** From a row of input to horizon × levels corrections of the base quantiles, which start at zero. */
export function buildSeriesNetwork(spec: NetworkSpec, seed: number, customLayers?: CustomLayers): LayersModel {
  const nextSeed = layerSeeds(seed);
  const { future, width } = computeRowLayout(spec.encoding);
  const x = input({ shape: [width] });
  const history = future < width ? chain(x, new Slice({ start: 0, shape: [future] })) : x;
  const features = applyCustomLayers(
    buildFeatures(history, spec, customLayers, nextSeed),
    customLayers,
    'hidden',
    nextSeed,
  );
  const outputs = chain(features, new Dense({ units: spec.encoding.horizon * spec.levelCount, gain: 0 }));
  return model({ inputs: x, outputs: future < width ? addCovariateEffects(x, outputs, spec, nextSeed) : outputs });
}
