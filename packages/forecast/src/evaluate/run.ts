import { checkChoice, checkOptions } from '@gold/internal';
import { createDiagnostic } from '../diagnostics/create-diagnostic.ts';
import { collectDiagnostics, type Diagnosed, type Diagnostic } from '../diagnostics/diagnostic.ts';
import { createInlineExecutor } from '../jobs/run-job.ts';
import type { ResolvedModel } from '../models/model.ts';
import { type ModelChoice, resolveModels } from '../models/resolve-models.ts';
import type { Executor, Job } from '../pipeline/job.ts';
import { createMemoize } from '../pipeline/memoize.ts';
import type { StageContext } from '../pipeline/stage.ts';
import { checkStudy, countNegativeValues } from '../study/check-study.ts';
import { CAUSAL } from '../study/protocols/causal.ts';
import { PAPER } from '../study/protocols/paper.ts';
import type { Protocol } from '../study/protocols/protocol.ts';
import { type PartialSettings, resolveSettings, type Settings, settingsSchema } from '../study/settings.ts';
import type { Study } from '../study/study.ts';
import { screenTarget } from '../study/table/screen-target.ts';
import { findPeriodRows, type TestPeriod } from './test-period.ts';

export interface Progress {
  stage: string;
  done: number;
  total: number;
}

/** Settings given here override the study's. */
export interface RunOptions extends PartialSettings {
  /** Your own models and forecasters run on the calling thread. */
  models?: readonly ModelChoice[];
  protocol?: 'causal' | 'paper' | Protocol;
  /** Default: the calling thread. In Node, `createPool()` uses every core. */
  executor?: Executor;
  onProgress?(progress: Progress): void;
}

/** A checked study with its as-of table, and every choice resolved. */
export interface Run extends Pick<StageContext, 'study' | 'settings' | 'protocol' | 'source' | 'runJob' | 'memoize'> {
  models: ResolvedModel[];
  executor: Executor;
  /** Those that hold for every result of the run. */
  diagnostics: Diagnostic[];
}

/** What a result was made from, and what its user should know. */
export interface Provenance extends Diagnosed {
  study: string;
  protocol: string;
  lookAhead: boolean;
  simulated: boolean;
  settings: Settings;
}

const RUN_OPTION_NAMES = [...Object.keys(settingsSchema.shape), 'models', 'protocol', 'executor', 'onProgress'];
/** Names that the command or other libraries use, and the option that does their job here. */
const ALIASES = { levels: 'quantiles', threads: 'executor', backend: 'executor', start: 'from', end: 'to' };
const JOB_LABELS: Record<Job['kind'], string> = {
  denoise: 'Denoising',
  lexicon: 'Reading the news',
  sentiment: 'Reading the news',
  fit: 'Fitting',
};

/** Requires every key of `options` to be a run option or one of `ownNames`, the options that only `caller` takes. */
export function checkRunOptions<Options extends Omit<RunOptions, 'horizons'>>(
  caller: string,
  options: Options,
  ownNames: readonly (keyof Options & string)[] = [],
): void {
  checkOptions(caller, options, [...(RUN_OPTION_NAMES as (keyof Options & string)[]), ...ownNames], ALIASES);
}

/** Runs jobs on `executor`, and reports the end of each. A total grows as the stages submit more. */
function createTrackedRunner(executor: Executor, onProgress: RunOptions['onProgress']): Run['runJob'] {
  const counters = new Map<string, Progress>();
  return async (job) => {
    const counter = counters.getOrInsertComputed(JOB_LABELS[job.kind], (stage) => ({ stage, done: 0, total: 0 }));
    counter.total++;
    const result = await executor.run(job);
    counter.done++;
    onProgress?.({ ...counter });
    return result;
  };
}

/** Checks a study and resolves the options. A run over a test period passes `testPeriod`; any other forecasts from the last row. */
export function prepareRun(input: Study, options: RunOptions, testPeriod?: TestPeriod): Run {
  const { protocol: choice = 'causal', executor = createInlineExecutor() } = options;
  if (typeof choice === 'string') checkChoice('options', 'protocol', choice, ['causal', 'paper']);
  const protocol = typeof choice === 'string' ? { causal: CAUSAL, paper: PAPER }[choice] : choice;
  const diagnostics = [
    ...(protocol.lookAhead ? [createDiagnostic('look-ahead', { protocol: protocol.name })] : []),
    ...(input.simulated ? [createDiagnostic('simulated', {})] : []),
  ];
  const settings = resolveSettings(input, options);
  // The choice of transform must not depend on the test period.
  const knownRowCount = testPeriod && findPeriodRows(input.target.series.stamps, testPeriod).start;
  const negativeCount = settings.transform ? 0 : countNegativeValues(input, knownRowCount);
  if (negativeCount > 0) {
    settings.transform = 'difference';
    diagnostics.push(createDiagnostic('difference-transform', { negativeCount }));
  }
  const checked = checkStudy({ ...input, ...settings });
  const study = screenTarget(checked, testPeriod && findPeriodRows(checked.target.series.stamps, testPeriod));
  let source: Run['source'] | undefined;
  return {
    study,
    settings,
    protocol,
    models: resolveModels(study, settings, options.models),
    get source() {
      source ??= protocol.align(study);
      return source;
    },
    executor,
    runJob: createTrackedRunner(executor, options.onProgress),
    memoize: createMemoize(),
    diagnostics,
  };
}

/** The run on other data, with a cache of its own. */
export function replaceStudy(run: Run, study: Study): Run {
  return { ...run, study, source: run.protocol.align(study), memoize: createMemoize() };
}

export function createProvenance(
  { study, protocol, settings, diagnostics }: Run,
  others: Diagnostic[] = [],
): Provenance {
  return {
    study: study.name,
    protocol: protocol.name,
    lookAhead: protocol.lookAhead,
    simulated: study.simulated === true,
    settings,
    ...collectDiagnostics([...diagnostics, ...others]),
  };
}
