import { resolve } from 'node:path';
import { type Forecast, forecast, type LogScore, type Study, targetAge, updateLog } from '@gold/forecast';
import { loadStudyData, readModelFile, studyPaths } from '@gold/forecast/node';
import { InputError, withErrorContext } from '@gold/internal';
import {
  createAverageTable,
  createForecastBrief,
  createHedgeTable,
  createTouchTable,
  describeSchedule,
  formatLoss,
  formatUpcoming,
  getForecastDecimals,
} from '@gold/report';
import { formatRow, type Order, readOrders } from '@gold/series';
import { readFileBytes } from '@gold/series/node';
import { type RunFlags, usesGpu } from '../options.ts';
import { type FileKind, PATHS_FILE, REPORT_FILE } from '../output/file-kinds.ts';
import { checkOutputPaths, prepareOutputs } from '../output/files.ts';
import { formatPathsCsv } from '../output/path-files.ts';
import { formatNotes, formatStages, formatTable, printJson, printSections } from '../output/print.ts';
import { applyAsOf, openStudyFile, runStudy, selectRunOptions } from '../run-study.ts';

interface ForecastFlags extends RunFlags {
  model?: string;
  log?: string;
  schedule?: string;
  paths?: string;
  report?: string;
}

interface Output {
  path: string;
  kind: FileKind;
  format(result: Forecast): string;
}

/** More than the brief's chart shows before the furthest horizon. */
const RECENT_PRICE_COUNT = 400;

function formatQuantiles(result: Forecast): string[] {
  const { forecasts, settings } = result;
  const decimals = getForecastDecimals(result);
  return formatTable({
    header: ['Model', 'Horizon', 'Date', ...settings.quantiles.map((level) => `q${level}`)],
    rows: forecasts.map(({ model, horizon, date, quantiles }) => [
      model,
      String(horizon),
      date,
      ...settings.quantiles.map((level) => quantiles[level].toFixed(decimals)),
    ]),
    textColumns: [0, 2],
  });
}

function formatRisk({ forecasts }: Forecast, { position, above }: RunFlags): string[] {
  const formatAmount = (value: number): string =>
    value.toLocaleString('en', { minimumFractionDigits: 2, maximumFractionDigits: 2 });
  return forecasts.flatMap(({ model, horizon, risk = [], chanceAbove }) => {
    const lines = risk.map(
      ({ confidence, valueAtRisk, expectedShortfall }) =>
        `holding ${position}, the ${100 * confidence}% value at risk is ${formatAmount(valueAtRisk)} and the expected shortfall ${formatAmount(expectedShortfall)}.`,
    );
    if (chanceAbove !== undefined)
      lines.push(`the probability of ending above ${above} is ${(100 * chanceAbove).toFixed(1)}%.`);
    return lines.map((line) => `${model}, horizon ${horizon}: ${line}`);
  });
}

function formatLogScores({ settings }: Forecast, scores: LogScore[] = []): string[] {
  const rows = scores.map(({ model, horizon, scored, pinball, inside }) => [
    model,
    String(horizon),
    String(scored),
    formatLoss(pinball, settings.transform),
    `${(100 * inside).toFixed(1)}%`,
  ]);
  return formatTable({
    header: ['Logged', 'Horizon', 'Scored', 'Pinball loss', 'Inside the outer quantiles'],
    rows,
    textColumns: [0],
  });
}

/** `--date-order` and `--decimal` also apply to the schedule. */
async function readSchedule({
  schedule: path,
  dateOrder,
  decimal,
}: ForecastFlags): Promise<{ orders?: Order[]; notes: string[] }> {
  if (path === undefined) return { notes: [] };
  const bytes = await readFileBytes(path);
  const { orders, notes } = await withErrorContext(path, () => readOrders(bytes, { dateOrder, decimal }));
  return { orders, notes: notes.map((note) => `${path}: ${note}`) };
}

function formatBrief(result: Forecast, { target: { series } }: Study): string {
  const rows = [...series.values.keys()].slice(-RECENT_PRICE_COUNT);
  const recent = { dates: rows.map((row) => formatRow(series, row)), prices: rows.map((row) => series.values[row]) };
  return createForecastBrief(result, { recent });
}

