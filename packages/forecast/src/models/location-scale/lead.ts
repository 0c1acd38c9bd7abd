import { leadMove } from '@gold/baselines';
import { runningMean } from '@gold/internal';
import { clipFeature } from '../../pipeline/feature-table.ts';
import type { AlignedInput } from '../../study/table/as-of-table.ts';
import { convertLead } from '../../study/table/convert-lead.ts';
import { findInputByRole } from '../../study/table/find-input.ts';
import type { Transform } from '../../study/transform.ts';
import { blendLeadMoves } from './intraday-lead.ts';

/** The regression follows about the last 200 rows. */
const REGRESSION_RATE = 1 / 200;
/** Bounds that keep a short or lucky history from giving an extreme slope, or an interval of no width. */
const MAX_SLOPE = 1.5;
const MAX_EXPLAINED = 0.95;
/** The slope is shrunk by half after this many rows, and less after more. */
const SHRINKAGE_ROWS = 20;

export interface Lead {
  /** The leading market's move since the target's last price; NaN where it is masked. */
  moves: Float64Array;
  /** The part of that move which is expected to carry over. */
  centre: Float64Array;
  /** The same in hindsight: zero where the next row showed the lead to be a spike. Entry `t` is known from row `t + 1` on. */
  settledCentre: Float64Array;
  /** The share of the next return's variance that it explains. */
  explained: Float64Array;
}

/**
 * What the leading market says about each next return, by a running regression. It is built into each forecast's
 * centre and scale, since a model could not learn from a few holidays how much wider to be without it.
 */
export function trackLead(
  levels: Float64Array,
  inputs: AlignedInput[],
  volatility: Float64Array,
  { apply }: Transform,
  usesBars: boolean,
): Lead {
  const lead = findInputByRole(inputs, 'lead');
  if (!lead) {
    const zeros = new Float64Array(levels.length);
    return { moves: zeros.map(() => Number.NaN), centre: zeros, settledCentre: zeros, explained: zeros };
  }
  const settledInputs = inputs.map((input) => ({ ...input, values: input.settledValues ?? input.values }));
  const settled = convertLead(settledInputs, levels.length).map(apply);
  const gapMoves = leadMove(levels, convertLead(inputs, levels.length).map(apply), { settled });
  const directMoves = usesBars && lead.valuesAtClose?.map((value, t) => apply(lead.values[t]) - apply(value));
  const moves = directMoves ? blendLeadMoves(gapMoves, directMoves, levels, volatility) : gapMoves;
  const centre = new Float64Array(moves.length);
  const explained = new Float64Array(moves.length);
  const [meanXx, meanXy, meanYy] = Array.from({ length: 3 }, () => runningMean(REGRESSION_RATE));
  let [rowCount, slope, share] = [0, 0, 0];
  for (let t = 1; t < moves.length; t++) {
    if (!Number.isNaN(moves[t - 1] + settled[t - 1])) {
      const x = clipFeature(moves[t - 1] / volatility[t - 1]);
      const y = clipFeature((levels[t] - levels[t - 1]) / volatility[t - 1]);
      const [xx, xy, yy] = [meanXx(x * x), meanXy(x * y), meanYy(y * y)];
      const shrinkage = ++rowCount / (rowCount + SHRINKAGE_ROWS);
      slope = xy > 0 ? shrinkage * Math.min(MAX_SLOPE, xy / xx) : 0;
      share = xy > 0 ? shrinkage * Math.min(MAX_EXPLAINED, (slope * (2 * xy - slope * xx)) / yy) : 0;
    }
    if (Number.isNaN(moves[t])) continue;
    centre[t] = slope * moves[t];
    explained[t] = share;
  }
  const settledCentre = centre.map((value, t) => (Number.isNaN(settled[t]) ? 0 : value));
  return { moves, centre, settledCentre, explained };
}
