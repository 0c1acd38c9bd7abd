import type { PartialSettings, Settings } from '@gold/forecast';
import { type Command, InvalidArgumentError, Option } from 'commander';

export interface ReadFlags {
  column?: string;
  sheet?: string;
  symbol?: string;
  dateColumn?: string;
  dateOrder?: 'dmy' | 'mdy' | 'ymd';
  decimal?: '.' | ',';
  shiftDays?: number;
}

export interface RunFlags extends ReadFlags {
  models?: string[];
  horizons?: (number | string)[];
  quantiles?: number[];
  seed?: number;
  protocol?: 'causal' | 'paper';
  trainWindow?: number | 'expanding';
  transform?: 'log' | 'difference';
  season?: number;
  split?: 'walk-forward' | 'fixed';
  stages?: Settings['stages'];
  denoise?: PartialSettings['denoise'];
  network?: PartialSettings['network'];
  features?: string[];
  learner?: string;
  plugin?: string[];
  backend?: 'auto' | 'simd' | 'cuda' | 'webgpu';
  threads?: number;
  queue?: string;
  cache?: string;
  asOf?: string;
  verifiedDates?: string[];
  position?: number;
  above?: number;
  average?: string[];
  touch?: string[];
  pathCount?: number;
  budget?: number;
  from?: string;
  to?: string;
  trials?: number;
  json?: boolean;
}

export interface NewsFlags extends Pick<ReadFlags, 'dateColumn' | 'dateOrder' | 'sheet'> {
  subject?: string;
  domain?: 'price' | 'company' | 'commodity';
  labelColumn?: string;
  textColumn?: string;
  json?: boolean;
}

const LIST_KEYS = ['filters', 'units'];

export function usesGpu(backend: RunFlags['backend']): backend is 'cuda' | 'webgpu' {
  return backend === 'cuda' || backend === 'webgpu';
}

export function parseNumber(text: string): number {
  const value = text.trim() === '' ? Number.NaN : Number(text);
  if (!Number.isFinite(value)) throw new InvalidArgumentError(`"${text}" is not a number.`);
  return value;
}

function parseThreadCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text) || Number(text) > 256) throw new InvalidArgumentError('Give an integer from 1 to 256.');
  return Number(text);
}

export function parseList(text: string): string[] {
  return text.split(',').map((item) => item.trim());
}

function parseNumberList(text: string): number[] {
  return parseList(text).map(parseNumber);
}

/** Numbers of steps. Any other item is a period or a date, which the library checks. */
function parseHorizons(text: string): (number | string)[] {
  return parseList(text).map((item) =>
    /^\d.*[a-z-]/i.test(item) && Number.isNaN(Number(item)) ? item : parseNumber(item),
  );
}

/** Adds to the items of an earlier use of the same option. */
function appendList(text: string, items: string[] = []): string[] {
  return [...items, ...parseList(text)];
}

/** `window=15,size=paper` as an object. A list is written `32/16`. */
function parseKeyValues(text: string): Record<string, unknown> {
  const parseValue = (value: string): unknown => {
    if (value === 'true' || value === 'false') return value === 'true';
    return value === '' || Number.isNaN(Number(value)) ? value : Number(value);
  };
  const entries = parseList(text).map((item) => {
    const [key, value, ...rest] = item.split('=').map((part) => part.trim());
    if (value === undefined || rest.length > 0)
      throw new InvalidArgumentError(`"${item}" must have the form key=value.`);
    return [key, LIST_KEYS.includes(key) ? value.split('/').filter(Boolean).map(parseValue) : parseValue(value)];
  });
  return Object.fromEntries(entries);
}

function parseDenoise(text: string): Record<string, unknown> {
  if (text === 'off') return { enabled: false };
  return { enabled: true, ...parseKeyValues(text.includes('=') ? text : `method=${text}`) };
}

export function addDateOrder(command: Command): Command {
  return command.addOption(
    new Option('--date-order <order>', 'the order of day, month and year in 01/02/24').choices(['dmy', 'mdy', 'ymd']),
  );
}

/** The options that determine how a price file is read. */
export function addReadOptions(command: Command): Command {
  return addDateOrder(command.option('--column <name>', 'the column of prices, by name or number (default: the close)'))
    .addOption(new Option('--decimal <mark>', 'the decimal mark').choices(['.', ',']))
    .option('--sheet <name>', 'the sheet of a workbook, or the file in a zip archive')
    .option('--symbol <name>', 'the instrument to take from a table that has several')
    .option('--date-column <name>', 'the column of dates, where there are several')
    .option('--shift-days <days>', 'days to add to every date', parseNumber);
}

