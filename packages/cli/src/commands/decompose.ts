import { basename, join, resolve } from 'node:path';
import { type CausalDenoised, type Denoised, hilbertSpectrum, type Method, meanPeriod } from '@gold/eemd';
import { denoise, denoiseCausal } from '@gold/eemd/node';
import { InputError, mean, quantileSorted, withErrorContext } from '@gold/internal';
import { type DecomposedSeries, decompositionReport, imfTable } from '@gold/report';
import { findDefects, formatRow, pickSeriesOptions, toCsv } from '@gold/series';
import { readSeriesFile } from '@gold/series/node';
import type { ReadFlags } from '../options.ts';
import { COMPONENTS_FILE, REPORT_FILE } from '../output/file-kinds.ts';
import { prepareOutputs } from '../output/files.ts';
import { formatNotes, formatTable, printJson, printSections } from '../output/print.ts';
import { withProgress } from '../output/progress.ts';

interface DecomposeFlags extends ReadFlags {
  out: string;
  method: Method;
  causal?: boolean;
  window?: number;
  trials?: number;
  noise?: number;
  maxImfs?: number;
  seed?: number;
  threads?: number;
  json?: boolean;
}

/** The components, from the first row that has them. */
type Components = Pick<DecomposedSeries, 'denoised' | 'residue' | 'imfs'> & { start: number; converged: boolean };

const MIN_ROWS = 16;
/** About four pixels each on a wide page. */
const SPECTRUM_TIME_BINS = 240;

const LOOK_AHEAD =
  'LOOK-AHEAD: each value of a whole-series decomposition depends on later ones, so it must not feed a forecast. ' +
  'Use --causal for components that use only the past.';

const NOT_CONVERGED =
  'The decomposition reached its iteration limit before it converged, so the components may be poorly separated. ' +
  'Try a lower --max-imfs, or another --method.';

function getWholeComponents({ values, residue, imfs, converged }: Denoised): Components {
  return {
    converged,
    start: 0,
    denoised: values,
    residue,
    imfs: imfs.map((imf) => ({ ...imf, verdict: imf.kept ? 'kept' : 'dropped' })),
  };
}

function getCausalComponents({ values, residue, imfs, start, converged }: CausalDenoised): Components {
  const computeMedian = (series: Float64Array): number => quantileSorted(series.filter(Number.isFinite).sort(), 0.5);
  return {
    converged,
    start,
    denoised: values.subarray(start),
    residue: residue.subarray(start),
    imfs: imfs.map((imf) => ({
      values: imf.values.subarray(start),
      period: meanPeriod(imf.values.subarray(start)),
      hurst: computeMedian(imf.hurst),
      entropy: computeMedian(imf.entropy),
      verdict: `dropped on ${Math.round(100 * (1 - mean(imf.kept.subarray(start))))}% of rows`,
      reason: 'classified anew in each window; the figures are medians',
    })),
  };
}

function decomposeValues(values: Float64Array, flags: DecomposeFlags): Promise<Components> {
  const { method, causal, window = 256, trials, noise, maxImfs, seed, threads } = flags;
  const minRowCount = causal ? window + 1 : MIN_ROWS;
  if (values.length < minRowCount)
    throw new InputError(`too few rows: there are ${values.length}, and this needs at least ${minRowCount}`);
  return withProgress(async (report) => {
    const onProgress = (fraction: number): void =>
      report({ stage: 'Decomposing', done: Math.round(100 * fraction), total: 100 });
    const options = { method, trials, noise, maxImfs, seed, threads, onProgress };
    return causal
      ? getCausalComponents(await denoiseCausal(values, { ...options, window }))
      : getWholeComponents(await denoise(values, options));
  });
}

export async function runDecompose(file: string, flags: DecomposeFlags): Promise<void> {
  if (flags.window !== undefined && !flags.causal) throw new InputError('--window goes with --causal');
  const series = await readSeriesFile(file, pickSeriesOptions(flags));
  const [csvPath, htmlPath] = ['components.csv', 'decomposition.html'].map((name) => join(flags.out, name));
  const writeOutputs = await prepareOutputs(
    [
      [csvPath, COMPONENTS_FILE],
      [htmlPath, REPORT_FILE],
    ],
    [file],
  );
  const { start, converged, ...components } = await withErrorContext(file, () => decomposeValues(series.values, flags));
  const values = series.values.subarray(start);
  const dates = Array.from(values, (_, row) => formatRow(series, start + row));
  const span = flags.causal ? `the ${start + 1} rows up to each date` : 'the whole series';
  const defects = findDefects(series).map(({ message }) => message);
  const modes = components.imfs.map((imf) => imf.values);
  const timeBins = Math.min(values.length, SPECTRUM_TIME_BINS);
  const result: DecomposedSeries = {
    title: `${basename(file)}: ${series.column}`,
    method: `${flags.method.toUpperCase()} of ${span}, ${dates[0]} to ${dates.at(-1)}.`,
    warnings: [...(flags.causal ? [] : [LOOK_AHEAD]), ...(converged ? [] : [NOT_CONVERGED]), ...defects],
    dates,
    values,
    ...components,
    spectrum: modes.length > 0 && values.length >= MIN_ROWS ? hilbertSpectrum(modes, { timeBins }) : undefined,
  };

  const { imfs, residue, denoised, method, warnings, title } = result;
  // The study loader refuses the components of a file with this mark.
  const [markHeader, mark] = flags.causal ? [[], []] : [['protocol'], ['look-ahead']];
  const header = ['date', 'value', ...imfs.map((_, k) => `imf${k + 1}`), 'residue', 'denoised', ...markHeader];
  const columns = [values, ...modes, residue, denoised];
  const rows = dates.map((date, row) => [date, ...columns.map((column) => column[row]), ...mark]);
  await writeOutputs(toCsv(header, rows), decompositionReport(result));
  if (flags.json)
    return printJson({ method, warnings, imfs: imfs.map(({ values: _values, ...imf }) => imf), notes: series.notes });
  printSections(warnings, [title, method], formatTable(imfTable(result)), formatNotes(series.notes), [
    `Components: ${resolve(csvPath)}`,
    `Page: ${resolve(htmlPath)}`,
  ]);
}
