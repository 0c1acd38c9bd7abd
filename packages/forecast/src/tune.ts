import { checkInteger, createRandom, InputError, mean, shuffle } from '@gold/internal';
import type { BacktestOptions } from './backtest.ts';
import { checkHistory, getEarliestRow } from './evaluate/folds.ts';
import { checkRunOptions, prepareRun, type RunOptions, replaceStudy } from './evaluate/run.ts';
import { planTasks, runTasks } from './evaluate/run-tasks.ts';
import { computeLosses, type ScoredRow, testLossDifference } from './evaluate/scores/losses.ts';
import { summariseStages } from './evaluate/summarise-fits.ts';
import { findTestRows, resolveTestPeriod } from './evaluate/test-period.ts';
import { DEFAULT_MODEL_NAME } from './models/built-in-models.ts';
import { resolveModels } from './models/resolve-models.ts';
import type { Settings } from './study/settings.ts';
import type { Study } from './study/study.ts';
import { cutStudy } from './study/table/cut-study.ts';

const WINDOWS = [5, 9, 15, 30];
const SIZES = ['compact', 'paper'] as const;
const LEARNING_RATES = [0.001, 0.003, 0.01];
const DENOISING = [{ enabled: false }, { enabled: true, window: 128 }, { enabled: true, window: 256 }];
/** Three years of days. */
const MAX_SCORED_ROWS = 750;
const MIN_SCORED_ROWS = 30;

export interface TuneOptions
  extends Omit<RunOptions, 'models' | 'protocol'>,
    Pick<BacktestOptions, 'from' | 'to' | 'details'> {
  /** How many settings to try, the study's own among them. Default: 12. */
  trials?: number;
}

export type Candidate = Pick<Settings, 'network' | 'denoise'>;

export interface Tuning {
  /** The first day of the test period. Nothing from it on was seen. */
  testFrom: string;
  /** The first and last day that the trials forecast. */
  from: string;
  to: string;
  /** The study's settings, with the best trial's. */
  settings: Settings;
  /** Best first. `pinball` is averaged over the horizons, `own` marks the study's settings, and `stages` lists those used. */
  trials: (Candidate & { pinball: number; own: boolean; stages: string[] })[];
  /** Of the best against the study's own at the first horizon. Picking the best of many makes it too small. */
  pValue: number | null;
}

/** The study's own settings, then the rest of the grid in an order drawn from its seed. */
function listCandidates({ network, denoise, seed }: Settings): Candidate[] {
  const networks = WINDOWS.flatMap((window) =>
    SIZES.flatMap((size) => LEARNING_RATES.map((learningRate) => ({ ...network, window, size, learningRate }))),
  );
  const grid = networks.flatMap((choice) =>
    DENOISING.map((changes) => ({ network: choice, denoise: { ...denoise, ...changes } })),
  );
  const order = Int32Array.from(grid.keys());
  shuffle(order, createRandom(seed));
  const own = { network, denoise };
  return [
    own,
    ...Array.from(order, (i) => grid[i]).filter((candidate) => JSON.stringify(candidate) !== JSON.stringify(own)),
  ];
}

/**
 * A seeded random search over the network's window, size and learning rate, and the denoising. Each trial is a variant
 * in one walk-forward test on the last third of the rows before the test period, with everything later cut off first.
 */
export async function tune(study: Study, options: TuneOptions = {}): Promise<Tuning> {
  checkRunOptions('tune', options, ['from', 'to', 'details', 'trials']);
  const { trials = 12 } = options;
  checkInteger('tune', 'trials', trials, 1, 72);
  const period = resolveTestPeriod(study, options);
  const fullRun = prepareRun(study, { ...options, models: [DEFAULT_MODEL_NAME] }, period);
  const { protocol, settings } = fullRun;
  if (protocol.lookAhead) throw new InputError('protocol: settings cannot be chosen by looking ahead');
  const maxHorizon = Math.max(...settings.horizons);
  checkHistory(fullRun, maxHorizon);
  const { dates, issuedAt } = fullRun.source;
  const firstTest = findTestRows(fullRun.source, period, maxHorizon).start;
  const end = firstTest + 1 - maxHorizon;
  const start = Math.max(getEarliestRow(maxHorizon), end - Math.min(MAX_SCORED_ROWS, Math.ceil(end / 3)));
  const testFrom = dates[firstTest + maxHorizon];
  if (end - start < MIN_SCORED_ROWS)
    throw new InputError(`there are too few rows before the test period (from ${testFrom}) to tune on; start it later`);

  const candidates = listCandidates(settings).slice(0, trials);
  const variants = Object.fromEntries(candidates.map((candidate, index) => [`trial ${index + 1}`, candidate]));
  const run = replaceStudy(fullRun, cutStudy(fullRun.study, issuedAt[firstTest]));
  run.models = resolveModels(run.study, { ...settings, variants }, Object.keys(variants));
  const results = await runTasks(
    run,
    planTasks(run, () => ({ start, end })),
  );
  const scored = run.models.map((model, index) => {
    const fits = results.filter((result) => result.model === model);
    const rows = fits.flatMap((fit) => fit.rows) as ScoredRow[];
    const losses = settings.horizons.map((horizon) =>
      computeLosses(
        rows.filter((row) => row.horizon === horizon),
        settings,
      ),
    );
    const stages = summariseStages(fits).flatMap(({ name, used }) => (used ? [name] : []));
    return { losses, trial: { ...candidates[index], pinball: mean(losses.map(mean)), own: index === 0, stages } };
  });
  const ranked = scored.toSorted((a, b) => a.trial.pinball - b.trial.pinball);
  const { network, denoise } = ranked[0].trial;
  return {
    testFrom,
    from: dates[start + settings.horizons[0]],
    to: dates[firstTest],
    settings: { ...settings, network, denoise },
    trials: ranked.map(({ trial }) => trial),
    pValue: testLossDifference(ranked[0].losses[0], scored[0].losses[0], settings.horizons[0]),
  };
}
