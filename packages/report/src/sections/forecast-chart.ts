import type { Backtest } from '@gold/forecast';
import { renderChart } from '../chart.ts';
import { createFan } from '../drawn-levels.ts';
import { formatHorizon } from '../format.ts';
import { type Html, html } from '../html.ts';
import { renderBlock } from '../layout.ts';
import { getDisplay } from '../transform.ts';

/** Over more points than this the bands are too thin to see, so the chart opens on the latest. */
const INITIAL_POINT_COUNT = 90;

/**
 * The last `pointCount` forecasts of one horizon, with a choice of model.
 *
 * @param rowsByModel each model's forecasts, all on the same dates
 */
export function renderForecastChart(
  rowsByModel: Map<string, Backtest['forecasts']>,
  settings: Backtest['settings'],
  pointCount: number,
): Html {
  const fans = Array.from(rowsByModel, ([name, modelRows]) => {
    const drawnRows = modelRows.slice(-pointCount);
    return { name, ...createFan(settings.quantiles, (k) => drawnRows.map(({ quantiles }) => quantiles[k])) };
  });
  const [allRows] = rowsByModel.values();
  const rows = allRows.slice(-pointCount);
  const title = `Forecasts ${formatHorizon(rows[0].horizon)}`;
  return renderBlock(
    title,
    renderChart({
      title,
      x: rows.map(({ date }) => date),
      lines: [...fans[0].lines, { label: 'Actual', values: rows.map(({ actual }) => actual), style: 'main' }],
      bands: fans[0].bands,
      model: fans[0].name,
      otherModels: fans.slice(1).map(({ name, lines }) => ({ name, values: lines.map(({ values }) => values) })),
      recent: INITIAL_POINT_COUNT,
      group: 'forecasts',
    }),
    html`The bands are the quantiles forecast for each ${getDisplay(settings).noun}.${rows.length < allRows.length && ` The charts have the last ${rows.length} forecasts.`}
<span class="controls">To zoom, drag with the mouse, pinch, or press + and −. The arrow keys pan, and a double-click or 0 shows all dates.</span>`,
  );
}
