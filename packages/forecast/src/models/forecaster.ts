import { createLimiter } from '@gold/jobs';
import { type FeatureTable, setQuantiles, sliceTable } from '../pipeline/feature-table.ts';
import type { FitContext } from '../pipeline/job.ts';
import type { Stage } from '../pipeline/stage.ts';
import type { Settings } from '../study/settings.ts';
import type { Study } from '../study/study.ts';
import { listFeatureStages } from './built-in-models.ts';
import { averageMembers, readPrediction } from './members.ts';
import type { ResolvedModel } from './model.ts';
import { createStage } from './stages.ts';

export interface Predictor {
  /**
   * Quantiles of the log return for the rows from `from` on: rows × levels. A row's forecast may use that row and
   * earlier ones. The audit catches one that reads later rows.
   */
  predict(table: FeatureTable, from: number): ArrayLike<number> | Promise<ArrayLike<number>>;
  /** The mean share of its attention on each step of its window, oldest first, over the rows from `from` on. */
  attention?(table: FeatureTable, from: number): Promise<ArrayLike<number>>;
  /** Something that the user should know about this fit. Equal notes are counted and reported once. */
  note?: string;
  dispose?(): void;
}

/** The simplest way to add a model: one function that is fitted on all the features, unchecked. It cannot be saved. */
export interface Forecaster {
  name: string;
  /** Learns from rows whose outcome had arrived by the refit. `returns` holds one log return for each. */
  fit(table: FeatureTable, returns: Float64Array, context: FitContext): Predictor | Promise<Predictor>;
  /** How many fits with different seeds are averaged. Default: 1. */
  members?(settings: Settings): number;
  /** How many of its fits may be in progress at once. Default: 1. */
  concurrentFits?: number;
  /** Whether the quantiles are then calibrated against the outcomes as they arrive. */
  calibrated?: boolean;
  /** Promises never to read `features`, which spares their cost. */
  ignoresFeatures?: boolean;
}

function createForecasterStage(forecaster: Forecaster, concurrency: number): Stage<Predictor[]> {
  const limit = createLimiter(concurrency);
  const copyTable = (table: FeatureTable): FeatureTable => sliceTable(table, 0, table.rows);
  return {
    name: forecaster.name,
    lookback: Infinity,
    fit: (training, returns, { horizon, settings, getSeed }) =>
      Promise.all(
        Array.from({ length: forecaster.members?.(settings) ?? 1 }, (_, member) =>
          limit(() =>
            forecaster.fit(copyTable(training), returns.slice(), { horizon, settings, seed: getSeed(member) }),
          ),
        ),
      ),
    async transform(table, predictors, { from, settings: { quantiles: levels } }) {
      const predictions: Float64Array[] = [];
      for (const predictor of predictors) {
        const values = await predictor.predict(copyTable(table), from);
        predictions.push(readPrediction(forecaster.name, values, table.rows - from, levels));
      }
      return setQuantiles(table, averageMembers(predictions), from, levels.length);
    },
    async measureAttention(table, predictors, { from }) {
      const shares = await Promise.all(predictors.flatMap((predictor) => predictor.attention?.(table, from) ?? []));
      return shares.map((memberShares) => Float64Array.from(memberShares));
    },
    listRemarks: (predictors) =>
      [...new Set(predictors.flatMap(({ note }) => note ?? []))].map((text) => ({ code: 'forecaster', text })),
    dispose(predictors) {
      for (const predictor of predictors) predictor.dispose?.();
    },
  };
}

export function resolveForecaster(forecaster: Forecaster, settings: Settings, study: Study): ResolvedModel {
  const { name, ignoresFeatures, calibrated, concurrentFits = 1 } = forecaster;
  const concurrency = Math.max(1, concurrentFits);
  const stages = [
    ...(ignoresFeatures ? [createStage('location and scale')] : listFeatureStages(settings, study)),
    createForecasterStage(forecaster, concurrency),
    ...(calibrated ? [createStage('calibration')] : []),
  ];
  // A forecaster may read any column by its name, so none is dropped by a check.
  return { name, stages, settings: { ...settings, stages: 'all' }, without: [], concurrency };
}
