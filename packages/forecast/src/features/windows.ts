import { InputError } from '@gold/internal';
import * as z from 'zod';
import { type FeatureTable, readColumn } from '../pipeline/feature-table.ts';
import type { Stage, StageContext } from '../pipeline/stage.ts';
import { getTransform } from '../study/transform.ts';
import { validate } from '../study/validate.ts';
import { decomposeSignal, denoiseSignal } from './decomposers.ts';

export const windowSchema: z.ZodInt = z.int().min(1).max(4096);

const trailingSchema = z.strictObject({
  method: z.string(),
  window: z.int().min(64).max(2048),
  trials: z.int().min(1).max(1000),
});

const seriesSchema = z
  .strictObject({
    input: z.string().optional(),
    column: z.string().optional(),
    form: z.enum(['level', 'return']).optional(),
    denoise: trailingSchema.optional(),
    decompose: trailingSchema.extend({ imfCount: z.int().min(1).max(16) }).optional(),
  })
  .refine(({ denoise, decompose }) => !(denoise && decompose), 'denoise and decompose cannot be combined')
  .refine(({ column, ...others }) => column === undefined || Object.values(others).every((value) => !value), {
    path: ['column'],
    error: 'cannot be combined with input, form, denoise or decompose',
  });

const settingsSchema = z.strictObject({ window: windowSchema, series: z.array(seriesSchema).min(1) });

/**
 * One series of the `windows` stage: the target, or else the study's `input` or an earlier stage's `column` of that name.
 * `form` is `level` by default; `return` gives its one-step returns under the study's transform. `denoise` removes its
 * noise, and `decompose` replaces it by `imfCount` IMFs and the residue. Both use a trailing window, unless the protocol
 * looks ahead.
 */
export type WindowSeries = z.output<typeof seriesSchema>;

/** A series by row of the source. */
type SeriesReader = (row: number) => number;

function readValues(name: string | undefined, { source, memoize }: StageContext): Float64Array {
  if (name === undefined) return source.prices;
  const input = source.inputs.find((candidate) => candidate.name === name);
  if (!input) throw new InputError(`the model reads the input "${name}", which this study lacks`);
  // A price is proportional to 100 plus the duty in percent.
  return input.role === 'duty' ? memoize(['duty', input], () => input.values.map((duty) => 100 + duty)) : input.values;
}

/** Replaces a non-finite value by the latest finite one. `start` is the first finite row, whose value also precedes it. */
function fillForward(values: Float64Array): { signal: Float64Array; start: number } {
  const start = values.findIndex(Number.isFinite);
  let latest = values[start] ?? 0;
  const signal = values.map((value) => {
    if (Number.isFinite(value)) latest = value;
    return latest;
  });
  return { signal, start: start < 0 ? Infinity : start };
}

/** One reader for the series, or one for each of its components. Zero stands for a value that is undefined. */
async function createReaders(
  { input, column, form, denoise, decompose }: WindowSeries,
  window: number,
  table: FeatureTable,
  context: StageContext,
): Promise<SeriesReader[]> {
  const { firstRow, from, settings, memoize } = context;
  if (column !== undefined) {
    if (!table.columns.includes(column)) throw new InputError(`windows: no earlier stage added the column "${column}"`);
    const values = readColumn(table, table.columns.indexOf(column));
    return [(row) => values[row - firstRow] ?? 0];
  }
  const values = readValues(input, context);
  const { apply, computeReturn } = getTransform(settings);
  const filter = denoise ?? decompose;
  // A filter runs on the transformed levels, whose differences are then the returns.
  const isTransformed = form === 'return' && filter !== undefined;
  const { signal, start } = memoize(['filled', values, isTransformed && apply], () =>
    fillForward(isTransformed ? values.map(apply) : values),
  );
  const required = { start: firstRow + from - window, end: firstRow + table.rows };
  const outputs = decompose
    ? await decomposeSignal(signal, required, decompose, context)
    : [denoise ? await denoiseSignal(signal, required, denoise, context) : signal];
  return outputs.map((output) => (row) => {
    if (form !== 'return') return row >= start ? output[row] : 0;
    if (row <= start) return 0;
    const change = isTransformed ? output[row] - output[row - 1] : computeReturn(output[row - 1], output[row]);
    return Number.isFinite(change) ? change : 0;
  });
}

/** Sets the table's `windows`: for each row, the last `window` values of each of `series`, neither scaled nor clipped. */
export function createWindowsStage(options: { window: number; series: WindowSeries[] }): Stage {
  const settings = validate(settingsSchema, options);
  const { window, series } = settings;
  return {
    name: 'windows',
    settings,
    lookback: window - 1,
    async transform(table, _state, context) {
      const readers = (await Promise.all(series.map((entry) => createReaders(entry, window, table, context)))).flat();
      const windows = new Float64Array(table.rows * window * readers.length);
      let index = context.from * window * readers.length;
      for (let row = context.firstRow + context.from; row < context.firstRow + table.rows; row++) {
        for (let past = row - window + 1; past <= row; past++) {
          for (const readValue of readers) windows[index++] = readValue(Math.max(0, past));
        }
      }
      return { ...table, windows };
    },
  };
}