function listOutputs({ paths, report, log }: ForecastFlags, study: Study): Output[] {
  const names = [paths, report, log].flatMap((path) => (path === undefined ? [] : [resolve(path)]));
  if (new Set(names).size < names.length) throw new InputError('--paths, --report and --log must name different files');
  return [
    ...(paths === undefined ? [] : [{ path: paths, kind: PATHS_FILE, format: formatPathsCsv }]),
    ...(report === undefined
      ? []
      : [{ path: report, kind: REPORT_FILE, format: (result: Forecast) => formatBrief(result, study) }]),
  ];
}

async function makeForecast(
  input: string | undefined,
  { model: modelPath, log, ...flags }: ForecastFlags,
): Promise<Forecast & { log?: LogScore[] }> {
  if (modelPath !== undefined && usesGpu(flags.backend)) {
    throw new InputError('a saved model runs on the simd backend, so leave out --backend');
  }
  const saved = modelPath === undefined ? undefined : await readModelFile(modelPath);
  const file = await openStudyFile(input, flags, saved?.study);
  const fullStudy = await loadStudyData(file);
  const { study, now } = await applyAsOf(fullStudy, flags);

  // A user who names an old file intends that. An unattended run, or a replay, must not present stale data as current.
  const age = targetAge(study, now);
  if (age?.stale && (saved || log || flags.asOf)) {
    throw new InputError(
      `${file.target.file}: the target is stale. ${age.note} Update the file, or replay an earlier day with --as-of`,
    );
  }
  const inputs = [input, modelPath, flags.schedule, ...studyPaths(file)];
  if (log !== undefined) await checkOutputPaths([log], inputs);
  const outputs = listOutputs({ ...flags, log }, study);
  const writeOutputs =
    outputs.length > 0 &&
    (await prepareOutputs(
      outputs.map(({ path, kind }) => [path, kind]),
      inputs,
    ));
  const { orders, notes } = await readSchedule(flags);
  const pathOptions = { schedule: orders, paths: flags.paths !== undefined };
  const { paths, ...result } = await (saved
    ? forecast(study, { ...selectRunOptions(flags), ...pathOptions, model: saved.model })
    : runStudy((data, options) => forecast(data, { ...options, ...pathOptions }), study, flags));
  result.notes.push(...notes);
  if (age) {
    result.notes.unshift(age.note);
    result.diagnostics.unshift(age.diagnostic);
  }
  if (writeOutputs) await writeOutputs(...outputs.map(({ format }) => format({ ...result, paths })));
  if (!log) return result;
  const options = { fullSeries: fullStudy.target.series };
  const { updateFile } = await import('../output/update-file.ts');
  const { scores } = await updateFile(log, (stored) =>
    withErrorContext(log, () => updateLog(stored, result, study, options)),
  );
  return { ...result, log: scores };
}

export async function runForecast(input: string | undefined, flags: ForecastFlags): Promise<void> {
  const result = await makeForecast(input, flags);
  if (flags.json) return printJson(result);
  const used = Object.entries(result.inputs).map(([name, date]) => [name, date ?? 'masked']);
  printSections(
    result.warnings,
    [
      result.study,
      `Last ${result.settings.transform === 'difference' ? 'value' : 'price'}: ${result.last} on ${result.lastDate}.`,
    ],
    formatQuantiles(result),
    formatUpcoming(result.upcoming),
    formatRisk(result, flags),
    formatTable(createAverageTable(result)),
    formatTable(createTouchTable(result)),
    result.schedules ? [describeSchedule(result.schedules[0]), ...formatTable(createHedgeTable(result))] : [],
    formatStages(result.stages),
    formatTable({ header: ['Input', 'Last date used'], rows: used, textColumns: [0, 1] }),
    formatLogScores(result, result.log),
    formatNotes(result.notes),
    Object.entries({ Paths: flags.paths, Report: flags.report }).flatMap(([label, path]) =>
      path === undefined ? [] : [`${label}: ${resolve(path)}`],
    ),
  );
}
