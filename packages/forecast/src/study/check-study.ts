import { checkChoice, checkOptions, InputError } from '@gold/internal';
import { findDateDefects, formatRow, parseDate, sliceSeries } from '@gold/series';
import { studySchema } from './schema.ts';
import { ROLES, type Source, type Study } from './study.ts';

/** Values that are logged, or that divide, must lie above these. */
const MINIMUM = { lead: 0, exchangeRate: 0, impliedVolatility: 0, duty: -100 };
/** No traded price stands still for this many rows. */
const MIN_BACKFILLED_ROWS = 20;
const MIN_DISTINCT_NEGATIVES = 5;

/** The source without its rows before the date `from`. */
export function trimSource<T extends Source>(source: T, from: string | undefined): T {
  if (from === undefined) return source;
  const first = parseDate(from);
  const start = source.series.stamps.findIndex((stamp) => stamp >= first);
  return { ...source, series: sliceSeries(source.series, start < 0 ? Infinity : start) };
}

/** A first price that was copied backwards would teach every model that the price never moves. */
function removeBackfill(target: Source): Source {
  const { values, notes } = target.series;
  const copyCount = values.findIndex((value) => value !== values[0]) - 1;
  if (copyCount < MIN_BACKFILLED_ROWS) return target;
  const note = `The first ${copyCount} rows all hold ${values[0]}, and are left out as filled in.`;
  return { ...target, series: { ...sliceSeries(target.series, copyCount), notes: [...notes, note] } };
}

/** A loaded study has the keys of a study file, and its data. A misspelt `knownAt` or `role` must not be ignored. */
function checkKeys(study: Study): void {
  const checkObject = (path: string, value: object, shape: object, ...dataKeys: string[]): void =>
    checkOptions<Record<string, unknown>>(path, { ...value }, [...Object.keys(shape), ...dataKeys]);
  const { target, news } = studySchema.shape;
  checkObject('study', study, studySchema.shape, 'lexicons');
  checkObject('target', study.target, target.shape, 'series', 'role');
  for (const [name, input] of Object.entries(study.inputs ?? {})) {
    checkObject(`inputs.${name}`, input, target.shape, 'series', 'role', 'predictive');
    if (input.role !== undefined) checkChoice(`inputs.${name}`, 'role', input.role, ROLES);
  }
  if (study.lexiconLabels !== undefined) checkChoice('study', 'lexiconLabels', study.lexiconLabels, ['returns']);
  for (const source of study.news ?? [])
    checkObject('news', source, news.unwrap().element.shape, 'articles', 'notes', 'mergeVersion');
}

function checkAbove({ series, file }: Source, name: string, minimum: number, otherRemedy = ''): void {
  const row = series.values.findIndex((value) => !(value > minimum));
  if (row < 0) return;
  throw new InputError(
    `${file ?? name}: line ${series.lines[row]}: the ${name} on ${formatRow(series, row)} is ${series.values[row]}, ` +
      `but must be ${minimum === 0 ? 'positive' : `above ${minimum}`}; correct or delete that row${otherRemedy}`,
  );
}

/**
 * The number of negative values among the target's first `rowCount` rows, if they show that it is no price; else 0. One
 * or two distinct values may be typing errors or codes for a missing value.
 */
export function countNegativeValues({ target }: Study, rowCount?: number): number {
  const negatives = target.series.values.subarray(0, rowCount).filter((value) => value < 0);
  return new Set(negatives).size >= MIN_DISTINCT_NEGATIVES ? negatives.length : 0;
}

function checkDates({ series, file }: Source, name: string): void {
  const [swap] = findDateDefects(series, ['swapped dates']);
  if (swap) throw new InputError(`${file ?? name}: ${swap.message}`);
}

/** The study with its target trimmed to `from`, after checking what the schema cannot. */
export function checkStudy(study: Study): Study {
  checkKeys(study);
  const target = removeBackfill(trimSource(study.target, study.from));
  if (study.transform !== 'difference')
    checkAbove(
      target,
      'price',
      0,
      ', or if the series may be zero or negative, set transform to "difference" (--transform)',
    );
  checkDates(target, 'target');
  const inputs = Object.entries(study.inputs ?? {}).map(([name, input]) => ({
    name,
    ...trimSource(input, study.from),
  }));
  for (const input of inputs) {
    checkDates(input, input.name);
    if (input.role) checkAbove(input, input.role, MINIMUM[input.role]);
  }
  for (const role of ROLES) {
    const names = inputs.filter((input) => input.role === role).map(({ name }) => name);
    if (names.length > 1)
      throw new InputError(`inputs: only one may have the role ${role}, but ${names.join(' and ')} do`);
  }
  return { ...study, target };
}
