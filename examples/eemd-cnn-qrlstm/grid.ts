import {
  createStage,
  createWindowModel,
  type Estimator,
  type Model,
  type Stage,
  type Study,
  type WindowSeries,
} from '@gold/forecast';
import { createLearnerModel, createLstm, createNetwork, NO_CHANGE } from '../papers/models.ts';

export const WINDOW = 9;
export const LEVELS = [0.1, 0.3, 0.5, 0.7, 0.9];
export const FULL_MODEL = 'EEMD-CNN-QRLSTM with BI';
export const EEMD = { method: 'eemd', window: 256, trials: 20 };
/** Adds the sentiment index BI, raw and denoised. */
export const NEWS_STAGE: Stage = createStage('news', { denoise: { enabled: true, ...EEMD } });

/** These can be negative, so they are used as levels. All other series are used as log returns. */
const SIGNED_INPUTS = ['EIR', 'ACI'];
const PRICE: WindowSeries = { form: 'return' };

const [cnnLstm, cnnQrlstm] = [createNetwork('return', { loss: 'squared' }), createNetwork('return', {})];
const NETWORKS: { name: string; estimator: Estimator; isDenoised: boolean }[] = [
  { name: 'LSTM', estimator: createLstm('return', { units: [32, 16] }), isDenoised: false },
  { name: 'CNN-LSTM', estimator: cnnLstm, isDenoised: false },
  { name: 'CNN-QRLSTM', estimator: cnnQrlstm, isDenoised: false },
  { name: 'EEMD-CNN-LSTM', estimator: cnnLstm, isDenoised: true },
  { name: 'EEMD-CNN-QRLSTM', estimator: cnnQrlstm, isDenoised: true },
];

function createModel(name: string, estimator: Estimator, series: WindowSeries[]): Model {
  const featureStages = series.some(({ column }) => column) ? [NEWS_STAGE] : [];
  return createWindowModel(name, { estimator, window: WINDOW, series, target: 'return', featureStages });
}

/** No change and two linear models, and then the models of the paper's Tables 9 to 11. */
export function createGrid({ inputs = {} }: Study): Model[] {
  const factors = Object.keys(inputs).map(
    (input): WindowSeries => ({ input, form: SIGNED_INPUTS.includes(input) ? 'level' : 'return' }),
  );
  function listSeries(isDenoised: boolean, hasNews: boolean): WindowSeries[] {
    const raw = [PRICE, ...factors];
    const series = isDenoised ? [...raw.map((entry) => ({ ...entry, denoise: EEMD })), PRICE] : raw;
    return hasNews ? [...series, { column: isDenoised ? 'denoised sentiment' : 'sentiment' }] : series;
  }
  return [
    NO_CHANGE,
    createModel('Linear, on the price alone', { model: 'linear' }, [PRICE]),
    createModel('EEMD-linear, on the price alone', { model: 'linear' }, [PRICE, { ...PRICE, denoise: EEMD }]),
    ...[false, true].flatMap((hasNews) =>
      NETWORKS.map(({ name, estimator, isDenoised }) =>
        createModel(hasNews ? `${name} with BI` : name, estimator, listSeries(isDenoised, hasNews)),
      ),
    ),
    createModel('XGBoost with BI', { model: 'boosting' }, listSeries(false, true)),
    createLearnerModel('ARIMA-GARCH', 'arima-garch on levels'),
  ];
}
