import type { Backtest, Score } from '@gold/forecast';
import { acf, predictiveEntropy } from '@gold/metrics';
import { renderChart } from '../chart.ts';
import { formatPValue } from '../format.ts';
import type { Html } from '../html.ts';
import { renderBlock } from '../layout.ts';
import { getDisplay } from '../transform.ts';

type Rows = Backtest['forecasts'];

const MIN_ERROR_COUNT = 30;
const HEIGHT = 200;

export function renderAutocorrelationChart(
  rows: Rows,
  settings: Backtest['settings'],
  { horizon, ljungBox }: Score,
): Html | undefined {
  const median = settings.quantiles.indexOf(0.5);
  const { computeChange } = getDisplay(settings);
  const errors = rows.map(({ actual, quantiles, volatility }) => computeChange(quantiles[median], actual) / volatility);
  if (errors.length < MIN_ERROR_COUNT || !errors.every(Number.isFinite) || errors.every((error) => error === errors[0]))
    return undefined;
  const values = acf(errors).subarray(1);
  const bound = 1.96 / Math.sqrt(errors.length);
  const test =
    ljungBox === undefined
      ? ''
      : ` Ljung-Box gives a p of ${formatPValue(ljungBox)}; below 0.05, the autocorrelation is significant.`;
  const overlap = horizon > 1 ? ` Forecasts overlap, so lags below ${horizon} are expected to correlate.` : '';
  return renderBlock(
    'Autocorrelation of the errors',
    renderChart({
      title: 'Autocorrelation of the errors',
      x: { name: 'Lag', values: Array.from(values, (_, i) => i + 1), isInteger: true },
      lines: [
        { label: 'Correlation', values, style: 'bars' },
        { label: 'Upper bound', values: bound, style: 'guide' },
        { label: 'Lower bound', values: -bound, style: 'guide' },
      ],
      height: HEIGHT,
      digits: 2,
    }),
    `The median's errors, over the volatility. For white noise, 95% of the bars stay between the dashed lines.${test}${overlap}`,
  );
}

export function renderEntropyChart(rows: Rows, settings: Backtest['settings']): Html | undefined {
  const { computeChange, unit } = getDisplay(settings);
  const returns = rows.map(({ quantiles, last }) => quantiles.map((value) => computeChange(last, value)));
  const spreads = returns.map((changes) => changes[changes.length - 1] - changes[0]);
  const widest = spreads.reduce((a, b) => Math.max(a, b));
  if (!(widest > 0)) return undefined;
  const binWidth = 10 ** Math.floor(Math.log10(widest / 30));
  const values = returns.map((changes, i) => (spreads[i] > 0 ? predictiveEntropy(changes, { binWidth }) : 0));
  return renderBlock(
    'Predictive entropy',
    renderChart({
      title: 'Predictive entropy',
      x: rows.map(({ date }) => date),
      lines: [{ label: 'Bits', values, style: 'accent' }],
      height: HEIGHT,
      digits: 3,
    }),
    `The uncertainty of each forecast, in bits over bins of ${Number(binWidth.toPrecision(1))}${unit && '% of the price'}. One more bit means an interval twice as wide.`,
  );
}
