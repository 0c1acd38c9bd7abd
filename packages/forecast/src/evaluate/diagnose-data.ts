import { DAY, findDateDefects, formatDate, type RowDefect, summarizeDefects } from '@gold/series';
import { createDiagnostic } from '../diagnostics/create-diagnostic.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { trimSource } from '../study/check-study.ts';
import { diagnoseNewsSources } from '../study/news/merge-news.ts';
import type { RowRange } from '../study/row-range.ts';
import type { Input, NewsSource, Source } from '../study/study.ts';
import type { AlignedInput, AsOfTable } from '../study/table/as-of-table.ts';
import { getTargetSchedule } from '../study/table/timing.ts';
import type { Run } from './run.ts';

/** The other defects of dates have stopped the run or been accepted by now, and a duty has gaps by nature. */
function diagnoseSeries(source: string, { series, role }: Input): Diagnostic[] {
  const gaps = role === 'duty' ? [] : findDateDefects(series, ['gap']);
  return [...series.notes, ...gaps.map(({ message }) => message)].map((text) =>
    createDiagnostic('source', { source, text }),
  );
}

/** The defects of an input up to the day after `lastStamp`. */
function diagnoseDefects({ series }: Input, { name, defects = [] }: AlignedInput, lastStamp: number): Diagnostic[] {
  const known = defects.filter(({ start }) => series.stamps[start] < lastStamp + 2 * DAY);
  return summarizeDefects(series, known).map(({ kind, message }) => {
    const latest = known.findLast((defect) => defect.kind === kind) as RowDefect;
    const isOngoing = kind !== 'range' && kind !== 'spike' && latest.end === series.stamps.length;
    const maskedFrom = isOngoing ? formatDate(series.stamps[latest.start]) : undefined;
    return createDiagnostic('defective-rows', { input: name, kind, text: message, maskedFrom });
  });
}

function diagnoseTiming(target: Source, hasInputs: boolean): Diagnostic[] {
  if (getTargetSchedule(target).exact) return [];
  if (target.series.intraday) return [createDiagnostic('unknown-time-zone', { hasInputs })];
  return hasInputs ? [createDiagnostic('unknown-time-of-day', {})] : [];
}

function diagnoseMasks({ name, role, masks }: AlignedInput, { start, end }: RowRange): Diagnostic[] {
  const data = { input: name, isLead: role === 'lead' || role === 'exchangeRate', total: end - start };
  return [...Map.groupBy(masks.slice(start, end), (mask) => mask)].flatMap(([mask, { length: count }]) =>
    mask ? [createDiagnostic('masked-input', { ...data, mask, count })] : [],
  );
}

function diagnoseNews(sources: NewsSource[], { news }: AsOfTable, { start, end }: RowRange): Diagnostic[] {
  if (sources.length === 0) return [];
  const total = end - start;
  const count = total - new Set(news.map(({ row }) => row).filter((row) => row >= start && row < end)).size;
  return [
    ...diagnoseNewsSources(sources, news.length),
    ...(count > 0 ? [createDiagnostic('no-news', { count, total })] : []),
  ];
}

/** What a user should know about the data behind some rows. */
export function diagnoseData({ study, source }: Run, rows: RowRange): Diagnostic[] {
  const { target, inputs = {}, news = [], from } = study;
  const usesLead = source.inputs.some(
    ({ role, masks }) => role === 'lead' && masks.slice(rows.start, rows.end).includes(undefined),
  );
  return [
    ...diagnoseSeries('target', target),
    ...Object.entries(inputs).flatMap(([name, input]) => diagnoseSeries(name, trimSource(input, from))),
    ...source.inputs.flatMap((input) => diagnoseDefects(inputs[input.name], input, source.stamps[rows.end - 1])),
    ...diagnoseTiming(target, source.inputs.length + news.length > 0),
    ...source.inputs.flatMap((input) => diagnoseMasks(input, rows)),
    ...diagnoseNews(news, source, rows),
    ...(usesLead ? [createDiagnostic('lead-not-tradable', {})] : []),
  ];
}
