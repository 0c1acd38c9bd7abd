import { checkNoOptions } from '@gold/internal';
import { renderChart } from './chart.ts';
import { createFan, sampleEvenly, selectDrawnLevels } from './drawn-levels.ts';
import { formatDecimal, formatFraction, formatHorizon, formatLevel, formatPercent, priceDecimals } from './format.ts';
import { type Html, html } from './html.ts';
import { renderTable } from './layout.ts';
import { renderPage } from './page.ts';

const MIN_HISTORY_LENGTH = 60;
const MAX_TABLE_ROW_COUNT = 24;

/** One series and its forecast by `fitSeries` of `@gold/qrlstm`. */
export interface SeriesForecast {
  title: string;
  /** How it was forecast, in words. */
  method: string;
  warnings: string[];
  dates: string[];
  values: Float64Array;
  levels: readonly number[];
  /** Steps × levels, for the steps after the last value. */
  quantiles: ArrayLike<number>;
  /** The result of `evaluate` on values that the fit did not see. */
  scores?: { count: number; mae: number; mase: number; coverage: number };
}

function renderScores({ scores, levels }: SeriesForecast, decimals: number): Html {
  if (!scores) return html`<p>The series is too short to hold out a test period at this horizon.</p>`;
  const { count, mae, mase, coverage } = scores;
  return html`${renderTable({
    header: ['Forecasts', 'MAE', 'MASE', `Inside ${formatPercent(levels[levels.length - 1] - levels[0])}`],
    rows: [
      [
        formatDecimal(count),
        formatDecimal(mae, decimals),
        Number.isFinite(mase) ? mase.toFixed(3) : '-',
        formatFraction(coverage),
      ],
    ],
    textColumns: [],
  })}
<p class="quiet">These forecasts are of values that the fit did not see. MAE is the mean absolute error of the median, and MASE divides it by the mean absolute change over one season.</p>`;
}

/** The forecast of any series as one self-contained HTML page: a fan chart, the quantiles and the test scores. */
export function renderSeriesReport(result: SeriesForecast): string {
  checkNoOptions('renderSeriesReport', arguments[1]);
  const { title, method, warnings, dates, quantiles } = result;
  const levels = [...result.levels];
  const steps = Array.from({ length: quantiles.length / levels.length }, (_, i) => i + 1);
  const history = [...result.values.slice(-Math.max(MIN_HISTORY_LENGTH, 4 * steps.length))];
  const getQuantile = (step: number, k: number): number => quantiles[(step - 1) * levels.length + k];
  const { lines, bands } = createFan(levels, (k) => [
    ...history.map((value, i) => (i === history.length - 1 ? value : Number.NaN)),
    ...steps.map((step) => getQuantile(step, k)),
  ]);
  const decimals = priceDecimals(Math.max(...history.map(Math.abs)));
  const levelIndices = selectDrawnLevels(levels);
  return renderPage(
    title,
    warnings,
    html`<p class="quiet">${method}</p>
<h2>The forecast after ${dates.at(-1)}</h2>
${renderChart({
  title: 'The latest values and the forecast',
  x: {
    name: 'Step',
    values: [...history.map((_, i) => i + 1 - history.length), ...steps],
    labels: [...dates.slice(-history.length), ...steps.map(formatHorizon)],
    isInteger: true,
  },
  lines: [...lines, { label: 'Value', values: [...history, ...steps.map(() => Number.NaN)], style: 'main' }],
  bands,
})}
<p class="quiet">A step is one row of the file, and 0 is its last row.</p>
<h2>Test scores</h2>
${renderScores(result, decimals)}
<h2>Quantiles</h2>
${renderTable({
  header: ['Step', ...levelIndices.map((k) => formatLevel(levels[k]))],
  rows: sampleEvenly(steps, MAX_TABLE_ROW_COUNT).map((step) => [
    String(step),
    ...levelIndices.map((k) => formatDecimal(getQuantile(step, k), decimals)),
  ]),
  textColumns: [0],
})}`,
  );
}
