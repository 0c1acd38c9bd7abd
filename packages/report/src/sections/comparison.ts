import type { Comparison } from '@gold/metrics';
import { createComparisonTables } from '../comparison-tables.ts';
import { html } from '../html.ts';
import { renderBlock, renderList, renderTable, type Section } from '../layout.ts';

export function renderComparisonSection(comparison: Comparison): Section {
  const { horizons, legend } = createComparisonTables(comparison);
  const blocks = horizons.map(({ title, scores, pairs }) =>
    renderBlock(title, [
      renderTable(scores),
      pairs.rows.length > 0 && html`<details><summary>Tests of each pair</summary>${renderTable(pairs)}</details>`,
    ]),
  );
  return {
    id: 'variants',
    title: 'Variants',
    body: html`<p class="quiet">${legend.join(' ')} Each pair has a Diebold-Mariano test, and Holm p corrects its p-value for the number of pairs.</p>
${blocks}${comparison.notes.length > 0 && renderList(comparison.notes)}`,
  };
}
