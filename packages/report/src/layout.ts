import { type Html, html, type Part } from './html.ts';
import type { TextTable } from './text-table.ts';

export interface Section {
  id: string;
  title: string;
  body: Html;
}

export function renderTable({ header, rows, textColumns }: TextTable): Html {
  const getCellClass = (column: number): string => (textColumns.includes(column) ? 'text' : 'number');
  return html`<div class="scroll" tabindex="0"><table>
<thead><tr>${header.map((cell, i) => html`<th class="${getCellClass(i)}">${cell}</th>`)}</tr></thead>
<tbody>${rows.map((row) => html`<tr>${row.map((cell, i) => html`<td class="${getCellClass(i)}">${cell}</td>`)}</tr>\n`)}</tbody>
</table></div>`;
}

/** A chart or a table under its heading, with a few words on how to read it. */
export function renderBlock(title: string, content: Part, caption: Part = ''): Html {
  return html`<div class="block"><h3>${title}</h3>${content}${caption && html`<p class="quiet">${caption}</p>`}</div>`;
}

/** Side by side where there is room. */
export function renderColumns(...blocks: Part[]): Html {
  return html`<div class="columns">${blocks}</div>`;
}

/**
 * Bars to either side of zero, each with its name and its figure. A faint one is not significant. The whole width
 * stands for `minSpan` or more, so that a negligible value gets a short bar.
 */
export function renderBars(
  rows: { name: string; value: number; text: string; faint?: boolean }[],
  minSpan: number = 0,
): Html {
  const [low, high] = [Math.min, Math.max].map((pick) => pick(0, ...rows.map(({ value }) => value)));
  const formatWidth = (value: number): string =>
    `${((100 * value) / (Math.max(high - low, minSpan) || 1)).toFixed(1)}%`;
  return html`<div class="bars">${rows.map(
    ({ name, value, text, faint }) =>
      html`<span>${name}</span><span><i class="${faint ? 'faint' : ''}" style="margin-left:${formatWidth(Math.min(0, value) - low)};width:${formatWidth(Math.abs(value))}"></i></span><span>${text}</span>`,
  )}</div>`;
}

export function renderList(items: string[]): Html {
  return html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;
}
