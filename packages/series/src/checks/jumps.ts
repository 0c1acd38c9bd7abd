import { isMoveTraded } from './bars.ts';
import { describeRow, type RowDefect } from './row-defect.ts';
import type { Scan } from './scan.ts';
import { MIN_ERROR, TOLERANCES, type Tolerance } from './tolerances.ts';
import { listTranspositions } from './transpositions.ts';

/** No market price moves by this factor in one step, but a slipped decimal point or a change of unit does. */
const UNIT_FACTOR = 8;
/** Where a change of level is harmless, or was flagged only as a typing error, the new level is accepted after this many rows. */
const LEVEL_SHIFT_ROWS = 3;
/** A corrected value explains a step if it lies within this many standard deviations of the previous value. */
const MAX_CORRECTION_DEVIATIONS = 2;

/** The factor between two values of one sign, at least 1; NaN if their signs differ. */
function computeFactor(from: number, to: number): number {
  return from * to < 0 ? Number.NaN : Math.max(Math.abs(to / from), Math.abs(from / to));
}

/** Whether `step` undoes more than half of `offset`. */
function isReversal(offset: number, step: number): boolean {
  return Math.abs(offset + step) < Math.abs(offset) / 2;
}

/** A `transposition` is an outlier that would be plausible, if exchanging two of its digits did not explain it. */
type StepKind = 'jump' | 'outlier' | 'transposition';

/** The kind of defect that a step from the value `from` into `row` is, if any. `validRow` is the last valid row. */
function classifyStep(scan: Scan, from: number, validRow: number, row: number): StepKind | undefined {
  const { series, kind, tolerance, toLevel, levels, scales } = scan;
  const [to, scale] = [series.values[row], scales[row]];
  const change = levels[row] - toLevel(from);
  const deviations = Math.abs(change) / scale;
  // A rate near zero changes by any factor, so a factor is not checked until its standard deviation is known.
  if (change === 0 || deviations <= tolerance.maxDeviations / 2 || (kind === 'factor' && Number.isNaN(scale)))
    return undefined;
  const isExtreme = !(deviations <= tolerance.maxDeviations);
  const factor = computeFactor(from, to);
  if (isExtreme && factor >= UNIT_FACTOR && !(kind === 'duty' && factor === Infinity)) return 'jump';
  if (kind === 'target' && Number.isNaN(scale)) return undefined;

  const explainsStep = (corrected: number): boolean =>
    Math.abs(toLevel(corrected) - toLevel(from)) < MAX_CORRECTION_DEVIATIONS * scale;
  // A factor may truly change sign, as oil did in 2020, but hardly to its own mirror image.
  if (kind === 'factor' && Number.isNaN(factor)) return isExtreme && explainsStep(-to) ? 'outlier' : undefined;
  const step = kind === 'factor' ? Math.log(to / from) : change;
  if (Math.abs(step) <= MIN_ERROR || isMoveTraded(scan, row, step)) return undefined;
  const confirmed = scan.confirmMove(validRow, row, step);
  if (confirmed) return undefined;

  const isContradicted = confirmed === false;
  const isTransposed = listTranspositions(to).some(explainsStep);
  // Both also hold for a few real moves. That costs an input a day, but would cost the target a real price.
  if (isContradicted && isTransposed && kind !== 'target') return 'outlier';
  const getLimit = ({ maxRise, maxFall }: Tolerance): number => (step > 0 ? maxRise : maxFall);
  const limit = getLimit(tolerance) / (isContradicted ? 2 : 1);
  if (isExtreme && Math.abs(step) > limit) return 'outlier';
  // Within a few standard deviations some transposition fits any step, so alone it counts only beyond a price's limit.
  const isBeyondLimit = Math.abs(step) > Math.min(limit, getLimit(TOLERANCES.target)) / 2;
  if (!isTransposed || !(deviations > TOLERANCES.target.maxDeviations) || !isBeyondLimit) return undefined;
  return isContradicted ? 'outlier' : 'transposition';
}

function describeStep({ series }: Scan, row: number): string {
  const [from, to] = [series.values[row - 1], series.values[row]];
  const factor = computeFactor(from, to);
  const size =
    factor >= 2 && factor < Infinity
      ? `a factor of ${Number(factor.toPrecision(3))}`
      : `a change of ${Math.round(100 * (to / from - 1))}%`;
  return `On ${describeRow(series, row)} the value goes from ${from} to ${to}${from === 0 ? '' : `, ${size}`}.`;
}

/**
 * Typing errors and changes of unit. A defect starts at an implausible step and lasts until a later step reverses it
 * or another market confirms it, so whether a row belongs to one depends on no later row.
 */
export function findJumps(scan: Scan): RowDefect[] {
  const { series, kind, levels, firstRow } = scan;
  const { values } = series;
  const defects: RowDefect[] = [];
  /** The defect that the previous row belongs to, and the log change by which its rows are off. */
  let current: { defect: RowDefect; offset: number; isTransposition: boolean } | undefined;

  function isRecovered({ defect, offset, isTransposition }: NonNullable<typeof current>, row: number): boolean {
    const validRow = defect.start - 1;
    // Only a factor's changes are used, and the level of any series before its first use does not matter.
    if ((kind === 'factor' || defect.start <= firstRow) && row - defect.start >= LEVEL_SHIFT_ROWS) return true;
    // Nobody exchanges the same digits row after row, so a level that lasts is real unless another market contradicts it.
    const isLasting = isTransposition && row - defect.start >= LEVEL_SHIFT_ROWS;
    if (isLasting && scan.confirmMove(validRow, row, offset) !== false) return true;
    if (kind === 'factor' || kind === 'duty') return !classifyStep(scan, values[validRow], validRow, row);
    if (isReversal(offset, levels[row] - levels[row - 1]))
      return !classifyStep(scan, values[row - 1] / Math.exp(offset), validRow, row);
    return Math.abs(offset) < Math.log(UNIT_FACTOR) && scan.confirmMove(validRow, row, offset) === true;
  }

  /** Whether a step only undoes the previous one, which was too small to be a defect. */
  function returnsToEarlierLevel(row: number): boolean {
    const isEarlierRowValid = (defects.at(-1)?.end ?? 0) <= row - 2;
    return isEarlierRowValid && isReversal(levels[row - 1] - levels[row - 2], levels[row] - levels[row - 1]);
  }

  for (let row = 1; row < values.length; row++) {
    if (scan.isVerified(row) || (current && isRecovered(current, row))) {
      current = undefined;
      continue;
    }
    const found = classifyStep(scan, values[row - 1], row - 1, row);
    if (found && !current && !returnsToEarlierLevel(row)) {
      const isTransposition = found === 'transposition';
      const message = describeStep(scan, row);
      const defect: RowDefect = { kind: isTransposition ? 'outlier' : found, start: row, end: row, message };
      current = { defect, offset: 0, isTransposition };
      defects.push(current.defect);
    }
    if (!current) continue;
    if (found && found !== 'transposition') current.isTransposition = false;
    if (found) current.offset += levels[row] - levels[row - 1];
    current.defect.end = row + 1;
  }
  return defects.map((defect) => {
    const { start, end, message } = defect;
    if (end - start === 1 || end === values.length) return defect;
    return {
      ...defect,
      message: `${message} This affects ${end - start} rows, up to ${describeRow(series, end - 1)}.`,
    };
  });
}
