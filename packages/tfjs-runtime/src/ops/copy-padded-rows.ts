import type { Recorder } from '../program/recorder.ts';

type Rows = Record<'from' | 'fromStride' | 'to' | 'toStride' | 'rowCount' | 'width', number>;

/** Writes each row as `leadingCount` zeros, `width` copied values, and `trailingCount` zeros. */
export function copyPaddedRows(recorder: Recorder, rows: Rows, leadingCount: number, trailingCount: number): void {
  const { to, toStride, rowCount, width } = rows;
  if (leadingCount > 0) recorder.emit({ kind: 'clearRows', to, toStride, rowCount, width: leadingCount });
  recorder.emit({ kind: 'copyRows', ...rows, to: to + leadingCount });
  if (trailingCount > 0) {
    recorder.emit({ kind: 'clearRows', to: to + leadingCount + width, toStride, rowCount, width: trailingCount });
  }
}
