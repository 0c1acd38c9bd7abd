import { checkChoice, checkInteger, InputError } from '@gold/internal';
import { checkFormat, type Network } from '@gold/tfjs-runtime';
import type { ColumnScaling } from '../network/column-scaling.ts';
import { checkSavedPositions, type LayerPosition } from '../network/custom-layers.ts';
import type { RuntimeOptions } from '../network/runtime-options.ts';
import { checkSavedList } from '../network/saved-lists.ts';
import { type Precision, restoreWeights, type StoredWeights, storeNetwork } from '../network/weight-storage.ts';
import type { NetworkSpec } from './architecture.ts';
import { createNetwork } from './candidates.ts';
import { checkNetworkSize, type Encoding } from './encoding.ts';
import {
  ARCHITECTURES,
  type Architecture,
  listModelLevels,
  MAX_NETWORK_COUNT,
  resolveSeriesConfig,
  type SeriesConfig,
} from './options.ts';
import type { Predictor } from './predictor.ts';
import { MAX_UNITS } from './schedule.ts';
import type { SeriesSummary } from './summary.ts';

const FORMAT = '@gold/qrlstm/series';
const VERSION = 1;
const CALLER = 'loadSeriesModel';

/** All that a fitted model holds. */
export interface SeriesState {
  config: SeriesConfig;
  summary: SeriesSummary;
  predictor: Predictor;
  /** Absent for a fallback. */
  spec?: NetworkSpec;
  customPositions: LayerPosition[];
}

export interface SavedSeriesModel {
  format: typeof FORMAT;
  version: typeof VERSION;
  config: SeriesConfig;
  summary: SeriesSummary;
  pastCovariateCount: number;
  futureScaling: ColumnScaling;
  base: number[];
  calibration: number[];
  isNonNegative: boolean;
  customLayers: LayerPosition[];
  /** The width of the hidden layers; 0 for a fallback. */
  units: number;
  networks: StoredWeights[][];
}

export function saveState(
  { config, summary, predictor, spec, customPositions }: SeriesState,
  precision: Precision,
): SavedSeriesModel {
  const {
    encoding: { pastCovariateCount, futureScaling },
    base,
    calibration,
    isNonNegative,
  } = predictor;
  return {
    format: FORMAT,
    version: VERSION,
    ...structuredClone({
      config,
      summary,
      pastCovariateCount,
      futureScaling,
      base,
      calibration,
      isNonNegative,
      customLayers: customPositions,
    }),
    units: spec?.units ?? 0,
    networks: predictor.networks.map((network) => storeNetwork(network, precision)),
  };
}

function readEncoding(
  { summary, pastCovariateCount, futureScaling }: SavedSeriesModel,
  { window, horizon, season }: SeriesConfig,
): Encoding {
  checkChoice(CALLER, 'summary.reference.statistic', summary?.reference?.statistic, ['last', 'mean']);
  checkChoice(CALLER, 'summary.reference.period', summary.reference.period, [1, season]);
  checkInteger(CALLER, 'pastCovariateCount', pastCovariateCount, 0);
  checkSavedList(CALLER, 'futureScaling.means', futureScaling?.means, futureScaling?.means?.length);
  checkSavedList(CALLER, 'futureScaling.factors', futureScaling.factors, futureScaling.means.length);
  const encoding = { window, horizon, reference: summary.reference, pastCovariateCount, futureScaling };
  return encoding;
}

/** Checks a saved model, which may have come from a file, and rebuilds its networks. */
export function restoreState(input: SavedSeriesModel, options: RuntimeOptions): SeriesState {
  checkFormat(CALLER, input, FORMAT, VERSION);
  const saved = structuredClone(input);
  const { summary, base, calibration, isNonNegative, units, customLayers: customPositions } = saved;
  for (const name of ['season', 'window'] as const) checkInteger(CALLER, `config.${name}`, saved.config?.[name], 1);
  const config = resolveSeriesConfig(CALLER, saved.config, []);
  const [encoding, levels] = [readEncoding(saved, config), listModelLevels(config)];
  checkNetworkSize(CALLER, encoding, levels.length);
  checkSavedList(CALLER, 'base', base, config.horizon * levels.length);
  checkSavedList(CALLER, 'calibration', calibration, levels.length);
  checkChoice(CALLER, 'isNonNegative', isNonNegative, [true, false]);
  checkChoice(CALLER, 'summary.method', summary.method, [...ARCHITECTURES, 'reference', 'seasonal-naive']);
  checkSavedPositions(CALLER, customPositions, options.customLayers);
  if (!Array.isArray(saved.networks)) throw new InputError(`${CALLER}: networks must be a list`);
  const architecture = summary.method as Architecture;
  const spec = ARCHITECTURES.includes(architecture)
    ? { architecture, units, encoding, levelCount: levels.length }
    : undefined;
  checkInteger(CALLER, 'the number of networks', saved.networks.length, spec ? 1 : 0, spec ? MAX_NETWORK_COUNT : 0);
  checkInteger(CALLER, 'units', units, spec ? 1 : 0, MAX_UNITS);

  using stack = new DisposableStack();
  const restoreNetwork = (weights: StoredWeights[], index: number): Network =>
    stack.use(createNetwork(spec as NetworkSpec, [config.seed, 1, index], options, restoreWeights(CALLER, weights)));
  const networks = saved.networks.map(restoreNetwork);
  stack.move();
  return {
    config,
    summary,
    spec,
    customPositions,
    predictor: { encoding, levels, base, networks, calibration, isNonNegative },
  };
}
