import type { Backtest, Details, InputCorrelation } from '@gold/forecast';
import { renderChart } from '../chart.ts';
import { formatHorizon, formatSigned } from '../format.ts';
import { type Html, html } from '../html.ts';
import { renderBars, renderBlock, renderColumns, renderTable, type Section } from '../layout.ts';
import { importanceTable } from '../score-table.ts';
import { stageTable } from '../stage-table.ts';
import { findStage } from './stages.ts';

function renderImportanceBars({ importance }: Backtest): Html | undefined {
  if (importance.length === 0) return undefined;
  const [{ model, horizon }] = importance;
  const rows = importance.filter((row) => row.horizon === horizon);
  const { header, rows: cells } = importanceTable(rows);
  return renderBlock(
    `Importance of each input to ${model}, ${formatHorizon(horizon)}`,
    renderBars(
      rows.map(({ input, lossIncrease, pValue }, i) => ({
        name: input,
        value: lossIncrease,
        text: cells[i][2] + (header.includes('p') ? ` (p ${cells[i][3]})` : ''),
        faint: (pValue ?? 1) > 0.05,
      })),
      0.05,
    ),
    'The change in the pinball loss of the test period when the input is masked. With a p above 0.05 the change is not significant, and its bar is faint.',
  );
}

function renderCorrelationTable(correlations: InputCorrelation[]): Html | undefined {
  if (correlations.length === 0) return undefined;
  const formatCorrelation = (value: number | null, changes: number = 0): string =>
    value === null ? '' : formatSigned(value, 2) + (Math.abs(value) * Math.sqrt(changes) > 1.96 ? '*' : '');
  return renderBlock(
    'Correlations with the target',
    renderTable({
      header: ['Input', 'Levels', 'Same step', 'Next step'],
      rows: correlations.map(({ input, levels, sameStep, nextStep, changes }) => [
        input,
        formatCorrelation(levels),
        formatCorrelation(sameStep, changes),
        formatCorrelation(nextStep, changes),
      ]),
      textColumns: [0],
    }),
    "Levels correlate whenever both trend. The other columns correlate the input's change with the target's, and only the last can help a forecast. A star marks significance at the 5% level.",
  );
}

function explainMissingAttention(result: Backtest): string {
  const { model } = result.scores[0];
  const network = findStage(result, 'network');
  if (!network) return `${model} has no stage with attention weights.`;
  return network.used
    ? `The network of ${model} reported no attention weights.`
    : `The network of ${model} failed its check against the linear regression in every fit, so it was not used and there is no attention to show.`;
}

function renderAttentionChart(result: Backtest, attention: Details['attention']): Html {
  if (!attention) return renderBlock('Attention', html`<p>${explainMissingAttention(result)}</p>`);
  const { shares, fits, of } = attention;
  return renderBlock(
    'Attention',
    renderChart({
      title: 'Attention over the window',
      x: { name: 'Step', values: shares.map((_, i) => i + 1 - shares.length), isInteger: true },
      lines: [{ label: 'Weight', values: shares.map((share) => 100 * share), style: 'bars' }],
      height: 180,
      digits: 3,
      unit: '%',
    }),
    `The attention weight of each step of the window, 0 being the latest: the mean over the ${fits} of ${of} fits that used one. Pooled steps have equal weights.`,
  );
}

export function renderInputsSection(result: Backtest): Section {
  const { details } = result;
  return {
    id: 'inputs',
    title: 'Stages and inputs',
    body: html`${renderBlock('Stages', renderTable(stageTable(result.stages)), 'At each refit, an optional stage is used only if the training rows show that it can help.')}
${renderColumns(renderImportanceBars(result), renderCorrelationTable(details?.correlations ?? []))}
${details && renderAttentionChart(result, details.attention)}`,
  };
}
