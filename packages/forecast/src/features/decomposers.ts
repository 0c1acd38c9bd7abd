import {
  type Decomposer,
  type Denoised,
  decompose,
  decomposeCausal,
  denoise,
  denoiseCausal,
  METHODS,
  type Method,
} from '@gold/eemd';
import type { DenoiseJob } from '../pipeline/job.ts';
import { createRegistry, type Registry } from '../pipeline/registry.ts';
import type { StageContext } from '../pipeline/stage.ts';
import type { RowRange } from '../study/row-range.ts';
import type { Settings } from '../study/settings.ts';

/** The rows of one job. Chunks start at its multiples, so that runs over nearly the same rows make the same jobs. */
const CHUNK_ROWS = 128;
/** The models read the raw returns too, so this rule loses no fast cycle. Saved models were trained on its output. */
const RULE = 'paper';

/** A decomposition that a study can name as `denoise.method`. */
export interface NamedDecomposer {
  name: string;
  /** Splits one window into `{ imfs, residue }`, fastest IMF first. */
  decompose: Decomposer;
}

export const DECOMPOSERS: Registry<{ name: string; decompose: Decomposer | Method }> = createRegistry(
  'decomposer',
  ['decompose'],
  METHODS.map((name) => ({ name, decompose: name as Decomposer | Method })),
);

/** Makes a decomposition available as `denoise.method`. It runs on the calling thread. */
export function registerDecomposer(decomposer: NamedDecomposer): void {
  DECOMPOSERS.register(decomposer);
}

function getMethod(name: string): Decomposer | Method {
  return DECOMPOSERS.get(name, 'denoise.method').decompose;
}

export function runDenoiseJob({ signal, options: { imfCount, ...rest } }: DenoiseJob): Float64Array {
  const options = { ...rest, method: getMethod(rest.method) };
  if (imfCount === undefined) return denoiseCausal(signal, { ...options, rule: RULE }).values.slice(options.from);
  const { imfs, residue } = decomposeCausal(signal, { ...options, maxImfs: imfCount });
  return Float64Array.from([...imfs, residue].flatMap((values) => [...values.subarray(options.from)]));
}

/** One decomposition of all of `signal`, so that each value depends on later ones. */
export function denoiseWhole(
  signal: Float64Array,
  options: { method: string; seed?: number; trials?: number },
): Denoised {
  return denoise(signal, { ...options, method: getMethod(options.method), rule: RULE });
}

type TrailingOptions = Omit<Settings['denoise'], 'enabled'> & { imfCount?: number };

/** Runs the jobs that cover `required`, and joins their output series. The rows of other chunks are NaN. */
async function runTrailingJobs(
  signal: Float64Array,
  required: RowRange,
  { method, window, trials, imfCount }: TrailingOptions,
  { settings: { seed }, memoize, runJob }: StageContext,
): Promise<Float64Array[]> {
  const outputs = Array.from({ length: (imfCount ?? 0) + 1 }, () => new Float64Array(signal.length).fill(Number.NaN));
  async function runChunk(start: number): Promise<Float64Array> {
    const first = Math.max(0, start - window + 1);
    const options = { method, from: start - first, window, trials, seed, ...(imfCount && { imfCount }) };
    const job: DenoiseJob = { kind: 'denoise', signal: signal.slice(first, start + CHUNK_ROWS), options };
    return DECOMPOSERS.isBuiltIn(method) ? ((await runJob(job)).values as Float64Array) : runDenoiseJob(job);
  }
  async function fillChunk(start: number): Promise<void> {
    const values = await memoize(['denoise', signal, method, seed, window, trials, imfCount, start], () =>
      runChunk(start),
    );
    const rowCount = values.length / outputs.length;
    for (const [k, output] of outputs.entries()) output.set(values.subarray(k * rowCount, (k + 1) * rowCount), start);
  }
  const tasks: Promise<void>[] = [];
  const firstStart = CHUNK_ROWS * Math.floor(Math.max(0, required.start) / CHUNK_ROWS);
  for (let start = firstStart; start < required.end; start += CHUNK_ROWS) tasks.push(fillChunk(start));
  await Promise.all(tasks);
  return outputs;
}

/**
 * `signal` without its noise, in the rows of `required` at least, and NaN in some others. Each value comes from its
 * trailing window, unless the protocol looks ahead.
 */
export async function denoiseSignal(
  signal: Float64Array,
  required: RowRange,
  options: Omit<TrailingOptions, 'imfCount'>,
  context: StageContext,
): Promise<Float64Array> {
  if (!context.protocol.lookAhead) return (await runTrailingJobs(signal, required, options, context))[0];
  const [{ method }, { seed }] = [options, context.settings];
  return context.memoize(['denoise', signal, method, seed], () => denoiseWhole(signal, { method, seed }).values);
}

/** As `denoiseSignal`, but gives `imfCount` IMFs and the residue, which add up to `signal`. A missing IMF is zero. */
export async function decomposeSignal(
  signal: Float64Array,
  required: RowRange,
  options: Required<TrailingOptions>,
  context: StageContext,
): Promise<Float64Array[]> {
  if (!context.protocol.lookAhead) return runTrailingJobs(signal, required, options, context);
  const [{ method, trials, imfCount }, { seed }] = [options, context.settings];
  return context.memoize(['decompose', signal, method, seed, trials, imfCount], () => {
    const { imfs, residue } = decompose(signal, {
      method: getMethod(method) as Method,
      trials,
      seed,
      maxImfs: imfCount,
    });
    return [...Array.from({ length: imfCount }, (_, k) => imfs[k] ?? new Float64Array(signal.length)), residue];
  });
}
