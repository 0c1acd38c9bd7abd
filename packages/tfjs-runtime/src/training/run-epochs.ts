import { InputError, type Random, shuffle } from '@gold/internal';
import { yieldToEventLoop } from '../platform/host.ts';
import type { Trainer, TrainingJob } from './device.ts';
import { EarlyStopping } from './early-stopping.ts';
import { RateSchedule } from './rate-schedule.ts';
import type { History } from './types.ts';

/** The longest that training blocks the thread before timers and events, such as an abort, can run. */
const TIME_SLICE_MS = 50;
/** Steps queued on a device before the loop waits for it. This bounds the queue, and the delay of an abort. */
const MAX_QUEUED_STEPS = 64;
/** Whole numbers below this are exact in float32. */
const NOISE_RANGE = 1 << 24;

function checkLoss(loss: number, epoch: number): number {
  if (Number.isFinite(loss)) return loss;
  throw new InputError(`fit: the loss became ${loss} in epoch ${epoch}; lower learningRate or look for extreme values`);
}

/**
 * The training loop of every backend. The trainer's checkpoint is that of `bestEpoch`, unless that is 0.
 * `throwIfCancelled` is called after every wait.
 */
export async function runEpochs(
  trainer: Trainer,
  { plan, rowCount, data }: TrainingJob,
  random: Random,
  throwIfCancelled: () => void,
): Promise<History> {
  const { epochs, batchSize, trainingRows, patience, margin, onEpoch } = plan;
  throwIfCancelled();
  const stopping =
    trainingRows < rowCount ? new EarlyStopping(await trainer.validate(trainingRows), patience, margin) : undefined;
  const order = Int32Array.from({ length: trainingRows }, (_, row) => row);
  const schedule = new RateSchedule(plan);
  const losses: number[] = [];
  let sliceStart = performance.now();
  throwIfCancelled();

  for (let epoch = 1; epoch <= epochs && !stopping?.shouldStop; epoch++) {
    if (data.resample) {
      data.resample(epoch);
      trainer.reloadData?.();
    }
    shuffle(order, random);
    const isValidated = Boolean(stopping) || epoch === epochs;
    let totalLoss = 0;
    for (let first = 0, step = 1; first < trainingRows; first += batchSize, step++) {
      const isLast = first + batchSize >= trainingRows;
      const [rows, noise] = [order.subarray(first, first + batchSize), random.integer(NOISE_RANGE)];
      trainer.runStep({ rows, noise, rates: schedule.getNextRates(isLast && isValidated) });
      if (step % MAX_QUEUED_STEPS === 0 && !isLast) totalLoss += checkLoss(await trainer.collectLoss(), epoch);
      if (performance.now() - sliceStart >= TIME_SLICE_MS) {
        await yieldToEventLoop();
        sliceStart = performance.now();
      }
      throwIfCancelled();
    }
    // Without held-out rows, one row shows whether the last step left the weights finite.
    const [lastLoss, rowLosses] = await Promise.all([
      trainer.collectLoss(),
      isValidated && trainer.validate(stopping ? trainingRows : rowCount - 1),
    ]);
    throwIfCancelled();
    const loss = (totalLoss + checkLoss(lastLoss, epoch)) / trainingRows;
    losses.push(loss);
    if (rowLosses) {
      checkLoss(stopping ? stopping.addEpoch(rowLosses) : rowLosses[0], epoch);
      if (!stopping || stopping.bestEpoch === epoch) trainer.saveCheckpoint();
    }
    await onEpoch?.({ epoch, loss, validationLoss: stopping?.losses[epoch] });
    throwIfCancelled();
  }
  return { losses, validationLosses: stopping?.losses ?? [], bestEpoch: stopping?.bestEpoch ?? losses.length };
}
