// The tables of averages, touches and schedules, for a page or a terminal.
import type { AverageScore, Backtest, Forecast, ScheduleCost, TouchScore } from '@gold/forecast';
import {
  formatDecimal,
  formatFraction,
  formatLevel,
  formatLoss,
  formatPercent,
  formatPValue,
  formatSigned,
  getForecastDecimals,
} from './format.ts';
import { type Column, type TextTable, tabulate } from './text-table.ts';

/** Simulated paths cannot tell a smaller probability from zero. */
const MIN_PROBABILITY = 0.001;

export function formatProbability(probability: number): string {
  if (probability < MIN_PROBABILITY) return `<${formatPercent(MIN_PROBABILITY)}`;
  return probability > 1 - MIN_PROBABILITY ? `>${formatPercent(1 - MIN_PROBABILITY)}` : formatFraction(probability);
}

/** Whole units of the currency, unless the schedule is small. */
export function formatCost(cost: number, { quantiles }: ScheduleCost): string {
  return formatDecimal(cost, Math.max(...Object.values(quantiles).map(Math.abs)) >= 10_000 ? 0 : 2);
}

export function listQuantileColumns(
  { settings }: Forecast,
  format: (value: number) => string,
): Column<{ quantiles: Record<string, number> }>[] {
  return settings.quantiles.map((level) => [formatLevel(level), ({ quantiles }) => format(quantiles[level])]);
}

export function createPriceFormatter(forecast: Forecast): (price: number) => string {
  const decimals = getForecastDecimals(forecast);
  return (price) => formatDecimal(price, decimals);
}

/** The table with a first column of models, if the forecast has several. */
export function tabulateByModel<Row extends { model: string }>(
  { forecasts }: Forecast,
  rows: Row[],
  columns: Column<Row>[],
): TextTable {
  if (forecasts.every(({ model }) => model === forecasts[0].model)) return tabulate(rows, columns);
  return { ...tabulate(rows, [['Model', ({ model }) => model], ...columns]), textColumns: [0, 1] };
}

export function createAverageTable(forecast: Forecast): TextTable {
  return tabulateByModel(forecast, forecast.averages ?? [], [
    ['Average', ({ from, to }) => `${from} to ${to}`],
    ['Prices known', ({ knownCount, sessionCount }) => `${knownCount} of ${sessionCount}`],
    ...listQuantileColumns(forecast, createPriceFormatter(forecast)),
  ]);
}

export function createTouchTable(forecast: Forecast): TextTable {
  const formatPrice = createPriceFormatter(forecast);
  const rows = forecast.forecasts.flatMap(({ model, date, touch = [] }) =>
    touch.map((entry) => ({ model, date, ...entry })),
  );
  return tabulateByModel(forecast, rows, [
    [
      'Touch',
      ({ direction, level, label }) =>
        `${direction} to ${formatPrice(level)}${label.endsWith('%') ? ` (${label})` : ''}`,
    ],
    ['By', ({ date }) => date],
    ['Probability', ({ passed, probability }) => (passed ? 'already passed' : formatProbability(probability))],
  ]);
}

/** The total cost with each share of the schedule fixed at the last price. */
export function createHedgeTable(forecast: Forecast): TextTable {
  const { schedules = [] } = forecast;
  const rows = schedules.flatMap(({ model, hedges }) => hedges.map((hedge) => ({ model, ...hedge })));
  return tabulateByModel(forecast, rows, [
    ['Fixed now', ({ share }) => formatPercent(share)],
    ...listQuantileColumns(forecast, (cost) => formatCost(cost, schedules[0])),
    [
      'Over budget',
      ({ share, probabilityOverBudget: probability }) =>
        probability === undefined ? undefined : (share === 1 ? formatPercent : formatProbability)(probability),
    ],
  ]);
}

/** A sentence on what a schedule holds. */
export function describeSchedule(schedule: ScheduleCost): string {
  const { orderCount, from, to, quantity, costAtLastPrice, budget } = schedule;
  const orders = orderCount === 1 ? `1 order, on ${from}` : `${orderCount} orders, from ${from} to ${to}`;
  return (
    `The schedule has ${orders}, for a net ${quantity < 0 ? 'sale' : 'purchase'} of ${Number(Math.abs(quantity).toPrecision(12))} units. ` +
    `At the last price it would cost ${formatCost(costAtLastPrice, schedule)}${quantity < 0 ? ' (a negative cost is revenue)' : ''}.` +
    (budget === undefined ? '' : ` The budget is ${formatCost(budget, schedule)}.`)
  );
}

const BASELINE_COLUMNS: Column<AverageScore | TouchScore>[] = [
  ['vs random walk', ({ versusRandomWalk }) => versusRandomWalk?.toFixed(3)],
  ['p', ({ pValue }) => formatPValue(pValue)],
];

export function createAverageScoreTable({ averageScores = [], settings }: Backtest): TextTable {
  return tabulate(averageScores, [
    ['Model', ({ model }) => model],
    ['Average', ({ period }) => period],
    ['Forecasts', ({ forecasts }) => String(forecasts)],
    ['Pinball loss', ({ pinball }) => formatLoss(pinball, settings.transform)],
    ...BASELINE_COLUMNS,
    [`Inside ${formatPercent(averageScores[0]?.nominal ?? 0)}`, ({ coverage }) => formatFraction(coverage)],
  ]);
}

export function createTouchScoreTable({ touchScores = [] }: Backtest): TextTable {
  return tabulate(touchScores, [
    ['Model', ({ model }) => model],
    ['Touch', ({ label }) => label],
    ['Horizon', ({ period, horizon }) => period ?? String(horizon)],
    ['Touched', ({ frequency }) => formatFraction(frequency)],
    ['Bias', ({ bias }) => formatSigned(bias, 3)],
    ['Brier score', ({ brier }) => brier.toFixed(4)],
    ...BASELINE_COLUMNS,
  ]);
}
