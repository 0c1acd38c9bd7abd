import {
  type BoostingModel,
  type ForestModel,
  fitBoosting,
  fitForest,
  fitLeastSquares,
  type LeastSquaresModel,
  predictBoosting,
  predictForest,
  predictLeastSquares,
} from '@gold/baselines';
import type { SavedQrlstm } from '@gold/qrlstm';
import * as z from 'zod';
import type { Settings } from '../../study/settings.ts';

const widths = z.array(z.int());

// The network checks the ranges of its own options.
export const estimatorSchema = z.discriminatedUnion('model', [
  z.strictObject({ model: z.enum(['linear', 'forest', 'boosting']) }),
  z.strictObject({
    model: z.literal('network'),
    options: z
      .strictObject({
        size: z.enum(['compact', 'paper']),
        filters: widths,
        units: widths,
        cell: z.enum(['lstm', 'gru']),
        bidirectional: z.boolean(),
        batchNorm: z.boolean(),
        attention: z.boolean(),
        dropout: z.number(),
        loss: z.enum(['pinball', 'squared']),
        quantiles: z.array(z.number()),
        seed: z.int(),
      })
      .partial()
      .optional(),
    fit: z
      .strictObject({ epochs: z.int(), batchSize: z.int(), validation: z.number(), patience: z.int() })
      .partial()
      .optional(),
  }),
]);

/** A regression as plain data: least squares, a forest or boosting at its defaults, or a network of `@gold/qrlstm`. */
export type Estimator = z.output<typeof estimatorSchema>;

export type FittedEstimator =
  | { model: 'linear'; state: LeastSquaresModel }
  | { model: 'forest'; state: ForestModel }
  | { model: 'boosting'; state: BoostingModel }
  | { model: 'network'; state: SavedQrlstm };

/** Learns `y` from `x`, which holds `window` steps of equally many series for each entry of `y`. */
export async function fitEstimator(
  estimator: Estimator,
  x: Float64Array,
  y: Float64Array,
  { window, seed, quantiles }: Pick<Settings, 'seed' | 'quantiles'> & { window: number },
): Promise<FittedEstimator> {
  if (estimator.model !== 'network') {
    const { model } = estimator;
    if (model === 'linear') return { model, state: fitLeastSquares(x, y) };
    if (model === 'forest') return { model, state: fitForest(x, y, { seed }) };
    return { model, state: fitBoosting(x, y, { seed }) };
  }
  const { createQrlstm } = await import('@gold/qrlstm');
  const network = await createQrlstm({
    window,
    features: x.length / y.length / window,
    seed,
    ...(estimator.options?.loss !== 'squared' && { quantiles }),
    ...estimator.options,
    scaling: 'global',
    backend: 'simd',
  });
  try {
    await network.fit(x, y, estimator.fit);
    return { model: 'network', state: network.save() };
  } finally {
    network.dispose();
  }
}

/** One value for each row of `x`; from a network with the pinball loss, one for each row and level. */
export async function predictEstimator({ model, state }: FittedEstimator, x: Float64Array): Promise<ArrayLike<number>> {
  if (model === 'linear') return predictLeastSquares(state, x);
  if (model === 'forest') return predictForest(state, x);
  if (model === 'boosting') return predictBoosting(state, x);
  const { loadQrlstm } = await import('@gold/qrlstm');
  const network = await loadQrlstm(state, { backend: 'simd' });
  return network.predict(x).finally(() => network.dispose());
}
