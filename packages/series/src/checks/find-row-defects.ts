import { checkChoice, checkOptions } from '@gold/internal';
import type { Series } from '../series.ts';
import { findBarDefects } from './bars.ts';
import { findFilledRows } from './filled-rows.ts';
import { findJumps } from './jumps.ts';
import type { RowDefect } from './row-defect.ts';
import { createScan, type RowCheckOptions } from './scan.ts';
import { findSpikes } from './spikes.ts';
import { type SeriesKind, TOLERANCES } from './tolerances.ts';

/** The other kinds truly jump and return within a day. */
const PRICE_KINDS: SeriesKind[] = ['target', 'lead', 'exchangeRate'];

/**
 * The rows of a series that cannot be trusted, in order: typing errors, changes of unit, closes outside their bars,
 * implausible highs and lows, and forward-filled rows. Each row is checked against the rows before it, except that a `spike`
 * needs the next row, and a target's first 20 changes are checked together. Linear time.
 *
 * @example findRowDefects(spot, { kind: 'lead' }) // [{ kind: 'outlier', start: 888, end: 889, message: 'On line 890 …' }]
 */
export function findRowDefects(series: Series, options: RowCheckOptions = {}): RowDefect[] {
  checkOptions('findRowDefects', options, ['kind', 'verifiedDates', 'firstRow', 'confirmMove']);
  checkChoice('findRowDefects', 'kind', options.kind ?? 'target', Object.keys(TOLERANCES));
  const scan = createScan(series, options);
  const spikes = PRICE_KINDS.includes(scan.kind) ? findSpikes(scan) : [];
  const [bars, jumps] = [findBarDefects(scan), findJumps(scan)];
  // A spike that was already visible on its own row is reported once.
  const invalidRows = new Set([...jumps, ...bars].flatMap(({ kind, start }) => (kind === 'range' ? [] : start)));
  return [...bars, ...jumps, ...spikes.filter(({ start }) => !invalidRows.has(start)), ...findFilledRows(scan)]
    .filter(({ end }) => end > scan.firstRow)
    .sort((a, b) => a.start - b.start);
}

/** How many of the latest defects of one kind are named after the last. */
const MAX_LISTED_LINES = 5;

/** One message for each kind of defect. It describes the latest, and gives the lines of those before it. */
export function summarizeDefects(series: Series, defects: readonly RowDefect[]): Pick<RowDefect, 'kind' | 'message'>[] {
  return [...Map.groupBy(defects, ({ kind }) => kind)].map(([kind, group]) => {
    const { message } = group[group.length - 1];
    if (group.length === 1) return { kind, message };
    const lines = group.slice(-MAX_LISTED_LINES - 1, -1).map(({ start }) => series.lines[start]);
    const unlisted = group.length - 1 - lines.length;
    const earlier = `${lines.length > 1 ? 'lines' : 'line'} ${lines.join(', ')}${unlisted > 0 ? ` and ${unlisted} more` : ''}`;
    return { kind, message: `${message} The same kind of defect is on ${earlier}.` };
  });
}
