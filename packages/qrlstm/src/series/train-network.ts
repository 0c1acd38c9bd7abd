import { createRandom } from '@gold/internal';
import { fit, fusedPinball, meanOverParts, type Network } from '@gold/tfjs-runtime';
import type { SeriesProgress, TrainingSettings } from './options.ts';
import type { Panel } from './panel.ts';
import type { Predictor } from './predictor.ts';
import type { Schedule } from './schedule.ts';
import { WindowEncoder } from './window-encoder.ts';
import type { WindowRef, WindowSampler } from './window-sampler.ts';

/** The most input and target values of the windows that are in memory at once: 16 MiB. */
export const BUFFER_VALUE_COUNT = 1 << 22;
/** An epoch is about one pass over the windows, within these numbers of steps. */
const [MIN_EPOCH_STEPS, MAX_EPOCH_STEPS] = [8, 64];
/** Training stops after this fraction of the cycle without an improvement. */
const EARLY_STOPPING_FRACTION = 0.3;
const WEIGHT_DECAY = 0.3;

export interface TrainingRequest {
  network: Network;
  /** Gives the encoding and the base quantiles. */
  baseline: Predictor;
  panel: Panel;
  sampler: WindowSampler;
  /** With none, all steps run and the last weights are kept. */
  validationWindows: WindowRef[];
  schedule: Schedule;
  /** Names the random stream. */
  seed: number[];
  settings: TrainingSettings;
  identity: Pick<SeriesProgress, 'stage' | 'architecture' | 'networkIndex'>;
}

/** Trains on windows that are drawn and encoded anew for each epoch. Returns the step whose weights were kept. */
export async function trainNetwork(request: TrainingRequest): Promise<number> {
  const { network, baseline, sampler, validationWindows, schedule, seed, settings, identity } = request;
  const { batchSize, learningRate, cycleSteps, maxSteps } = schedule;
  const { encoding, levels, base } = baseline;
  const encoder = new WindowEncoder(encoding, request.panel);
  const passSteps = Math.ceil(sampler.count / batchSize);
  const bufferSteps = Math.ceil(BUFFER_VALUE_COUNT / (batchSize * (encoder.layout.width + base.length)));
  const epochSteps = Math.min(maxSteps, bufferSteps, MAX_EPOCH_STEPS, Math.max(MIN_EPOCH_STEPS, passSteps));
  const epochs = Math.floor(maxSteps / epochSteps);
  const trainingRowCount = epochSteps * batchSize;
  const rowCount = trainingRowCount + validationWindows.length;
  const [x, y] = [new Float32Array(rowCount * encoder.layout.width), new Float32Array(rowCount * base.length)];
  const writeRows = (windows: WindowRef[], firstRow: number): void => {
    for (const [index, window] of windows.entries()) {
      encoder.loadWindow(window);
      encoder.writeInput(x, firstRow + index);
      const offset = (firstRow + index) * base.length;
      for (let step = 0, output = 0; step < encoding.horizon; step++) {
        const target = encoder.getTarget(step);
        for (let level = 0; level < levels.length; level++, output++) y[offset + output] = target - base[output];
      }
    }
  };
  writeRows(validationWindows, trainingRowCount);
  const random = createRandom(...seed, 0);
  const { bestEpoch } = await fit(
    network,
    { x, y, resample: () => writeRows(sampler.drawWindows(trainingRowCount, random), 0) },
    {
      loss: meanOverParts(fusedPinball(levels, { allowMissing: true }), encoding.horizon),
      epochs,
      batchSize,
      validation: validationWindows.length / rowCount,
      patience: Math.max(5, Math.ceil((EARLY_STOPPING_FRACTION * cycleSteps) / epochSteps)),
      learningRate,
      cycleSteps,
      weightDecay: WEIGHT_DECAY,
      average: true,
      seed,
      signal: settings.signal,
      onEpoch: ({ epoch, ...losses }) =>
        settings.onProgress?.({ ...identity, step: epoch * epochSteps, maxSteps: epochs * epochSteps, ...losses }),
    },
  );
  return bestEpoch * epochSteps;
}
