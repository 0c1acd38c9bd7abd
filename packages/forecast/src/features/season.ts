import { DAY } from '@gold/series';
import { getTargetSeries } from '../pipeline/base-table.ts';
import { addColumns, clipFeature, type FeatureTable } from '../pipeline/feature-table.ts';
import type { Stage, StageContext } from '../pipeline/stage.ts';
import { selectColumns } from './select-columns.ts';

/** The seasons over which the seasonal return is averaged. */
const AVERAGED_SEASONS = 7;
const SAMPLE_ROWS = 2000;

/** The rows in a day of intraday bars, in a week of daily rows, or in a year of longer ones; at least 1. */
export function inferSeason(stamps: Float64Array): number {
  const recent = stamps.subarray(-SAMPLE_ROWS);
  const meanStep = (recent[recent.length - 1] - recent[0]) / (recent.length - 1);
  if (meanStep > 4 * DAY) return Math.max(1, Math.round((365.25 * DAY) / meanStep));
  const cycle = meanStep < DAY ? DAY : 7 * DAY;
  const counts = Array.from(Map.groupBy(recent, (stamp) => Math.floor(stamp / cycle)).values(), ({ length }) => length);
  return counts.sort((a, b) => a - b)[counts.length >> 1];
}

/** The change of level over the same part of the cycle, `seasonCount` seasons before the latest that is complete; NaN if too early. */
function getSeasonalReturn(
  levels: Float64Array,
  row: number,
  horizon: number,
  season: number,
  seasonCount: number,
): number {
  const start = row - season * (Math.ceil(horizon / season) + seasonCount);
  return levels[start + horizon] - levels[start];
}

function listColumns(table: FeatureTable, season: number, context: StageContext): [string, Float64Array][] {
  const { firstRow, horizon, source } = context;
  const { levels } = getTargetSeries(context);
  const toColumn = (getValue: (row: number) => number): Float64Array =>
    table.scale.map((scale, i) => clipFeature(getValue(firstRow + i) / scale) || 0);
  const getMeanReturn = (row: number): number => {
    let sum = 0;
    for (let k = 0; k < AVERAGED_SEASONS; k++) sum += getSeasonalReturn(levels, row, horizon, season, k);
    return sum / AVERAGED_SEASONS;
  };
  const cycles: [string, number][] = source.intraday
    ? [
        ['day', DAY],
        ['half day', DAY / 2],
        ['week', 7 * DAY],
      ]
    : [];
  return [
    ['seasonal return', toColumn((row) => getSeasonalReturn(levels, row, horizon, season, 0))],
    ['mean seasonal return', toColumn(getMeanReturn)],
    ['seasonal difference', toColumn((row) => levels[row] - levels[row - season])],
    ...cycles.flatMap(([name, period]) =>
      [Math.sin, Math.cos].map((wave): [string, Float64Array] => [
        `${wave.name} of ${name}`,
        table.stamps.map((stamp) => wave((2 * Math.PI * (stamp % period)) / period)),
      ]),
    ),
  ];
}

/** What the series did over the same part of earlier seasons and, for intraday bars, the time of day and of the week. */
export function createSeasonStage(settings: { season?: number }): Stage<{ season: number }> {
  return {
    name: 'season',
    settings,
    check(training, returns, context) {
      const columns = listColumns(training, settings.season ?? inferSeason(training.stamps), context);
      return selectColumns(
        columns.map(([, values]) => values),
        training,
        returns,
        context,
      ).includes(true);
    },
    fit: ({ stamps }) => ({ season: settings.season ?? inferSeason(stamps) }),
    transform: (table, { season }, context) => addColumns(table, listColumns(table, season, context)),
  };
}
