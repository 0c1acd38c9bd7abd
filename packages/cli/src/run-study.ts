import {
  type BacktestOptions,
  createGpuExecutor,
  type Executor,
  type ForecastOptions,
  type ParsedStudy,
  type Study,
  studyAsOf,
  type TuneOptions,
} from '@gold/forecast';
import {
  createAutoExecutor,
  createPool,
  readStudyFile,
  withCache,
  withInlineStart,
  withTargetOptions,
} from '@gold/forecast/node';
import { InputError, withErrorContext } from '@gold/internal';
import { loadPlugins } from './load-plugins.ts';
import { type RunFlags, usesGpu } from './options.ts';
import { withProgress } from './output/progress.ts';

type GpuBackend = 'cuda' | 'webgpu';
type StudyOptions = BacktestOptions & ForecastOptions & TuneOptions;

/** The flags that are also options of the library. The others say how to read files, where to run and what to print. */
export const RUN_OPTION_NAMES: (keyof RunFlags)[] = [
  ...(['models', 'horizons', 'quantiles', 'seed', 'protocol', 'trainWindow', 'transform', 'season', 'split'] as const),
  ...(['stages', 'denoise', 'network', 'features', 'learner', 'position', 'above', 'from', 'to', 'trials'] as const),
  ...(['average', 'touch', 'pathCount', 'budget'] as const),
];

/** The study of a command's input, or with no input that of a saved model. */
export async function openStudyFile(
  input: string | undefined,
  flags: RunFlags,
  saved?: ParsedStudy,
): Promise<ParsedStudy> {
  const { column, dateColumn, sheet, symbol, dateOrder, decimal, shiftDays, verifiedDates } = flags;
  const options = { column, dateColumn, sheet, symbol, dateOrder, decimal, shiftDays, verifiedDates };
  await loadPlugins(flags.plugin);
  if (input !== undefined) return readStudyFile(input, options, saved);
  if (!saved) throw new InputError('name a price file or a study, or a saved model with --model');
  return withTargetOptions(saved, options);
}

/** The study as it stood at `--as-of`, or as it is now. */
export async function applyAsOf(study: Study, { asOf }: RunFlags): Promise<{ study: Study; now: number }> {
  return asOf === undefined ? { study, now: Date.now() } : withErrorContext('--as-of', () => studyAsOf(study, asOf));
}

async function openPool({ backend, queue, cache, threads }: RunFlags): Promise<Executor & AsyncDisposable> {
  if (usesGpu(backend) && (queue ?? cache) !== undefined) {
    throw new InputError(
      `--${queue === undefined ? 'cache' : 'queue'} works on the simd backend only, so leave out that or --backend ${backend}`,
    );
  }
  if (queue === undefined) return createPool({ threads });
  return (await import('@gold/forecast/queue')).connectQueue(queue, { onIdle: console.error });
}

/** `auto` stays on `simd` under the options that promise its bits, or that name its threads. */
async function createExecutor(
  pool: Executor,
  flags: RunFlags,
  onGpu?: (backend: GpuBackend) => void,
): Promise<Executor> {
  const { backend = 'auto', queue, cache, threads } = flags;
  const logGpuSelection = (name: GpuBackend, hardware: string): void => {
    console.error(`Networks run on ${name}, using ${hardware}.`);
    onGpu?.(name);
  };
  if (usesGpu(backend)) {
    const executor = await createGpuExecutor(backend, { executor: pool });
    logGpuSelection(backend, executor.hardware);
    return executor;
  }
  if (cache !== undefined) return withCache(pool, cache);
  if (backend === 'simd' || (queue ?? threads) !== undefined) return pool;
  return createAutoExecutor(pool, { onGpu: (hardware) => logGpuSelection('webgpu', hardware) });
}

export function selectRunOptions(flags: RunFlags): StudyOptions {
  return Object.fromEntries(
    RUN_OPTION_NAMES.map((name) => [name, flags[name]]).filter(([, value]) => value !== undefined),
  );
}

/** Runs any work on a study with the command's options, on a pool and with progress. */
export async function runStudy<T>(
  run: (study: Study, options: StudyOptions) => Promise<T>,
  study: Study,
  flags: RunFlags,
  onGpu?: (backend: GpuBackend) => void,
): Promise<T> {
  await using pool = await openPool(flags);
  const executor = await createExecutor(flags.queue === undefined ? withInlineStart(pool) : pool, flags, onGpu);
  return await withProgress((onProgress) => run(study, { ...selectRunOptions(flags), executor, onProgress }));
}
