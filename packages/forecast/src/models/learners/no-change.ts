import {
  type CarryModel,
  type DriftModel,
  fitCarry,
  fitDrift,
  fitNaive,
  type NaiveModel,
  predictCarry,
  predictDrift,
  predictNaive,
} from '@gold/baselines';
import type { Learner } from './learner.ts';

export const naive: Learner<NaiveModel> = {
  name: 'naive',
  unit: 'return',
  fit: ({ volatility }, returns, { settings }) => fitNaive(returns, volatility, { levels: settings.quantiles }),
  predict: (model, { volatility }, from) => predictNaive(model, volatility.subarray(from)),
};

export const drift: Learner<DriftModel> = {
  name: 'drift',
  unit: 'return',
  fit: ({ volatility }, returns, { settings }) => fitDrift(returns, volatility, { levels: settings.quantiles }),
  predict: (model, { volatility }, from) => predictDrift(model, volatility.subarray(from)),
};

export const carry: Learner<CarryModel> = {
  name: 'carry',
  unit: 'return',
  fit: ({ volatility, leadMove }, returns, { settings }) =>
    fitCarry(returns, volatility, leadMove, { levels: settings.quantiles }),
  predict: (model, { volatility, leadMove }, from) =>
    predictCarry(model, volatility.subarray(from), leadMove.subarray(from)),
};
