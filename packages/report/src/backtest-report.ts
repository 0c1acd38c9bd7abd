import type { Backtest } from '@gold/forecast';
import { checkOptions } from '@gold/internal';
import { html } from './html.ts';
import type { Section } from './layout.ts';
import { renderPage } from './page.ts';
import { renderBacktestSection } from './sections/backtest.ts';
import { renderComparisonSection } from './sections/comparison.ts';
import { renderInputsSection } from './sections/inputs.ts';
import { renderModesSection } from './sections/modes.ts';
import { renderNewsSection } from './sections/news.ts';
import { renderHeadline, renderNextCharts } from './sections/next.ts';
import { renderNotesSection } from './sections/notes.ts';
import { renderPathsSection } from './sections/paths.ts';
import { type Origin, renderRepeatSection } from './sections/repeat.ts';
import { renderStageSummary } from './sections/stages.ts';
import { renderVerdicts } from './sections/verdict.ts';

/**
 * A backtest as one self-contained HTML page: the next forecast and the verdict, then the evidence. The parts that a
 * result has no data for are left out.
 */
export function backtestReport(result: Backtest, origin: Origin = {}): string {
  checkOptions('backtestReport', origin, ['command', 'software', 'study', 'files']);
  const { study, warnings, details, importance, lookAhead, comparison } = result;
  const sections = [
    renderBacktestSection(result),
    renderPathsSection(result),
    comparison && renderComparisonSection(comparison),
    details?.modes && renderModesSection(result, details.modes),
    details || importance.length > 0 ? renderInputsSection(result) : undefined,
    details?.news && renderNewsSection(details.news),
    renderNotesSection(result),
    renderRepeatSection(result, origin),
  ].filter((section): section is Section => section !== undefined);
  return renderPage(
    study,
    warnings,
    html`${
      details?.next &&
      html`<h2>The next forecast</h2>
${renderHeadline(details.next)}${renderNextCharts(details.next, details.recent)}`
    }
${lookAhead && html`<p>There is no next forecast, since this protocol uses future values.</p>`}
<h2>Does it beat the baselines?</h2>
${renderVerdicts(result)}
${renderStageSummary(result)}
<nav>${sections.map(({ id, title }) => html`<a href="#${id}">${title}</a>`)}</nav>
${sections.map(({ id, title, body }) => html`<section id="${id}"><h2>${title}</h2>\n${body}</section>\n`)}`,
  );
}
