import type { Backtest } from '@gold/forecast';
import { html } from '../html.ts';
import { renderBlock, renderColumns, renderList, renderTable, type Section } from '../layout.ts';

export function renderNotesSection({ notes, details }: Backtest): Section | undefined {
  const { inputs = {}, notes: all = [] } = details?.next ?? {};
  const nextNotes = all.filter((note) => !notes.includes(note));
  const used = Object.entries(inputs).map(([name, date]) => [name, date ?? 'masked']);
  if (notes.length + nextNotes.length + used.length === 0) return undefined;
  return {
    id: 'notes',
    title: 'Data notes',
    body: html`${renderList(notes)}
${renderColumns(
  nextNotes.length > 0 && renderBlock('On the next forecast', renderList(nextNotes)),
  used.length > 0 &&
    renderBlock(
      'Inputs of the next forecast',
      renderTable({ header: ['Input', 'Last date used'], rows: used, textColumns: [0, 1] }),
    ),
)}`,
  };
}
