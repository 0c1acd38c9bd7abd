import { type Line, MAX_POINTS, renderChart } from './chart.ts';
import { type Html, html } from './html.ts';
import { type DescribedImf, imfTable } from './imf-table.ts';
import { renderTable } from './layout.ts';
import { renderPage } from './page.ts';
import { renderSpectrumChart, type Spectrum } from './spectrum-chart.ts';

export interface DecomposedSeries {
  title: string;
  /** How it was decomposed, in words. */
  method: string;
  warnings: string[];
  dates: string[];
  values: Float64Array;
  denoised: Float64Array;
  residue: Float64Array;
  imfs: DescribedImf[];
  /** The Hilbert spectrum of the IMFs over all the dates. Without it, the page has no such chart. */
  spectrum?: Spectrum;
}

function renderSpectrumSection(spectrum: Spectrum, dates: string[]): Html {
  return html`<h2>Hilbert spectrum</h2>
${renderSpectrumChart(spectrum, dates)}
<p class="quiet">The amplitude of the IMFs by date and by period, with the period in rows down the left side. A horizontal band is a steady cycle, and a vertical one is a time of high volatility. This chart always shows all the dates, and is least accurate at both ends.</p>`;
}

/** A decomposition as one self-contained HTML page: the denoised series, the verdicts, and each component. */
export function decompositionReport(result: DecomposedSeries): string {
  const { title, method, warnings, values, denoised, imfs, residue } = result;
  const dates = result.dates.slice(-MAX_POINTS);
  const createLine = (label: string, points: Float64Array, style: 'main' | 'accent'): Line => ({
    label,
    values: points.subarray(-MAX_POINTS),
    style,
  });
  const components = [
    ...imfs.map((imf, k) => ({ name: `IMF ${k + 1}`, verdict: `: ${imf.verdict}`, points: imf.values })),
    { name: 'Residue', verdict: '', points: residue },
  ];
  return renderPage(
    title,
    warnings,
    html`<p class="quiet">${method}${dates.length < values.length ? ` The charts show the last ${dates.length} rows.` : ''}</p>
<h2>The series and its denoised form</h2>
${renderChart({ title: 'The series and its denoised form', x: dates, group: 'all', recent: dates.length, lines: [createLine('Series', values, 'main'), createLine('Denoised', denoised, 'accent')] })}
<p class="quiet">All the charts zoom together: drag with the mouse, pinch, or press + and −.</p>
<h2>Verdicts</h2>
${renderTable(imfTable(result))}
<p class="quiet">Periods are in rows. An IMF is dropped only if its Hurst exponent is low and its sample entropy high.</p>
${result.spectrum && renderSpectrumSection(result.spectrum, result.dates)}
${components.map(({ name, verdict, points }) => html`<h2>${name}${verdict}</h2>${renderChart({ title: name, x: dates, group: 'all', lines: [createLine(name, points, 'accent')], height: 150 })}`)}`,
  );
}
