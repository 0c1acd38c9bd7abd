import type { LinearModel } from '@gold/baselines';
import { InputError } from '@gold/internal';
import type { Lexicon } from '@gold/mi-lexicon';
import type { SavedQrlstm } from '@gold/qrlstm';
import { resolveSettings, type Settings } from '../study/settings.ts';
import type { Study } from '../study/study.ts';
import { describeInputs, type SavedFit, type SavedStage, type TrainedModel } from './trained-model.ts';

interface HorizonV1 {
  horizon: number;
  refit: number;
  columns: string[];
  /** Every member has the same linear regression. */
  fits: { linear: LinearModel; columns: number[]; network?: SavedQrlstm }[];
  /** The uncalibrated forecasts so far. The stages recompute them. */
  history: [stamp: number, quantiles: number[]][];
  lexicons?: Lexicon[];
}

/** Version 1 held only the default model, with all its features. */
interface TrainedModelV1 extends Pick<TrainedModel, 'settings' | 'prices' | 'subject' | 'classifier'> {
  version?: undefined;
  horizons: HorizonV1[];
}

/** A result of `train`, from this release or an earlier one. */
export type StoredModel = TrainedModel | TrainedModelV1;

/** The settings under which these stages compute what they did in version 1. */
const LOCATION_SCALE_V1 = { usesCalendar: false, maxRegimeRatio: null };
const CALIBRATION_V1 = { rate: 0.005 };

/** Version 1 names its columns but not the inputs' roles, so those come from the study. */
function listStages(
  { columns, fits, lexicons }: HorizonV1,
  { denoise, network }: Settings,
  study: Study,
): SavedStage[] {
  const { inputs, hasNews } = describeInputs(study);
  const studyColumns = [
    ...['return', 'volatility', ...(denoise.enabled ? ['noise', 'denoised return'] : []), ...Object.keys(inputs)],
    ...(hasNews ? ['sentiment', 'news volume', ...(denoise.enabled ? ['denoised sentiment'] : [])] : []),
  ];
  if (JSON.stringify(studyColumns) !== JSON.stringify(columns)) {
    throw new InputError(
      `the model was trained on the features ${columns.join(', ')}, but this study gives ${studyColumns.join(', ')}`,
    );
  }
  const members = fits.map((fit) => (fit.network ? { columns: fit.columns, network: fit.network } : null));
  const stages: Omit<SavedStage, 'used'>[] = [
    { name: 'location and scale', settings: LOCATION_SCALE_V1 },
    { name: 'returns' },
    ...(denoise.enabled ? [{ name: 'denoising', settings: { ...denoise, trendRows: 0 } }] : []),
    ...Object.entries(inputs).map(([input, role]) =>
      role === 'lead'
        ? { name: 'lead', settings: { input } }
        : { name: 'factors', settings: { inputs: [input] }, state: [input] },
    ),
    ...(hasNews ? [{ name: 'news', settings: { denoise }, state: { lexicons } }] : []),
    { name: 'linear', state: [fits[0].linear] },
    { name: 'network', settings: network, state: members },
    { name: 'calibration', settings: CALIBRATION_V1 },
  ];
  return stages.map((stage) => ({ ...stage, used: stage.name !== 'network' || members.some(Boolean) }));
}

/** The model in the current format. */
export function migrateModel(model: StoredModel, study: Study): TrainedModel {
  if (model.version === 2) return model;
  if (model.version !== undefined || !Array.isArray(model.horizons))
    throw new InputError('model: it must be a result of train, from this release or an earlier one');
  const { horizons, ...rest } = model;
  const settings = resolveSettings(model.settings, { transform: 'log' });
  const fits = horizons.map(
    (trained): SavedFit => ({
      model: 'qrlstm',
      horizon: trained.horizon,
      settings,
      without: [],
      firstRow: -Infinity,
      firstPredicted: trained.history[0][0],
      refit: trained.refit,
      stages: listStages(trained, settings, study),
    }),
  );
  return { ...rest, version: 2, settings, ...describeInputs(study), mergeVersion: 1, fits };
}
