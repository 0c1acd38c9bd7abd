import type { Backtest, RecentModes } from '@gold/forecast';
import { renderChart } from '../chart.ts';
import { capitalise } from '../format.ts';
import { html } from '../html.ts';
import { imfTable } from '../imf-table.ts';
import { renderBlock, renderColumns, renderTable, type Section } from '../layout.ts';
import { getDisplay } from '../transform.ts';
import { findStage } from './stages.ts';

function describeDenoising(result: Backtest): string {
  const stage = findStage(result, 'denoising');
  const { model } = result.scores[0];
  if (!stage) return `${model} has no denoising stage, so this decomposition is for information only.`;
  return stage.used
    ? `${model} used the denoised series in ${stage.usedCount} of ${stage.fitCount} fits.`
    : `${model} did not use the denoised series, because that stage failed its check in every fit.`;
}

export function renderModesSection(result: Backtest, { dates, prices, denoised, imfs }: RecentModes): Section {
  const { settings, lookAhead } = result;
  const { noun, scale, unit } = getDisplay(settings);
  const method = settings.denoise.method.replace(/^(e?emd|i?ceemdan|vmd)$/, (acronym) => acronym.toUpperCase());
  const classified = imfs.map((imf) => ({ ...imf, verdict: imf.kept ? 'kept' : 'dropped' }));
  const shared = { x: dates, group: 'modes' };
  return {
    id: 'modes',
    title: 'Signal and noise',
    body: html`<p>${describeDenoising(result)}</p>
${renderBlock(
  `The latest ${noun}s, denoised`,
  renderChart({
    ...shared,
    title: `The latest ${noun}s and their denoised form`,
    lines: [
      { label: capitalise(noun), values: prices, style: 'main' },
      { label: 'Denoised', values: denoised, style: 'accent' },
    ],
    height: 220,
  }),
  lookAhead
    ? `The end of one decomposition of the whole series by ${method}, in which every value depends on later ones.`
    : `The last ${dates.length} ${noun === 'price' ? 'log prices' : 'values'}, decomposed by ${method}. Each forecast uses only the last values of the window that ends at its time of issue.`,
)}
${renderBlock('IMFs and their verdicts', renderTable(imfTable({ imfs: classified })), 'Periods are in steps. An IMF is dropped only if its Hurst exponent is low and its sample entropy high.')}
${renderColumns(
  classified.map(({ values, verdict, kept }, k) => {
    const title = `IMF ${k + 1}: ${verdict}`;
    const line = { label: `IMF ${k + 1}`, values: values.map((value) => scale * value) };
    return renderBlock(
      title,
      renderChart({
        ...shared,
        title,
        lines: [{ ...line, style: kept ? 'accent' : 'main' }],
        height: 160,
        digits: 3,
        unit,
      }),
    );
  }),
)}`,
  };
}
