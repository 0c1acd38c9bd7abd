import { createStage, type Estimator, type Model } from '@gold/forecast';

type NetworkOptions = Extract<Estimator, { model: 'network' }>['options'];

/** Whether a model's inputs and target are prices or log returns. */
export type Form = 'level' | 'return';

/** A model of one built-in learner. */
export function createLearnerModel(name: string, learner: string): Model {
  return { name, listStages: () => [createStage(learner)] };
}

export const NO_CHANGE: Model = createLearnerModel('No change', 'naive');

/** On returns a network stops early. On levels it trains on every row, since the latest hold the highest prices. */
export function createNetwork(form: Form, options: NetworkOptions): Estimator {
  return { model: 'network', options, fit: form === 'return' ? { patience: 5 } : { validation: 0, epochs: 30 } };
}

/** Stacked LSTMs with dropout, on the squared loss. */
export function createLstm(form: Form, layers: NetworkOptions): Estimator {
  return createNetwork(form, { filters: [], attention: false, dropout: 0.2, loss: 'squared', ...layers });
}
