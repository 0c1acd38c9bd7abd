import type { Details, Forecast } from '@gold/forecast';
import { checkOptions } from '@gold/internal';
import { interpolateQuantiles } from '@gold/metrics';
import { renderChart } from './chart.ts';
import { createFan } from './drawn-levels.ts';
import { formatPercent } from './format.ts';
import { type Html, html } from './html.ts';
import { renderBlock, renderList, renderTable } from './layout.ts';
import { renderPage } from './page.ts';
import {
  createAverageTable,
  createHedgeTable,
  createPriceFormatter,
  createTouchTable,
  describeSchedule,
  formatCost,
  formatProbability,
  listQuantileColumns,
  tabulateByModel,
} from './path-tables.ts';
import { getDisplay } from './transform.ts';

/** The chart shows this many past prices more than it has sessions ahead. */
const EXTRA_PAST_PRICES = 20;

function selectFirstModel(forecast: Forecast): Forecast {
  const isFirst = ({ model }: { model: string }): boolean => model === forecast.forecasts[0].model;
  const { forecasts, averages, schedules } = forecast;
  return {
    ...forecast,
    forecasts: forecasts.filter(isFirst),
    averages: averages?.filter(isFirst),
    schedules: schedules?.filter(isFirst),
  };
}

/** The outer levels and the median, so that every table fits a phone. */
function selectMainLevels(forecast: Forecast): Forecast {
  const { settings } = forecast;
  const quantiles = settings.quantiles.filter((level, k, all) => k === 0 || k === all.length - 1 || level === 0.5);
  return { ...forecast, settings: { ...settings, quantiles } };
}

/** Completes "will be". */
function describeRange(levels: number[], quantiles: Record<string, number>, format: (value: number) => string): Html {
  const [low, high] = [levels[0], levels[levels.length - 1]];
  const renderQuantile = (level: number): Html => html`<strong>${format(quantiles[level])}</strong>`;
  return low === high
    ? html`below ${renderQuantile(low)}, with a probability of ${formatPercent(low)}`
    : html`between ${renderQuantile(low)} and ${renderQuantile(high)}, with a probability of ${formatPercent(high - low)}`;
}

function listAnswers(forecast: Forecast): Html[] {
  const { forecasts, averages = [], schedules = [], settings } = forecast;
  const [levels, { noun }, formatPrice] = [settings.quantiles, getDisplay(settings), createPriceFormatter(forecast)];
  const { date, quantiles } = forecasts[forecasts.length - 1];
  return [
    ...schedules.map((schedule) => {
      const format = (cost: number): string => formatCost(cost, schedule);
      const { budget, probabilityOverBudget: probability = 0 } = schedule;
      return html`The schedule will cost ${describeRange(levels, schedule.quantiles, format)}.${
        budget !== undefined &&
        html` The probability of exceeding the budget of ${format(budget)} is <strong>${formatProbability(probability)}</strong>.`
      }`;
    }),
    ...averages
      .slice(0, 1)
      .map(
        (average) =>
          html`The average from ${average.from} to ${average.to} will be ${describeRange(levels, average.quantiles, formatPrice)}.`,
      ),
    html`The ${noun} on ${date} will be ${describeRange(levels, quantiles, formatPrice)}.`,
  ];
}

function renderFanChart(
  { forecasts, settings, last, lastDate, upcoming }: Forecast,
  recent?: Details['recent'],
): Html | undefined {
  const levels = settings.quantiles;
  if (levels.length < 2) return undefined;
  const horizons = forecasts.map(({ horizon }) => horizon);
  const changes = interpolateQuantiles(
    forecasts.flatMap(({ quantiles }) => levels.map((level) => quantiles[level] - last)),
    { levels, horizons },
  );
  const sessions = upcoming.sessions.slice(0, horizons[horizons.length - 1]);
  const pastCount = sessions.length + EXTRA_PAST_PRICES;
  const [dates, prices] = [recent?.dates.slice(-pastCount) ?? [lastDate], recent?.prices.slice(-pastCount) ?? [last]];
  const { lines, bands } = createFan(levels, (k) => [
    ...prices.slice(1).map(() => Number.NaN),
    last,
    ...sessions.map((_, step) => last + changes[step * levels.length + k]),
  ]);
  return renderChart({
    title: 'The latest prices and the forecast range',
    x: [...dates, ...sessions],
    lines: [...lines, { label: 'Actual', values: [...prices, ...sessions.map(() => Number.NaN)], style: 'main' }],
    bands,
    height: 200,
  });
}

/**
 * The first model's forecast as one self-contained HTML page, for a reader who wants the answers and not the evidence.
 *
 * @param options.recent the latest prices, for the chart
 */
export function createForecastBrief(result: Forecast, options: { recent?: Details['recent'] } = {}): string {
  checkOptions('createForecastBrief', options, ['recent']);
  const firstModel = selectFirstModel(result);
  const forecast = selectMainLevels(firstModel);
  const { study, warnings, notes, forecasts, averages, schedules, last, lastDate, issued, settings } = forecast;
  const formatPrice = createPriceFormatter(forecast);
  const dateTable = tabulateByModel(forecast, forecasts, [
    ['Date', ({ date }) => date],
    ...listQuantileColumns(forecast, formatPrice),
  ]);
  return renderPage(
    study,
    warnings,
    html`<div class="brief"><p class="quiet">Issued on ${issued} by the model ${forecasts[0].model}. The last ${getDisplay(settings).noun} was ${formatPrice(last)}, on ${lastDate}.</p>
${listAnswers(forecast).map((answer) => html`<p class="lead">${answer}</p>\n`)}
${renderBlock('On each date', [renderFanChart(firstModel, options.recent), renderTable(dateTable)], 'Each percentage is the probability of ending below the figure under it. The median is as likely to be too high as too low.')}
${averages && renderBlock('On average', renderTable(createAverageTable(forecast)))}
${forecasts[0].touch && renderBlock('Levels reached on the way', renderTable(createTouchTable(forecast)))}
${schedules && renderBlock('The total cost, with a share fixed at the last price', renderTable(createHedgeTable(forecast)), describeSchedule(schedules[0]))}
${notes.length > 0 && html`<h3>Notes</h3><div class="quiet">${renderList(notes)}</div>`}</div>`,
  );
}
