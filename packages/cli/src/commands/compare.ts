import { resolve } from 'node:path';
import { InputError, withErrorContext } from '@gold/internal';
import { type CompareOptions, compareModels, type QuantileForecast } from '@gold/metrics';
import { type ForecastRecord, type ReadForecastsOptions, readForecasts } from '@gold/series';
import { readFileBytes } from '@gold/series/node';
import { formatComparison } from '../output/comparison.ts';
import { formatNotes, printJson, printSections } from '../output/print.ts';

type CompareFlags = ReadForecastsOptions &
  Pick<CompareOptions, 'transform' | 'confidence' | 'seed'> & { models?: string[]; json?: boolean };

interface ForecastFile {
  path: string;
  forecasts: ForecastRecord[];
  notes: string[];
}

/** A model keeps its name if one file has it, and otherwise becomes `path:name`. A look-ahead run is labelled as one. */
function renameModels(files: ForecastFile[]): QuantileForecast[] {
  const nameSets = files.map(({ forecasts }) => new Set(forecasts.map(({ model }) => model)));
  return files.flatMap(({ path, forecasts }) =>
    forecasts.map((row) => {
      const isShared = nameSets.filter((names) => names.has(row.model)).length > 1;
      const name = row.model === '' ? path : `${isShared ? `${path}:` : ''}${row.model}`;
      return { ...row, model: row.lookAhead ? `${name} (look-ahead)` : name };
    }),
  );
}

/** `names` may be the files' own names of models, or the names that tell two files apart. */
function selectModels(files: ForecastFile[], names: string[] | undefined): QuantileForecast[] {
  const renamed = renameModels(files);
  if (!names) return renamed;
  const originalNames = files.flatMap(({ forecasts }) => forecasts.map(({ model }) => model));
  const available = new Set(renamed.map(({ model }) => model));
  const unknown = names.find((name) => !available.has(name) && !originalNames.includes(name));
  if (unknown !== undefined)
    throw new InputError(
      `--models: there is no model "${unknown}"; the files have ${[...available].slice(0, 20).join(', ')}`,
    );
  return renamed.filter(({ model }, i) => names.includes(model) || names.includes(originalNames[i]));
}

export async function runCompare(paths: string[], flags: CompareFlags): Promise<void> {
  const { sheet, dateOrder, decimal, transform, confidence, seed } = flags;
  const repeatedPath = paths.find((path, i) => paths.findIndex((other) => resolve(other) === resolve(path)) < i);
  if (repeatedPath) throw new InputError(`${repeatedPath} is named twice`);
  const files: ForecastFile[] = [];
  for (const path of paths) {
    const bytes = await readFileBytes(path);
    files.push({ path, ...(await withErrorContext(path, () => readForecasts(bytes, { sheet, dateOrder, decimal }))) });
  }
  const comparison = compareModels(selectModels(files, flags.models), { transform, confidence, seed });
  const notes = [...files.flatMap((file) => file.notes.map((note) => `${file.path}: ${note}`)), ...comparison.notes];
  if (flags.json) printJson({ ...comparison, notes });
  else printSections(...formatComparison(comparison), formatNotes(notes));
}
