import { asOf, findRowDefects, type RowDefect } from '@gold/series';
import type { Input, Role, Study } from '../study.ts';
import type { AlignedInput } from './as-of-table.ts';
import { type CrossCheck, createPremiumCheck, createStressCheck } from './cross-checks.ts';

function createCrossCheck(role: Role, prices: Float64Array, inputs: AlignedInput[]): CrossCheck {
  return role === 'impliedVolatility' ? createStressCheck(prices, inputs) : createPremiumCheck(prices, inputs, 'lead');
}

function findInputDefects(input: Input, { rows, masks }: AlignedInput, crossCheck?: CrossCheck): RowDefect[] {
  const { series, role, verifiedDates } = input;
  const firstUse = masks.indexOf(undefined);
  if (firstUse < 0) return [];
  // For each of the input's rows, the first forecast that knows it.
  const firstForecasts = asOf(
    rows,
    series.values.map((_, row) => row - 1),
  ).map((t) => t + 1);
  return findRowDefects(series, {
    kind: role ?? 'factor',
    verifiedDates,
    firstRow: rows[firstUse],
    confirmMove: (validRow, row, offset) => crossCheck?.(firstForecasts[validRow + 1], firstForecasts[row], offset),
  }).filter(({ kind }) => kind !== 'range' || role === 'lead');
}

function maskDefects(aligned: AlignedInput, defects: RowDefect[]): AlignedInput {
  const collectRows = (isIncluded: (kind: RowDefect['kind']) => boolean): Set<number> =>
    new Set(
      defects.flatMap(({ kind, start, end }) =>
        isIncluded(kind) ? Array.from({ length: end - start }, (_, i) => start + i) : [],
      ),
    );
  const invalidValues = collectRows((kind) => kind !== 'range' && kind !== 'spike');
  const invalidRanges = collectRows((kind) => kind !== 'spike');
  const spikes = collectRows((kind) => kind === 'spike');
  const { rows } = aligned;
  const values = aligned.values.map((value, t) => (invalidValues.has(rows[t]) ? Number.NaN : value));
  return {
    ...aligned,
    values,
    settledValues: values.map((value, t) => (spikes.has(rows[t]) && rows[t + 1] > rows[t] ? Number.NaN : value)),
    ranges: aligned.ranges.map((range, t) => (invalidRanges.has(rows[t]) ? Number.NaN : range)),
    masks: aligned.masks.map((mask, t) => mask ?? (invalidValues.has(rows[t]) ? 'defective' : undefined)),
    defects,
  };
}

/** Masks the defective rows of a study's joined inputs. Each mask depends only on what its forecast knew. */
export function screenInputs({ target, inputs = {} }: Study, joined: AlignedInput[]): AlignedInput[] {
  return joined.map((aligned) => {
    const crossCheck = aligned.role && createCrossCheck(aligned.role, target.series.values, joined);
    return maskDefects(aligned, findInputDefects(inputs[aligned.name], aligned, crossCheck));
  });
}
