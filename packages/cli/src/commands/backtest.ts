import { join, resolve } from 'node:path';
import { type Backtest, backtest } from '@gold/forecast';
import { loadStudyData, studyPaths } from '@gold/forecast/node';
import {
  backtestReport,
  createAverageScoreTable,
  createConditionTable,
  createTouchScoreTable,
  importanceTable,
  scoreTable,
  stageTable,
  trustTable,
} from '@gold/report';
import { toCsv } from '@gold/series';
import type { RunFlags } from '../options.ts';
import { describeOrigin } from '../origin.ts';
import { formatComparison } from '../output/comparison.ts';
import {
  AVERAGES_FILE,
  type FileKind,
  FORECASTS_FILE,
  REPORT_FILE,
  SCORES_FILE,
  TOUCHES_FILE,
} from '../output/file-kinds.ts';
import { prepareOutputs } from '../output/files.ts';
import { formatAveragesCsv, formatTouchesCsv } from '../output/path-files.ts';
import { formatNotes, formatTable, printJson, printSections } from '../output/print.ts';
import { openStudyFile, runStudy } from '../run-study.ts';

function formatForecastsCsv({ forecasts, settings, lookAhead, periods = [] }: Backtest): string {
  const periodsByHorizon = new Map(periods.map(({ horizon, period }) => [horizon, period]));
  const [heading, label] = lookAhead ? [['protocol'], ['look-ahead']] : [[], []];
  return toCsv(
    [
      'model',
      'horizon',
      'issued',
      'date',
      'last',
      'actual',
      ...settings.quantiles.map((level) => `q${level}`),
      ...heading,
    ],
    forecasts.map((row) => [
      row.model,
      periodsByHorizon.get(row.horizon) ?? row.horizon,
      row.issued,
      row.date,
      row.last,
      row.actual,
      ...row.quantiles,
      ...label,
    ]),
  );
}

const REPORT_NAME = 'report.html';

/** The files that a backtest writes if it has the option. */
const OPTIONAL_OUTPUTS = [
  { option: 'average', name: 'averages.csv', kind: AVERAGES_FILE, format: formatAveragesCsv },
  { option: 'touch', name: 'touches.csv', kind: TOUCHES_FILE, format: formatTouchesCsv },
] as const;

/** `prepareOutputs` for the forecasts, the scores, the report and `extras`, in that order. */
export function prepareBacktestOutputs(
  directory: string,
  inputs: string[],
  extras: { name: string; kind: FileKind }[] = [],
): ReturnType<typeof prepareOutputs> {
  return prepareOutputs(
    [
      [join(directory, 'forecasts.csv'), FORECASTS_FILE],
      [join(directory, 'scores.json'), SCORES_FILE],
      [join(directory, REPORT_NAME), REPORT_FILE],
      ...extras.map(({ name, kind }): [string, FileKind] => [join(directory, name), kind]),
    ],
    inputs,
  );
}

export async function runBacktest(input: string, flags: RunFlags & { out: string }): Promise<void> {
  const file = await openStudyFile(input, flags);
  const study = await loadStudyData(file);
  const extras = OPTIONAL_OUTPUTS.filter(({ option }) => flags[option]);
  const writeOutputs = await prepareBacktestOutputs(flags.out, [input, ...studyPaths(file)], extras);

  let origin = await describeOrigin(input, file, flags);
  let { backend } = flags;
  const result = await runStudy(backtest, study, flags, (chosen) => {
    backend = chosen;
  });
  // The command that repeats the run must name the GPU route that `auto` chose.
  if (backend !== flags.backend) origin = await describeOrigin(input, file, { ...flags, backend });
  const { forecasts: _rows, details: _details, averages: _averages, touches: _touches, ...summary } = result;
  await writeOutputs(
    formatForecastsCsv(result),
    `${JSON.stringify(summary, null, 2)}\n`,
    backtestReport(result, origin),
    ...extras.map(({ format }) => format(result)),
  );

  if (flags.json) return printJson(summary);
  printSections(
    result.warnings,
    [`${result.study}, ${result.from} to ${result.to}`],
    formatTable(scoreTable(result.scores, { transform: result.settings.transform })),
    formatTable(trustTable(result.scores)),
    formatTable(createConditionTable(result.scores)),
    formatTable(stageTable(result.stages)),
    formatTable(importanceTable(result.importance)),
    formatTable(createAverageScoreTable(result)),
    formatTable(createTouchScoreTable(result)),
    result.verdicts.map(({ horizon, text }) => `Horizon ${horizon}: ${text}`),
    ...(result.comparison ? formatComparison(result.comparison) : []),
    formatNotes(result.notes),
    [`Report: ${resolve(flags.out, REPORT_NAME)}`],
  );
}
