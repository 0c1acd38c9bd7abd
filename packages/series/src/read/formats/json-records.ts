import { InputError, parseJson } from '@gold/internal';
import { listChoices } from '../messages.ts';
import { looksLikeDate, parseNumericStamp } from '../parse-stamp.ts';

type NamedList = [name: string, list: unknown[]];

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function isDateText(text: string): boolean {
  return looksLikeDate(text) || parseNumericStamp(text) !== undefined;
}

function hasDate(record: unknown): boolean {
  return isObject(record) && Object.values(record).some((value) => !isObject(value) && isDateText(String(value)));
}

/** Python's `json` module writes a missing value as a bare NaN, which JSON does not allow. */
function parseLenientJson(text: string, subject: string): unknown {
  const strict = text.includes('NaN')
    ? text.replace(/("[^"\\]*(?:\\.[^"\\]*)*"?)|\bNaN\b/g, (_match, string) => string ?? 'null')
    : text;
  return parseJson(strict, subject);
}

/** Every list in a value, at any depth. A list of one item is searched as well, since wrappers have that form. */
function findLists(root: unknown): NamedList[] {
  const lists: NamedList[] = [];
  const stack: [string, unknown][] = [['', root]];
  for (let next = stack.pop(); next; next = stack.pop()) {
    const [name, value] = next;
    if (Array.isArray(value)) {
      lists.push([name, value]);
      if (value.length === 1) stack.push([name, value[0]]);
    } else if (isObject(value)) {
      const entries = Object.entries(value);
      if (entries.length > 0 && entries.every(([key]) => isDateText(key)))
        lists.push([
          name,
          entries.map(([date, item]) => (isObject(item) ? { date, ...item } : { date, [name || 'value']: item })),
        ]);
      else for (const entry of entries.reverse()) stack.push(entry);
    }
  }
  return lists;
}

/** Lists of one length that run beside a list of dates, as records. */
function zipColumns(lists: NamedList[]): unknown[] | undefined {
  const columns = lists.filter(([, list]) => list.length > 0 && !list.some(isObject));
  const dates = columns.find(([, [first]]) => isDateText(String(first)))?.[1];
  const parallel = columns.filter(([, list]) => list.length === dates?.length);
  if (parallel.length < 2) return undefined;
  if (new Set(parallel.map(([name]) => name)).size < parallel.length)
    throw new InputError('the JSON holds several series; keep only one');
  return dates?.map((_, row) => Object.fromEntries(parallel.map(([name, list]) => [name, list[row]])));
}

/** One mapping from dates to values for each column, as pandas writes them by default, as records. */
function joinMappings(lists: NamedList[]): unknown[] | undefined {
  const isMapping = ([name, [first]]: NamedList): boolean =>
    isObject(first) && Object.keys(first).join() === `date,${name}`;
  if (!lists.every(isMapping)) return undefined;
  const byDate = new Map<unknown, object>();
  for (const record of lists.flatMap(([, list]) => list as { date: string }[]))
    byDate.set(record.date, { ...byDate.get(record.date), ...record });
  return [...byDate.values()];
}

/** Rows whose column names, and possibly dates, are in lists of their own (pandas' `orient="split"`, Quandl), as records. */
function nameRows(rows: unknown[], lists: NamedList[]): unknown[] {
  const [first] = rows;
  if (!Array.isArray(first)) return rows;
  const names = lists.find(
    ([name, list]) => /^(columns|column_names|fields|headers?)$/i.test(name) && list.length === first.length,
  )?.[1];
  if (!names || names.some(isObject)) return rows;
  const index = lists.find(
    ([name, list]) => name === 'index' && list.length === rows.length && isDateText(String(list[0])),
  )?.[1];
  const header = index ? ['date', ...names] : names;
  return [header, ...rows.map((row, i) => (index && Array.isArray(row) ? [index[i], ...row] : row))];
}

/** The records of JSON Lines, or of JSON that holds its rows as a list, as parallel columns, or keyed by date. */
export function findRecords(text: string): unknown[] {
  if (/^\s*\{.*\}\s*[\r\n]\s*\{/.test(text))
    return text
      .split(/\r\n?|\n/)
      .map((line, i) => (line.trim() === '' ? null : parseLenientJson(line, `line ${i + 1}`)));
  const value = parseLenientJson(text, 'the file');
  // A short list without dates is a wrapper, such as the World Bank's `[metadata, records]`.
  if (Array.isArray(value) && (value.length === 0 || value.length > 2 || value.some(hasDate))) return value;
  const lists = findLists(Array.isArray(value) ? { ...value } : value);
  const recordLists = lists.filter(([, list]) => isObject(list[0]));
  const longLists = recordLists.filter(([, list]) => list.length > 1);
  if (longLists.length === 0)
    return (
      zipColumns(lists) ??
      (recordLists.findLast(([, [first]]) => hasDate(first)) ?? recordLists[0])?.[1] ??
      [value].flat()
    );
  // A list without dates beside one with dates is metadata, such as the schema that pandas writes.
  const datedLists = longLists.filter(([, [first]]) => hasDate(first));
  const candidates = datedLists.length > 0 ? datedLists : longLists;
  const records = candidates.length === 1 ? nameRows(candidates[0][1], lists) : joinMappings(candidates);
  if (records) return records;
  throw new InputError(
    `the JSON holds several lists of records (${listChoices(candidates.map(([name]) => name))}); keep only one`,
  );
}
