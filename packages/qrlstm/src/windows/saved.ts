import { checkChoice, checkFinite, checkInteger, checkNumber } from '@gold/internal';
import { checkFormat } from '@gold/tfjs-runtime';
import type { ColumnScaling } from '../network/column-scaling.ts';
import type { LayerPosition } from '../network/custom-layers.ts';
import { checkSavedList } from '../network/saved-lists.ts';
import { restoreWeights, type StoredWeights } from '../network/weight-storage.ts';
import { countOutputsPerHorizon, type QrlstmConfig, type QrlstmOptions, resolveConfig } from './config.ts';
import type { TargetScaling } from './target-scaling.ts';
import type { Trend } from './trend.ts';

export const FORMAT = '@gold/qrlstm';
/** Version 2 added `config.scaling`, `learned.trend` and `customLayers`. */
export const VERSION = 2;

const CALLER = 'loadQrlstm';

/** What fitting learns besides the weights. */
export interface Learned {
  /** Absent under global scaling, and when no feature trends. */
  trend?: Trend;
  inputs: ColumnScaling;
  targets: TargetScaling;
  /** Fits so far. Each has its own random stream. */
  fits: number;
}

export interface SavedQrlstm {
  format: typeof FORMAT;
  version: 1 | typeof VERSION;
  config: QrlstmConfig;
  learned: Learned;
  /** The positions of the caller's own layers, whose code is not saved. */
  customLayers?: LayerPosition[];
  weights: StoredWeights[];
}

function checkTrend({ features, anchor }: Trend, config: QrlstmConfig): void {
  checkFinite(CALLER, 'learned.trend.features', features);
  checkInteger(CALLER, 'config.window', config.window, 2);
  for (const [i, feature] of features.entries())
    checkInteger(CALLER, `learned.trend.features[${i}]`, feature, 0, config.features - 1);
  if (anchor === undefined) return;
  checkChoice(CALLER, 'learned.trend.anchor.feature', anchor?.feature, features);
  checkNumber(CALLER, 'learned.trend.anchor.slope', anchor.slope);
  checkNumber(CALLER, 'learned.trend.anchor.meanVolatility', anchor.meanVolatility ?? 0, 0);
}

/** Checks a saved model, which may have come from a file, and decodes it. */
export function readSaved(saved: SavedQrlstm): { config: QrlstmConfig; learned: Learned; weights: Float32Array[] } {
  checkFormat(CALLER, saved, FORMAT, VERSION);
  const config = resolveConfig(CALLER, { scaling: 'global', ...(saved.config as QrlstmOptions) });
  const learned = structuredClone(saved.learned);
  checkSavedList(CALLER, 'learned.inputs.means', learned?.inputs?.means, config.features);
  checkSavedList(CALLER, 'learned.inputs.factors', learned.inputs.factors, config.features);
  checkNumber(CALLER, 'learned.targets.scale', learned.targets?.scale, 0);
  const { base } = learned.targets;
  if (base !== null)
    checkSavedList(CALLER, 'learned.targets.base', base, config.horizons * countOutputsPerHorizon(config));
  if (learned.trend) checkTrend(learned.trend, config);
  checkInteger(CALLER, 'learned.fits', learned.fits, 1);
  return { config, learned, weights: restoreWeights(CALLER, saved.weights) };
}
