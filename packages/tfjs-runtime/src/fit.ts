import { checkOptions, createRandom, DEFAULT_SEED, InputError } from '@gold/internal';
import { chooseTrainingDevice, runWithFallback } from './devices/choose.ts';
import type { Network } from './network.ts';
import type { Loss } from './ops/loss.ts';
import { checkBatchSize } from './training/batch-limits.ts';
import type { Trainer, TrainingJob } from './training/device.ts';
import { FIT_OPTION_NAMES, planFit } from './training/plan.ts';
import { runEpochs } from './training/run-epochs.ts';
import type { Dataset, FitOptions, History } from './training/types.ts';

export interface TrainingOptions extends FitOptions {
  loss: Loss;
  /** Fixes the order of the rows and the dropout masks. A list names a stream, such as `[seed, round]`. */
  seed?: number | number[];
}

export interface FitRequest {
  network: Network;
  data: Dataset;
  options: TrainingOptions;
}

/** `predecessor` is awaited first, unless the device shares its work between fits. */
async function runFit(
  { network, data, options }: FitRequest,
  predecessor?: Promise<unknown>,
  groupSignal?: AbortSignal,
): Promise<History> {
  network.checkAlive('fit');
  checkOptions('fit', options, [...FIT_OPTION_NAMES, 'loss', 'seed']);
  if (typeof options?.loss !== 'function')
    throw new InputError('fit: loss must be a function, such as fusedSquaredError');
  const rowCount = network.countRows('fit', data.x);
  const plan = planFit(rowCount, options);
  if (data.y.length === 0 || data.y.length % rowCount !== 0) {
    throw new InputError(`fit: y has ${data.y.length} values, but x has ${rowCount} rows`);
  }
  checkBatchSize(network.model, Math.min(plan.batchSize, plan.trainingRows));
  if (network.isFitting) throw new InputError('fit: the model is already being fitted; await that first');
  const throwIfCancelled = (): void => {
    plan.signal?.throwIfAborted();
    groupSignal?.throwIfAborted();
    network.checkAlive('fit');
  };
  throwIfCancelled();

  let weights = network.getWeights();
  // New storage, since training changes the weights in place and other tensors may share the old.
  network.setWeights(weights);
  network.isFitting = true;
  const job: TrainingJob = { network, data, rowCount, loss: options.loss, plan };
  let trainer: Trainer | undefined;
  try {
    const chosen = await chooseTrainingDevice(network.choice, job);
    if (chosen.backend !== 'webgpu') await predecessor;
    throwIfCancelled();
    [network.backend, trainer] = await runWithFallback(chosen, (device) => device.createTrainer(job));
    const random = createRandom(...[options.seed ?? DEFAULT_SEED].flat());
    const history = await runEpochs(trainer, job, random, throwIfCancelled);
    if (history.bestEpoch > 0) weights = await trainer.readCheckpoint();
    return history;
  } finally {
    network.isFitting = false;
    trainer?.dispose();
    if (!network.isDisposed) network.setWeights(weights);
  }
}

/**
 * Trains with Adam on shuffled batches, and keeps the weights of the best validation loss; the initial weights are a
 * candidate too. If it fails or is aborted, the network is left as it was.
 */
export function fit(network: Network, data: Dataset, options: TrainingOptions): Promise<History> {
  return runFit({ network, data, options });
}

/**
 * Fits several networks, such as seeds or folds. On `webgpu`, those of one shape share their dispatches, as concurrent
 * calls of `fit` do. On other backends they run in order, so that one optimizer is in memory at a time. The first
 * error aborts the fits that have not ended, and is thrown once they have stopped.
 *
 * @example
 * const histories = await fitMany(networks.map((network, seed) => ({ network, data, options: { loss, seed } })));
 */
export async function fitMany(requests: readonly FitRequest[]): Promise<History[]> {
  const controller = new AbortController();
  const fits: Promise<History>[] = [];
  for (const request of requests) fits.push(runFit(request, fits.at(-1), controller.signal));
  await Promise.all(fits.map((pending) => pending.catch((error: unknown) => controller.abort(error))));
  controller.signal.throwIfAborted();
  return Promise.all(fits);
}
