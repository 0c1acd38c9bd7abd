import type { Backtest, Score } from '@gold/forecast';
import { type Line, renderChart } from '../chart.ts';
import { selectDrawnLevels } from '../drawn-levels.ts';
import { formatLevel, formatPercent } from '../format.ts';
import type { Html } from '../html.ts';
import { renderBlock, renderColumns } from '../layout.ts';
import { getDisplay } from '../transform.ts';

type Rows = Backtest['forecasts'];

const [MIN_WINDOW, MAX_WINDOW] = [20, 250];

/** The percentage of hits among the `window` rows up to each, from the first full window on. */
function computeRollingRate(hits: boolean[], window: number): number[] {
  let count = 0;
  return hits
    .map((hit, i) => {
      count += Number(hit) - Number(hits[i - window] ?? false);
      return (100 * count) / window;
    })
    .slice(window - 1);
}

/** The rolling coverage of the intervals and of each quantile. There is nothing to draw for a short test. */
export function renderCalibrationCharts(
  rows: Rows,
  settings: Backtest['settings'],
  { intervals, model }: Score,
): Html | undefined {
  const levels = settings.quantiles;
  const { noun } = getDisplay(settings);
  const window = Math.min(MAX_WINDOW, 10 * Math.floor(rows.length / 30));
  if (window < MIN_WINDOW) return undefined;
  const x = rows.slice(window - 1).map(({ date }) => date);
  const renderRateChart = (title: string, lines: Line[]): Html =>
    renderChart({ title, x, lines, height: 240, digits: 3, unit: '%', group: 'calibration' });
  const createRateLines = (label: string, target: number, hits: boolean[], style: Line['style']): Line[] => [
    { label, values: computeRollingRate(hits, window), style },
    { label: `${label}, nominal`, values: 100 * target, style: 'guide' },
  ];

  const inside = intervals.slice(0, 2).flatMap(({ nominal }, i) => {
    const [low, high] = [-1, 1].map((side) =>
      levels.findIndex((level) => Math.abs(2 * level - 1 - side * nominal) < 1e-8),
    );
    const hits = rows.map(({ actual, quantiles }) => quantiles[low] <= actual && actual <= quantiles[high]);
    return createRateLines(`${formatPercent(nominal)} interval`, nominal, hits, i === 0 ? 'accent' : 'main');
  });
  const below = selectDrawnLevels(levels).flatMap((k) => {
    const hits = rows.map(({ actual, quantiles }) => actual <= quantiles[k]);
    return createRateLines(formatLevel(levels[k]), levels[k], hits, levels[k] === 0.5 ? 'main' : 'accent');
  });
  return renderColumns(
    inside.length > 0 &&
      renderBlock(
        'Coverage over time',
        renderRateChart('Coverage over time', inside),
        `The fraction of the last ${window} ${noun}s that fell inside each interval of ${model}. The dashed lines mark the nominal coverage.`,
      ),
    renderBlock(
      'Calibration over time',
      renderRateChart('Calibration over time', below),
      `The fraction of the last ${window} ${noun}s that fell below each quantile. The dashed lines mark the nominal levels.`,
    ),
  );
}
