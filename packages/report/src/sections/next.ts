import type { Details, Forecast } from '@gold/forecast';
import { type Marker, renderChart } from '../chart.ts';
import { createFan, selectDrawnLevels } from '../drawn-levels.ts';
import { capitalise, formatDecimal, formatLevel, formatPercent, formatSigned, getForecastDecimals } from '../format.ts';
import { type Html, html } from '../html.ts';
import { renderBlock, renderColumns, renderTable } from '../layout.ts';
import { getDisplay } from '../transform.ts';
import { formatUpcoming } from '../upcoming.ts';
import { renderDensityChart } from './density.ts';

const HEIGHT = 230;

/** The forecast at the first horizon, in words. */
export function renderHeadline(next: Forecast): Html {
  const { last, lastDate, forecasts, settings } = next;
  const [{ date, quantiles }] = forecasts;
  const decimals = getForecastDecimals(next);
  const [low, high] = [settings.quantiles[0], settings.quantiles[settings.quantiles.length - 1]];
  const renderQuantile = (level: number): Html => html`<strong>${formatDecimal(quantiles[level], decimals)}</strong>`;
  const range =
    low === high
      ? html`below ${renderQuantile(low)} with a probability of ${formatPercent(low)}`
      : html`between ${renderQuantile(low)} and ${renderQuantile(high)} with a probability of ${formatPercent(high - low)}`;
  const formatChange = (value: number): string =>
    settings.transform === 'difference'
      ? formatSigned(value - last, decimals)
      : `${formatSigned(100 * (value / last - 1), 2)}%`;
  const median = 0.5 in quantiles && html` The median is ${renderQuantile(0.5)} (${formatChange(quantiles[0.5])}).`;
  return html`<p class="lead">After ${formatDecimal(last, decimals)} on ${lastDate}, the ${getDisplay(settings).noun} on <strong>${date}</strong> lies ${range}.${median}</p>`;
}

function listMarkers({ upcoming: { closures, events } }: Forecast): Marker[] {
  return [
    ...closures.map((date): Marker => ({ date, label: 'closed', kind: 'closure' })),
    ...events.map(({ name, session }): Marker => ({ date: session, label: name, kind: 'event' })),
  ];
}

function renderFanChart(next: Forecast, { dates, prices }: Details['recent']): Html {
  const { forecasts, last, settings, upcoming } = next;
  const { noun } = getDisplay(settings);
  // A long history would compress a fan of one step to a few pixels.
  const historyLength = Math.min(prices.length, 8 + 3 * upcoming.sessions.length);
  const padding = new Array<number>(historyLength - 1).fill(Number.NaN);
  const { lines, bands } = createFan(settings.quantiles, (k) => [
    ...padding,
    last,
    ...forecasts.map(({ quantiles }) => quantiles[settings.quantiles[k]]),
  ]);
  const history = [...prices.slice(-historyLength), ...forecasts.map(() => Number.NaN)];
  const eventNote = upcoming.events.length > 0 ? [`An event is marked at the first ${noun} that follows it.`] : [];
  return renderBlock(
    `The latest ${noun}s and the forecast`,
    renderChart({
      title: 'The next forecast as a fan',
      x: [...dates.slice(-historyLength), ...forecasts.map(({ date }) => date)],
      lines: [...lines, { label: capitalise(noun), values: history, style: 'main' }],
      bands,
      markers: listMarkers(next),
      height: HEIGHT,
    }),
    [`The fan ends on ${upcoming.sessions.at(-1)}.`, ...formatUpcoming(upcoming), ...eventNote].join(' '),
  );
}

export function renderNextCharts(next: Forecast, recent: Details['recent']): Html {
  const levels = selectDrawnLevels(next.settings.quantiles).map((k) => next.settings.quantiles[k]);
  const decimals = getForecastDecimals(next);
  const density = renderDensityChart(next, HEIGHT);
  return html`${renderColumns(renderFanChart(next, recent), density)}
${renderTable({
  header: ['Date (step)', ...levels.map(formatLevel)],
  rows: next.forecasts.map(({ date, horizon, quantiles }) => [
    `${date} (${horizon})`,
    ...levels.map((level) => formatDecimal(quantiles[level], decimals)),
  ]),
  textColumns: [0],
})}
<p class="quiet">From ${next.forecasts[0].model}, issued ${next.issued}. A step is one row of the series.
${density && `Between and beyond the quantiles, the density takes the shape of Student's t.`}</p>`;
}
