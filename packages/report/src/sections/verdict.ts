import type { Backtest, Verdict } from '@gold/forecast';
import { formatDecimal, formatFraction, formatHorizon, formatPercent } from '../format.ts';
import { type Html, html } from '../html.ts';

function formatAnswer({ model, rival, winner, clear }: Verdict): string {
  if (!model || !rival) return 'Not tested.';
  if (winner === rival) return 'No.';
  return clear ? 'Yes.' : 'Not clearly.';
}

function summariseScore({ scores }: Backtest, { horizon, model = scores[0].model }: Verdict): string {
  const score = scores.find((other) => other.horizon === horizon && other.model === model);
  if (!score) return '';
  const { versusNaive, intervals } = score;
  const facts: string[] = [];
  if (versusNaive !== undefined && model !== 'naive') {
    const gap = Math.abs(1 - versusNaive);
    facts.push(
      `its loss was ${gap < 0.0005 ? 'about' : `${formatFraction(gap)} ${versusNaive < 1 ? 'below' : 'above'}`} that of no change`,
    );
  }
  if (intervals.length > 0) {
    facts.push(
      `its ${formatPercent(intervals[0].nominal)} interval covered ${formatFraction(intervals[0].coverage)} of the outcomes`,
    );
  }
  return facts.length > 0
    ? `Over ${formatDecimal(score.forecasts)} forecast${score.forecasts > 1 ? 's' : ''} of ${model}, ${facts.join(', and ')}.`
    : '';
}

/** The verdict at each horizon, with its caveats. */
export function renderVerdicts(result: Backtest): Html {
  const caveats = result.diagnostics.filter(({ code }) => code === 'lead-not-tradable');
  return html`${result.verdicts.map(
    (verdict) =>
      html`<p class="verdict"><strong>${result.verdicts.length > 1 && `${formatHorizon(verdict.horizon)}: `}${formatAnswer(verdict)}</strong> ${verdict.text} ${summariseScore(result, verdict)}</p>`,
  )}
${caveats.map(({ message }) => html`<p class="quiet">${message}</p>`)}`;
}
