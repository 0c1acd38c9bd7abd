import {
  type FeatureTable,
  setQuantiles,
  sliceTable,
  standardise,
  standardiseOutcomes,
  unstandardise,
} from '../../pipeline/feature-table.ts';
import type { FitJob } from '../../pipeline/job.ts';
import type { Stage, StageContext } from '../../pipeline/stage.ts';
import { averageMembers, readPrediction } from '../members.ts';
import type { Learner, LearnerContext } from './learner.ts';
import { LEARNERS, runFitJob } from './registry.ts';

/** The table as the learner takes it: with the offset in its unit if it uses one, and else with none. */
function prepareTable({ unit, usesOffset }: Learner, table: FeatureTable): FeatureTable {
  const { quantiles, ...rest } = table;
  if (!usesOffset || !quantiles) return rest;
  return unit === 'return'
    ? table
    : { ...rest, quantiles: standardise(table, quantiles, 0, quantiles.length / table.rows) };
}

function hasFailedToConverge(state: unknown): boolean {
  return (state as { converged?: boolean } | null)?.converged === false;
}

/** A learner as a stage. Its state lists the members' states. */
export function createLearnerStage(name: string, options: object = {}): Stage<unknown[]> {
  const learner = LEARNERS.get(name, 'learner');
  const isBuiltIn = LEARNERS.isBuiltIn(name);
  const toOutcomes = (table: FeatureTable, returns: Float64Array): Float64Array =>
    learner.unit === 'return' ? returns : standardiseOutcomes(table, returns);
  const toContext = ({ horizon, settings, seed, isForced }: StageContext): LearnerContext => ({
    horizon,
    settings,
    seed,
    isForced,
    options,
  });
  return {
    name: learner.name,
    settings: options,
    lookback: learner.getLookback?.(options) ?? Infinity,
    check:
      learner.check &&
      ((training, returns, context) =>
        Boolean(learner.check?.(prepareTable(learner, training), toOutcomes(training, returns), toContext(context)))),
    fit(training, returns, context) {
      const { horizon, settings, isForced } = context;
      const data = {
        learner: name,
        options,
        table: prepareTable(learner, training),
        outcomes: toOutcomes(training, returns),
      };
      return Promise.all(
        Array.from({ length: learner.countMembers?.(options) ?? 1 }, async (_, member) => {
          const job: FitJob = {
            kind: 'fit',
            ...data,
            context: { horizon, settings, isForced, seed: context.getSeed(member) },
          };
          return isBuiltIn ? (await context.runJob(job)).state : runFitJob(structuredClone(job));
        }),
      );
    },
    isUseful: (members) => !learner.usesOffset || members.some((member) => member !== null),
    async transform(table, members, context) {
      const { from } = context;
      const levels = context.settings.quantiles;
      const input = prepareTable(learner, isBuiltIn ? table : sliceTable(table, 0, table.rows));
      const predictions: Float64Array[] = [];
      for (const [member, state] of members.entries()) {
        const values =
          state === null && input.quantiles
            ? input.quantiles.subarray(from * levels.length)
            : await learner.predict(state, input, from, { ...toContext(context), seed: context.getSeed(member) });
        predictions.push(readPrediction(name, values, table.rows - from, levels));
      }
      const mean = averageMembers(predictions);
      const quantiles = learner.unit === 'return' ? mean : unstandardise(table, mean, from, levels.length);
      return setQuantiles(table, quantiles, from, levels.length);
    },
    async measureAttention(table, members, { from }) {
      const shares = members.map((state) =>
        state === null ? undefined : learner.measureAttention?.(state, table, from),
      );
      return (await Promise.all(shares)).filter((memberShares) => memberShares !== undefined);
    },
    listRemarks: (members) => (members.some(hasFailedToConverge) ? [{ code: 'not-converged' }] : []),
  };
}
