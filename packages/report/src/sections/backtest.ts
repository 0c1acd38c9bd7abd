import type { Backtest, Score } from '@gold/forecast';
import { MAX_POINTS } from '../chart.ts';
import { createConditionTable } from '../condition-table.ts';
import { sampleEvenly } from '../drawn-levels.ts';
import { formatHorizon } from '../format.ts';
import { type Html, html } from '../html.ts';
import { renderBlock, renderColumns, renderTable, type Section } from '../layout.ts';
import { createRegimeTable, scoreTable, trustTable } from '../score-table.ts';
import { omitColumns, type TextTable } from '../text-table.ts';
import { getDisplay } from '../transform.ts';
import { renderCalibrationCharts } from './calibration.ts';
import { renderAutocorrelationChart, renderEntropyChart } from './errors.ts';
import { renderForecastChart } from './forecast-chart.ts';

const MAX_HORIZON_COUNT = 5;
/** The most forecasts in a page, over all its models and horizons. */
const MAX_FORECAST_COUNT = 30_000;

function renderTableBlock(title: string, table: TextTable, caption: string): Html | false {
  return table.rows.length > 0 && renderBlock(title, renderTable(table), caption);
}

function renderPanel({ forecasts, settings, scores }: Backtest, score: Score, pointCount: number): Html {
  const { model, horizon } = score;
  const rowsByModel = Map.groupBy(
    forecasts.filter((row) => row.horizon === horizon),
    (row) => row.model,
  );
  const allRows = rowsByModel.get(model) ?? [];
  const rows = allRows.slice(-pointCount);
  const { quantiles: levels, transform } = settings;
  const horizonScores = scores.filter((other) => other.horizon === horizon);
  const { lossDescription, noun } = getDisplay(settings);
  return html`${renderForecastChart(rowsByModel, settings, pointCount)}
${renderTableBlock(
  'Scores',
  omitColumns(scoreTable(horizonScores, { transform }), 'Horizon', 'Forecasts'),
  `The pinball loss scores all the quantiles of ${lossDescription}; lower is better.${levels.includes(0.5) ? ' MAE and RMSE are those of the median.' : ''} The baseline naive forecasts no change.`,
)}
${renderTableBlock(
  'Interval coverage',
  omitColumns(trustTable(horizonScores), 'Horizon'),
  `The nominal coverage should lie in the band. Low vol. and High vol. are the thirds of forecasts issued at the lowest and the highest recent volatility. The 99% value at risk (VaR) should be exceeded 1% of the time; a p below 0.05 says that it was not (Kupiec's test).`,
)}
${renderColumns(
  renderTableBlock(
    'Coverage by condition',
    createConditionTable([score]),
    `A forecast counts for a closure or an event that falls just before its ${noun}. With 50 forecasts, sampling error alone can move a coverage of 90% by 8 points.`,
  ),
  renderTableBlock(
    'Regimes',
    createRegimeTable(horizonScores),
    `The median's MAE by the size of the actual move: stable within half a standard deviation, and a rally or a drop beyond 1.2. The number of forecasts is in brackets.`,
  ),
)}
${renderCalibrationCharts(rows, settings, score)}
${renderColumns(renderAutocorrelationChart(allRows, settings, score), renderEntropyChart(rows, settings))}`;
}

/** The past forecasts and all the scores, one horizon at a time. */
export function renderBacktestSection(result: Backtest): Section {
  const { scores, from, to, lookAhead, settings } = result;
  const firstScores = scores.filter(({ model }) => model === scores[0].model);
  const shown = sampleEvenly(firstScores, MAX_HORIZON_COUNT);
  const others = scores.filter(({ horizon }) => !shown.some((score) => score.horizon === horizon));
  const renderTab = ({ horizon }: Score, i: number): Html =>
    html`<button aria-controls="horizon-${horizon}" aria-pressed="${String(i === 0)}">${formatHorizon(horizon)}</button>`;
  const modelCount = scores.length / firstScores.length;
  const pointCount = Math.floor(Math.min(MAX_POINTS / 2, MAX_FORECAST_COUNT / modelCount) / shown.length);
  return {
    id: 'backtest',
    title: 'Backtest',
    body: html`<p class="quiet">Each ${getDisplay(settings).noun} from ${from} to ${to}, ${lookAhead ? 'forecast with look-ahead' : 'as it was forecast at the time'}.</p>
${shown.length > 1 && html`<div class="controls tabs">${shown.map(renderTab)}</div>`}
${shown.map((score, i) => html`<div id="horizon-${score.horizon}" ${i > 0 && 'hidden'}>${renderPanel(result, score, pointCount)}</div>`)}
${others.length > 0 && renderBlock('Scores at the other horizons', renderTable(scoreTable(others, { transform: settings.transform })))}`,
  };
}
