import { getTargetSeries, selectRows, type TargetContext } from '../../pipeline/base-table.ts';
import type { Stage, StageContext } from '../../pipeline/stage.ts';
import { findInputByRole } from '../../study/table/find-input.ts';
import { getTransform } from '../../study/transform.ts';
import { blendVolatility, FADING_STEPS, revertVolatility, trackUsualVolatility } from './blend-volatility.ts';
import { type Lead, trackLead } from './lead.ts';
import { learnScale, type Regressor, type WeightPrior } from './learn-scale.ts';
import { computeOutlook } from './outlook.ts';
import { learnStepVariances, listComingVariances, type StepVariances } from './step-variances.ts';
import { computeVolatilityIndicators } from './volatility-indicators.ts';

export interface LocationScaleSettings {
  /** Whether steps are scaled by the time that they span, events get weights, and an intraday lead starts at the close. */
  usesCalendar: boolean;
  /** The factor by which the usual volatility may fall short of that of the last months; null for no bounds. */
  maxRegimeRatio: number | null;
}

const DEFAULT_SETTINGS: LocationScaleSettings = { usesCalendar: true, maxRegimeRatio: 1.1 };
const INDICATOR_PRIOR: WeightPrior = { mean: 0, precision: 100 };
/** Events are rare, so their weights start at the effect of a major release, a third more, and adapt in few rows. */
const EVENT_PRIOR: WeightPrior = { mean: 0.3, precision: 15 };
const PASSED_EVENT_PRIOR: WeightPrior = { mean: 0, precision: 50 };

/** What all horizons share. */
interface StepEstimates {
  steps?: StepVariances;
  /** The standard deviation of an ordinary step, now and in the long run. */
  volatility: Float64Array;
  usualVolatility: Float64Array;
  /** That of the step that ended at each row. */
  stepScale: Float64Array;
  lead: Lead;
  indicators: Float64Array[];
}

function estimateSteps(context: TargetContext, { usesCalendar, maxRegimeRatio }: LocationScaleSettings): StepEstimates {
  const { source, settings } = context;
  const { levels, returns } = getTargetSeries(context);
  const steps = usesCalendar ? learnStepVariances(source, returns) : undefined;
  const getDeviation = (t: number): number => (steps ? Math.sqrt(steps.past[t]) : 1);
  const ordinaryReturns = returns.map((value, t) => value / getDeviation(t));
  const implied = findInputByRole(source.inputs, 'impliedVolatility')?.values;
  const volatility = blendVolatility(ordinaryReturns, steps?.restarts ?? [], implied);
  const stepScale = volatility.map((value, t) => value * getDeviation(t));
  const lead = trackLead(levels, source.inputs, stepScale, getTransform(settings), usesCalendar);
  const errors = returns.map((value, t) => (value - (t > 0 ? lead.settledCentre[t - 1] : 0)) / getDeviation(t));
  return {
    steps,
    volatility,
    usualVolatility: trackUsualVolatility(volatility, ordinaryReturns, maxRegimeRatio),
    stepScale,
    lead,
    indicators: computeVolatilityIndicators(source, errors, volatility),
  };
}

function getStepEstimates(context: TargetContext, settings: LocationScaleSettings): StepEstimates {
  const inputs = context.source.inputs.filter(({ role }) => role);
  const dependencies = ['steps', getTargetSeries(context), JSON.stringify(settings), ...inputs];
  return context.memoize(dependencies, () => estimateSteps(context, settings));
}

/** The variance of each of the `count` steps after a row, relative to a usual step, as the volatility reverts to that. */
export function forecastStepVariances(context: TargetContext, row: number, count: number): number[] {
  const { source } = context;
  const { steps, volatility, usualVolatility, lead } = getStepEstimates(context, DEFAULT_SETTINGS);
  const variances = listComingVariances(source, steps as StepVariances, row, source.sessions.listNext(row, count));
  variances[0] = Math.max(Number.EPSILON, variances[0] - lead.explained[row]);
  const excess = volatility[row] / usualVolatility[row] - 1;
  return variances.map((variance, step) => variance * (1 + excess * Math.exp(-step / FADING_STEPS)) ** 2);
}

function estimateScale(context: StageContext, estimates: StepEstimates): Float64Array {
  const { source, horizon } = context;
  const { steps, volatility, usualVolatility, lead, indicators } = estimates;
  const { levels } = getTargetSeries(context);
  const outlook = steps && computeOutlook(source, steps, lead, horizon);
  const baseScales = revertVolatility(volatility, usualVolatility, horizon).map(
    (unit, t) => unit * Math.sqrt((outlook?.variances[t] ?? horizon) - lead.explained[t]),
  );
  const residuals = levels.map((value, t) => levels[t + horizon] - value - lead.settledCentre[t]);
  // Where the time of day is unknown, most events of the day before do not matter.
  const passedEventPrior = source.sessions.isTimed ? PASSED_EVENT_PRIOR : INDICATOR_PRIOR;
  const regressors: Regressor[] = [
    ...indicators.map((values) => ({ values, prior: INDICATOR_PRIOR })),
    ...(outlook?.passedEventShares ?? []).map((values) => ({ values, prior: passedEventPrior })),
    ...(outlook?.eventShares ?? []).map((values) => ({ values, prior: EVENT_PRIOR })),
  ];
  return learnScale(baseScales, residuals, regressors, horizon);
}

/** The expected return and its standard deviation. They are running estimates, so the stage has nothing to fit. */
export function createLocationScaleStage(settings: LocationScaleSettings = DEFAULT_SETTINGS): Stage {
  return {
    name: 'location and scale',
    settings,
    transform(table, _state, context) {
      const { horizon, memoize } = context;
      const estimates = getStepEstimates(context, settings);
      const scale = memoize(['scale', estimates, horizon], () => estimateScale(context, estimates));
      const copyRows = (values: Float64Array): Float64Array => selectRows(values, table, context).slice();
      return {
        ...table,
        stepScale: copyRows(estimates.stepScale),
        leadMove: copyRows(estimates.lead.moves),
        centre: copyRows(estimates.lead.centre),
        scale: copyRows(scale),
      };
    },
  };
}
