import { mean } from '@gold/internal';
import type { Qrlstm, SavedQrlstm } from '@gold/qrlstm';
import { type Dependence, measureDependence } from '../../pipeline/dependence.ts';
import { type FeatureTable, readColumn } from '../../pipeline/feature-table.ts';
import type { Settings } from '../../study/settings.ts';
import type { Learner, LearnerContext } from './learner.ts';
import { MIN_SEPARATE_OUTCOMES } from './linear.ts';

/** The loss can stay level for many epochs before a network finds a signal, and its check has shown that there is one. */
const TRAINING = { epochs: 60, batchSize: 32, validation: 0.2, patience: 12 };
const FORCED_TRAINING = { epochs: 30, batchSize: 64, validation: 0.2, patience: 3 };
/** The standard errors by which a network must beat the linear regression on the held-out rows. */
const MARGIN = 2;
/**
 * The z-scores from which a network is trained. A weaker dependence could not reach `MARGIN` on a fifth of the rows,
 * and one in the scale gains less loss than one in the location.
 */
const MIN_SCORES = { nonLinear: 5, scale: 6.5 };

type NetworkContext = LearnerContext<Settings['network']>;

export interface NetworkState {
  /** The indices of the columns that the network reads. */
  columns: number[];
  network: SavedQrlstm;
}

/** A column that never varied in training has untrained weights, which would add noise once its input starts. */
function findVaryingColumns(table: FeatureTable): number[] {
  return [...table.columns.keys()].filter(
    (index) => index === 0 || readColumn(table, index).some((value, _row, values) => value !== values[0]),
  );
}

/** How the errors of the linear regression depend on each column. */
function measureResidualDependence(
  table: FeatureTable,
  outcomes: Float64Array,
  { horizon, settings, options }: NetworkContext,
): Dependence[] {
  const width = settings.quantiles.length;
  const residuals = outcomes.map((outcome, row) => outcome - (table.quantiles?.[row * width + (width >> 1)] ?? 0));
  const columns = table.columns.map((_, index) => readColumn(table, index));
  return measureDependence(columns, residuals, { horizon, window: options.window });
}

/** A network finds a signal in far fewer rows if it reads only the columns and the lags in which its check found one. */
function selectInputs(
  table: FeatureTable,
  outcomes: Float64Array,
  context: NetworkContext,
): { columns: number[]; window: number } {
  const { window } = context.options;
  if (context.isForced) return { columns: findVaryingColumns(table), window };
  const lags = measureResidualDependence(table, outcomes, context).map(({ maxLag }) => maxLag);
  return {
    columns: [...lags.keys()].filter((index) => lags[index] >= 0),
    window: Math.min(window, Math.max(...lags) + 2),
  };
}

/** For each row from `from` on, the `selected` columns of its last `window` rows, with zeros before the first. */
function createWindows(
  { features, columns, rows }: FeatureTable,
  selected: number[],
  window: number,
  from: number,
): Float32Array {
  const x = new Float32Array((rows - from) * window * selected.length);
  let index = 0;
  for (let row = from; row < rows; row++) {
    for (let past = row - window + 1; past <= row; past++) {
      for (const j of selected) x[index++] = past < 0 ? 0 : features[past * columns.length + j];
    }
  }
  return x;
}

async function withNetwork<Result>(
  state: NetworkState,
  table: FeatureTable,
  from: number,
  use: (model: Qrlstm, x: Float32Array) => Promise<Result>,
): Promise<Result> {
  const { loadQrlstm } = await import('@gold/qrlstm');
  const model = await loadQrlstm(state.network, { backend: 'simd' });
  return use(model, createWindows(table, state.columns, model.config.window, from)).finally(() => model.dispose());
}

/** CNN-QRLSTM networks over the last rows, which learn what the linear regression left. */
export const network: Learner<NetworkState, Settings['network']> = {
  name: 'network',
  usesOffset: true,
  countMembers: ({ seeds }) => seeds,
  getLookback: ({ window }) => window,
  check: (table, outcomes, context) =>
    table.rows / context.horizon >= MIN_SEPARATE_OUTCOMES &&
    measureResidualDependence(table, outcomes, context).some(
      ({ nonLinear, scale }) => nonLinear > MIN_SCORES.nonLinear || scale > MIN_SCORES.scale,
    ),
  async fit(table, outcomes, context) {
    const { horizon, seed, settings, options, isForced, backend = 'simd', signal } = context;
    const training = isForced ? FORCED_TRAINING : TRAINING;
    const { seeds: _seeds, learningRate, epochs = training.epochs, batchSize = training.batchSize, ...rest } = options;
    const { columns, window } = selectInputs(table, outcomes, context);
    const shape = { ...rest, window };
    const { createQrlstm } = await import('@gold/qrlstm');
    const model = await createQrlstm({
      ...shape,
      features: columns.length,
      quantiles: settings.quantiles,
      seed,
      backend,
    });
    try {
      const x = createWindows(table, columns, shape.window, 0);
      // Overlapping outcomes hold `horizon` times less evidence than their number suggests.
      const margin = isForced ? 0 : MARGIN * Math.sqrt(horizon);
      const fitOptions = { ...training, epochs, batchSize, learningRate, offset: table.quantiles, signal, margin };
      if ((await model.fit(x, outcomes, fitOptions)).bestEpoch === 0) {
        if (!isForced) return null;
        // Early stopping restored the initial weights, which add nothing.
        await model.fit(x, outcomes, { ...fitOptions, epochs: 1, validation: 0 });
      }
      return { columns, network: model.save() };
    } finally {
      model.dispose();
    }
  },
  predict: (state, table, from, { settings }) =>
    withNetwork(state, table, from, (model, x) =>
      model.predict(x, { offset: table.quantiles?.subarray(from * settings.quantiles.length) }),
    ),
  measureAttention: (state, table, from) =>
    withNetwork(state, table, from, async (model, x) => {
      const { window, attention } = model.config;
      if (!attention) return undefined;
      const shares = await model.attention(x);
      return new Float64Array(window).map((_, step) => mean(shares.filter((_share, i) => i % window === step)));
    }),
};
