import type { Backtest } from '@gold/forecast';
import { html } from '../html.ts';
import { renderBlock, renderTable, type Section } from '../layout.ts';

/** Where a result came from, beyond what it records itself. */
export interface Origin {
  /** A shell command that repeats the run. */
  command?: string;
  /** The versions and the backend, in words. */
  software?: string;
  /** The text of the study file. */
  study?: string;
  files?: { path: string; sha256: string }[];
}

export function renderRepeatSection(result: Backtest, { command, software, study, files = [] }: Origin): Section {
  const { protocol, from, to, scores, settings } = result;
  const models = [...new Set(scores.map(({ model }) => model))];
  const rows = files.map(({ path, sha256 }) => [path, sha256]);
  const compactJson = (json: string): string =>
    JSON.stringify(JSON.parse(json), null, 1).replace(/\n\s{2,}|\n (?=[\]}])/g, ' ');
  return {
    id: 'repeat',
    title: 'Repeat this run',
    body: html`${command && html`<pre id="command">${command}</pre>`}
${software && html`<p class="quiet">${software}</p>`}
${rows.length > 0 && renderBlock('Files', html`<div class="files">${renderTable({ header: ['File', 'SHA-256'], rows, textColumns: [0, 1] })}</div>`)}
${study && renderBlock('Study', html`<pre>${compactJson(study)}</pre>`)}
${renderBlock('Settings', html`<pre>${compactJson(JSON.stringify({ protocol, from, to, models, ...settings }))}</pre>`)}`,
  };
}
