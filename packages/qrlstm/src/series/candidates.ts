import { createRandom } from '@gold/internal';
import { Network } from '@gold/tfjs-runtime';
import type { RuntimeOptions } from '../network/runtime-options.ts';
import { buildSeriesNetwork, type NetworkSpec } from './architecture.ts';
import { fitBaseline } from './baselines.ts';
import type { FitContext } from './fit-context.ts';
import type { Architecture } from './options.ts';
import type { Predictor } from './predictor.ts';
import { chooseSizes, chooseStepCount, LEARNING_RATE, planFineTuning, type Schedule } from './schedule.ts';
import { scoreWindows } from './scoring.ts';
import { trainNetwork } from './train-network.ts';
import type { WindowRef } from './window-sampler.ts';

const DEFAULT_NETWORK_COUNT = 3;

/** `reference` is the best forecast without a network: the last value or the mean, by phase or not, with its drift. */
export type SeriesMethod = Architecture | 'reference' | 'seasonal-naive';

export interface Candidate {
  method: SeriesMethod;
  predictor: Predictor;
  /** The scaled pinball loss of each validation window. */
  losses: Float64Array;
  /** For a network: its shape, and its schedule up to the step with the lowest validation loss. */
  training?: { spec: NetworkSpec; schedule: Schedule };
}

export function createNetwork(
  spec: NetworkSpec,
  seed: number[],
  { backend = 'auto', threads, customLayers }: RuntimeOptions,
  weights?: Float32Array[],
): Network {
  const layerSeed = createRandom(...seed).integer(2 ** 31);
  return new Network(() => buildSeriesNetwork(spec, layerSeed, customLayers), weights, backend, { threads });
}

/** Trains one network with early stopping. `stack` owns it. */
export async function trainCandidate(
  context: FitContext,
  architecture: Architecture,
  baseline: Predictor,
  validationWindows: WindowRef[],
  stack: DisposableStack,
): Promise<Candidate> {
  const { panel, config, settings, split, seriesWeights } = context;
  const { batchSize, units } = chooseSizes(split.training.count);
  const spec = { architecture, units, encoding: baseline.encoding, levelCount: baseline.levels.length };
  const seed = [config.seed, 0];
  const network = stack.use(createNetwork(spec, seed, settings));
  const { maxSteps = chooseStepCount(architecture, network.model.countParams(), split.training.count, batchSize) } =
    settings;
  const schedule = { batchSize, learningRate: LEARNING_RATE, cycleSteps: maxSteps, maxSteps };
  const identity = { stage: 'selection', architecture, networkIndex: 0 } as const;
  const bestStep = await trainNetwork({
    network,
    baseline,
    panel,
    sampler: split.training,
    validationWindows,
    schedule,
    seed,
    settings,
    identity,
  });
  const predictor = { ...baseline, networks: [network] };
  const losses = await scoreWindows(predictor, panel, validationWindows, seriesWeights);
  return { method: architecture, predictor, losses, training: { spec, schedule: { ...schedule, maxSteps: bestStep } } };
}

/** The candidate's method, fitted on all windows. `stack` owns the new networks. */
export async function refitCandidate(
  context: FitContext,
  { method, predictor, training }: Candidate,
  stack: DisposableStack,
): Promise<Predictor> {
  const { panel, config, settings, split } = context;
  if (!training)
    return fitBaseline(context, split.all, {
      reference: predictor.encoding.reference,
      hasDrift: method === 'reference',
    });
  const { spec } = training;
  const { networks: networkCount = method === 'local' || method === 'linear' ? 1 : DEFAULT_NETWORK_COUNT } = settings;
  const networks: Network[] = [];
  for (let networkIndex = 0; networkIndex < networkCount; networkIndex++) {
    const seed = [config.seed, 1, networkIndex];
    const isValidated = networkIndex === 0;
    const network = stack.use(
      createNetwork(spec, seed, settings, isValidated ? predictor.networks[0].getWeights() : undefined),
    );
    networks.push(network);
    const schedule = isValidated ? planFineTuning(training.schedule) : training.schedule;
    if (schedule.maxSteps === 0) continue;
    const identity = { stage: 'refit', architecture: spec.architecture, networkIndex } as const;
    await trainNetwork({
      network,
      baseline: predictor,
      panel,
      sampler: split.all,
      validationWindows: [],
      schedule,
      seed,
      settings,
      identity,
    });
  }
  return { ...predictor, networks };
}
