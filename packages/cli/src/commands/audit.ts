import { type AuditCheck, audit, type InputCheck } from '@gold/forecast';
import { loadStudyData } from '@gold/forecast/node';
import type { RunFlags } from '../options.ts';
import { formatStages, formatTable, printJson, printSections } from '../output/print.ts';
import { openStudyFile, runStudy } from '../run-study.ts';

function formatFailure({ future, after, change }: AuditCheck): string[] {
  if (!change) return [];
  const { model, horizon, issued, date, was, became } = change;
  return [
    `FAILED: the forecast of ${model} issued on ${issued} for ${date} (horizon ${horizon}) changed when the future after ${after} was ${future}.`,
    `  was     ${was.join('  ')}`,
    `  became  ${became?.join('  ') ?? 'impossible to make'}`,
  ];
}

function formatShare(share: number): string {
  return `${(100 * share).toFixed(0)}%`;
}

function formatInputFailure({ input, failure, step, explained, limit }: InputCheck): string[] {
  if (failure === 'shifted target')
    return [
      `FAILED: ${input} is the target shifted by ${step} ${step === 1 ? 'row' : 'rows'}, so it holds later prices.`,
    ];
  if (!failure) return [];
  return [
    `FAILED: ${input} explains ${formatShare(explained)} of the variance of the return ${step} ${step === 1 ? 'row' : 'rows'} ahead, but its timing allows at most ${formatShare(limit)}.`,
    '  Either it was made with later data, or a knownAt or delayDays is wrong. If it truly predicts that well, set its "predictive" to true.',
  ];
}

function formatInputs(inputs: InputCheck[]): string[] {
  const rows = inputs.map(({ input, step, explained, limit, failure }) => [
    input,
    String(step),
    formatShare(explained),
    formatShare(limit),
    failure?.toUpperCase() ?? 'plausible',
  ]);
  return formatTable({ header: ['Input', 'Rows ahead', 'Explains', 'At most', 'Result'], rows, textColumns: [0, 4] });
}

export async function runAudit(input: string, flags: RunFlags): Promise<void> {
  const result = await runStudy(audit, await loadStudyData(await openStudyFile(input, flags)), flags);
  if (!result.passed) process.exitCode = 1;
  if (flags.json) return printJson(result);
  const rows = result.checks.map(({ future, after, place, compared, comparedAnswers = 0, change }) => [
    future,
    after,
    place,
    String(compared),
    String(comparedAnswers),
    change ? 'CHANGED' : 'unchanged',
  ]);
  printSections(
    result.warnings,
    [result.study],
    formatTable({
      header: ['Future', 'After', 'Place', 'Forecasts', 'Averages and touches', 'Result'],
      rows,
      textColumns: [0, 1, 2, 5],
    }),
    formatInputs(result.inputs),
    formatStages(result.stages),
    result.passed
      ? ['Passed: no earlier forecast changed by a single bit, and no input foretells more than its timing allows.']
      : [...result.checks.flatMap(formatFailure), ...result.inputs.flatMap(formatInputFailure)],
  );
}