export function addThreads(command: Command): Command {
  return command.option('--threads <count>', 'worker threads (default: one for each core, up to 8)', parseThreadCount);
}

/** The options of every command that fits models. */
export function addFitOptions(command: Command): Command {
  command
    .option(
      '--horizons <steps>',
      'how many prices ahead, or periods or dates: 5,2w,3m,1y,2026-03-31 (default: 1)',
      parseHorizons,
    )
    .option('--quantiles <levels>', '(default: 0.05,0.25,0.5,0.75,0.95)', parseNumberList)
    .option('--train-window <rows>', 'the most rows to train on, or "expanding" (default: 5000)', (text) =>
      text === 'expanding' ? text : parseNumber(text),
    )
    .option('--seed <number>', '(default: 1)', parseNumber)
    .addOption(
      new Option('--transform <name>', '"difference" is for a series that may be zero or negative').choices([
        'log',
        'difference',
      ]),
    )
    .option('--season <rows>', 'the rows in one season (default: from their spacing)', parseNumber)
    .option('--stages <names>', '"all", or the stages to use without their check (default: checked)', (text) =>
      text === 'all' || text === 'checked' ? text : parseList(text),
    )
    .option('--denoise <settings>', 'a method such as vmd, "off", or pairs such as method=emd,window=128', parseDenoise)
    .option('--network <settings>', 'pairs such as window=15,size=paper,units=32/16', parseKeyValues)
    .option('--features <names>', 'registered features to add', parseList)
    .option('--learner <name>', 'the learner in place of the network')
    .option(
      '--plugin <file>',
      'a module of your own that registers features, decomposers or learners',
      (file, files: string[] = []) => [...files, file],
    )
    .addOption(
      new Option(
        '--backend <name>',
        'where networks are fitted (default: auto, which is simd unless a GPU proves faster)',
      ).choices(['auto', 'simd', 'cuda', 'webgpu']),
    )
    .option(
      '--verified-dates <dates>',
      'dates whose rows of the target are right although a check doubts them',
      parseList,
    )
    .option('--cache <dir>', 'keep results there by their content, so that a run can resume')
    .addOption(
      new Option('--queue <url>', 'hand the work to gold worker processes, through redis://...').conflicts('threads'),
    );
  return addReadOptions(addThreads(command));
}

export function addModels(command: Command): Command {
  return command.option(
    '--models <names>',
    "the study's variants, or any of qrlstm, naive, garch, carry, linear, drift, regression, gjr-garch, arima, arima-garch, arimax, seasonal-naive, forest, boosting, series-network",
    parseList,
  );
}

/** The options of every command that makes forecasts. */
export function addRunOptions(command: Command): Command {
  addModels(command).addOption(
    new Option('--protocol <name>', '"paper" looks ahead, as the papers did').choices(['causal', 'paper']),
  );
  return addFitOptions(command).option('--json', 'print the result as JSON');
}

/** The questions that need paths. */
export function addPathOptions(command: Command, periodExamples: string = 'month or quarter'): Command {
  return command
    .option('--average <periods>', `forecast the average price over ${periodExamples}`, appendList)
    .option('--touch <levels>', 'give the probability of touching levels, such as 4000,+5%,-5%', appendList)
    .option('--path-count <count>', 'how many paths to simulate (default: 4000)', parseNumber);
}

export function addAsOf(command: Command): Command {
  return command.option(
    '--as-of <moment>',
    'use only what was known on a date (2024-03-28) or at a time (2024-03-28T22:30Z)',
  );
}

export function addPeriodOptions(command: Command): Command {
  return command
    .option('--from <date>', "the first day to forecast, YYYY-MM-DD (default: the study's, or the last 30% of rows)")
    .option('--to <date>', 'the last day to forecast')
    .addOption(
      new Option('--split <name>', '"fixed" fits once, before the first day').choices(['walk-forward', 'fixed']),
    );
}

/** The options of every command that reads news. */
export function addNewsOptions(command: Command): Command {
  command
    .argument('<news...>', 'files of headlines or articles (CSV, JSON, JSON Lines, xlsx or Parquet)')
    .option('--subject <name>', 'the asset whose direction is scored, or "none" (default: gold; with labels, none)')
    .addOption(
      new Option('--domain <name>', 'the word lists to apply (default: by the subject)').choices([
        'price',
        'company',
        'commodity',
      ]),
    )
    .option('--text-column <name>', 'the column of text (default: the title and the body)')
    .option('--sheet <name>', 'the sheet of a workbook, or the file in a zip archive')
    .option('--date-column <name>', 'the column of publication times');
  return addDateOrder(command).option('--json', 'print the result as JSON');
}
