import type { Backtest } from '@gold/forecast';
import { computeReliability } from '@gold/metrics';
import { renderChart } from '../chart.ts';
import { formatFraction, formatHorizon } from '../format.ts';
import { type Html, html } from '../html.ts';
import { renderBlock, renderColumns, renderTable, type Section } from '../layout.ts';
import { createAverageScoreTable, createTouchScoreTable } from '../path-tables.ts';

/** A bin with fewer forecasts than this many times the horizon, over which they overlap, shows only noise. */
const MIN_BIN_OUTCOMES = 2;

/** @param rows one model's touches at one horizon, at all levels */
function renderReliabilityChart(rows: NonNullable<Backtest['touches']>): Html | undefined {
  const [{ model, horizon, period }] = rows;
  const bins = computeReliability(
    rows.map(({ touched }) => touched),
    rows.map(({ probability }) => probability),
  ).filter(({ count }) => count >= MIN_BIN_OUTCOMES * horizon);
  if (bins.length < 2) return undefined;
  const title = `Reliability of ${model}, ${period ? `${period} ahead` : formatHorizon(horizon)}`;
  const probabilities = bins.map(({ probability }) => 100 * probability);
  return renderBlock(
    title,
    renderChart({
      title,
      x: {
        name: 'Probability',
        values: probabilities,
        labels: bins.map(({ probability, count }) => `${formatFraction(probability)} (${count} forecasts)`),
      },
      lines: [
        { label: 'Touched', values: bins.map(({ frequency }) => 100 * frequency), style: 'accent' },
        { label: 'Perfect reliability', values: probabilities, style: 'guide' },
      ],
      height: 240,
      digits: 3,
      unit: '%',
    }),
    'How often a level was touched, against the probability forecast in percent. A reliable forecast follows the dashes.',
  );
}

/** The scores of averages and touches, if the backtest has any. */
export function renderPathsSection(result: Backtest): Section | undefined {
  const { averages, touches } = result;
  if (!averages && !touches) return undefined;
  const firstModelRows = touches?.filter(({ model }) => model === touches[0].model) ?? [];
  const charts = [...Map.groupBy(firstModelRows, ({ horizon }) => horizon).values()].map(renderReliabilityChart);
  return {
    id: 'paths',
    title: averages && touches ? 'Averages and touches' : averages ? 'Averages' : 'Touches',
    body: html`<p>The baseline is a random walk at recent volatility. A ratio below 1 is better than it.</p>
${averages && renderBlock('Average prices', renderTable(createAverageScoreTable(result)), 'Each period is forecast from the last price before it.')}
${touches && renderBlock('Levels touched', renderTable(createTouchScoreTable(result)), 'The Brier score is the mean squared error of the probability. The bias is the mean probability less the share touched.')}
${renderColumns(charts)}`,
  };
}
