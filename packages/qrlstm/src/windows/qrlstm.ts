import { checkFinite, checkNumber, checkOptions, InputError } from '@gold/internal';
import { type BackendName, checkBackend, fit, type History, Network } from '@gold/tfjs-runtime';
import type { LayersModel } from '@tensorflow/tfjs-layers';
import { type CustomLayers, checkSavedPositions, listCustomPositions } from '../network/custom-layers.ts';
import { RUNTIME_OPTION_NAMES, type RuntimeOptions } from '../network/runtime-options.ts';
import { readPrecision, type SaveOptions, storeNetwork } from '../network/weight-storage.ts';
import { buildModel } from './architecture.ts';
import { computeAttention } from './attention.ts';
import { countOutputsPerHorizon, type QrlstmConfig, type QrlstmOptions, resolveConfig } from './config.ts';
import { type PredictOptions, planQrlstmFit, type QrlstmFitOptions } from './fit-options.ts';
import { flattenRows, type Rows } from './flatten-rows.ts';
import { learnInputScaling, scaleInputs } from './input-scaling.ts';
import { createObjective } from './objective.ts';
import { checkOffset } from './offset.ts';
import { zeroSmallestWeights } from './pruning.ts';
import { FORMAT, type Learned, readSaved, type SavedQrlstm, VERSION } from './saved.ts';
import { learnTargetScaling, scaleTargets, unscaleOutputs } from './target-scaling.ts';
import { detrendTargets, getRowFrame, learnTrend } from './trend.ts';

/** A CNN-QRLSTM or one of its relatives. It holds WebAssembly memory until it is disposed. */
export class Qrlstm {
  private readonly network: Network;
  private readonly customLayers: CustomLayers | undefined;
  private learned: Learned | undefined;

  constructor(
    readonly config: QrlstmConfig,
    { backend = 'auto', threads, customLayers }: RuntimeOptions,
    restored?: { learned: Learned; weights: Float32Array[] },
  ) {
    this.network = new Network(() => buildModel(config, customLayers), restored?.weights, backend, { threads });
    this.customLayers = customLayers;
    this.learned = restored?.learned;
  }

  /** Where the latest `fit` or `predict` ran. Before any, the backend that was named, or `simd`. */
  get backend(): BackendName {
    return this.network.backend;
  }

  /** The network itself. It takes standardised inputs, and gives unsorted, standardised corrections. */
  get layersModel(): LayersModel {
    return this.network.model;
  }

  /**
   * Learns from `rows` (n × window × features) and `rowTargets` (n × horizons), flat or nested, oldest row first.
   * Scaling comes from the training
   * rows of the first fit; a later fit continues training. Losses are means, in the units of the targets or their square.
   */
  async fit(rows: Rows, rowTargets: Rows, options: QrlstmFitOptions = {}): Promise<History> {
    const { config } = this;
    const { horizons, seed } = config;
    const { offset, onEpoch } = options;
    const [x, rowCount] = this.readRows('fit', rows);
    const y = flattenRows('fit', 'y', rowTargets, [horizons, 1]);
    checkFinite('fit', 'x', x);
    checkFinite('fit', 'y', y);
    if (y.length !== rowCount * horizons) {
      const each = horizons > 1 ? `, each with ${horizons} horizons` : '';
      throw new InputError(`fit: y has ${y.length} values, but x has ${rowCount} rows${each}`);
    }
    checkOffset('fit', offset, rowCount, this.config, this.learned?.targets);
    const { trainingRows, ...plan } = planQrlstmFit(this.config, rowCount, options);
    const trend = this.learned ? this.learned.trend : learnTrend(x, y, trainingRows, config, Boolean(offset));
    const detrended = detrendTargets(x, y, config, trend);
    const learned = this.learned ?? {
      ...(trend && { trend }),
      inputs: learnInputScaling(x, trainingRows, config, trend),
      targets: learnTargetScaling(detrended, offset, trainingRows, config),
      fits: 0,
    };
    const { targets, fits } = learned;
    const data = {
      x: scaleInputs('fit', x, [0, rowCount], config, learned),
      y: scaleTargets(detrended, offset, countOutputsPerHorizon(config), targets),
    };
    const { loss, unit } = createObjective(config, targets.scale);
    const unscale = (value: number): number => value * unit;
    const { losses, validationLosses, bestEpoch } = await fit(this.network, data, {
      ...plan,
      loss,
      seed: [seed, fits],
      onEpoch: ({ epoch, loss, validationLoss }) =>
        onEpoch?.({ epoch, loss: unscale(loss), validationLoss: validationLoss && unscale(validationLoss) }),
    });
    this.learned = { ...learned, fits: fits + 1 };
    return { losses: losses.map(unscale), validationLosses: validationLosses.map(unscale), bestEpoch };
  }

  /**
   * The quantiles, never crossing, as n × horizons × quantiles; under the squared loss, the means, as n × horizons.
   * A row's result does not depend on the other rows.
   */
  async predict(rows: Rows, options: PredictOptions = {}): Promise<Float32Array> {
    checkOptions('predict', options, ['offset']);
    const { offset } = options;
    const { config } = this;
    this.network.checkAlive('predict');
    const [x, rowCount] = this.readRows('predict', rows);
    checkOffset('predict', offset, rowCount, config, this.learned?.targets);
    if (this.learned || !offset) {
      const learned = this.getLearned('predict');
      const { targets, trend } = learned;
      const outputs = await this.network.predictRows(rowCount, (first, end) =>
        scaleInputs('predict', x, [first, end], config, learned),
      );
      return unscaleOutputs(outputs, offset, config, targets, trend && ((row) => getRowFrame(x, row, config, trend)));
    }
    checkFinite('predict', 'x', x, 0);
    return unscaleOutputs(new Float32Array(offset.length), offset, config, { base: null, scale: 1 });
  }

  /** The attention weight of each step of each row, as n × window, oldest step first. A row's weights sum to 1. */
  async attention(rows: Rows): Promise<Float32Array> {
    if (!this.config.attention) throw new InputError('attention: the model was created with attention: false');
    const learned = this.getLearned('attention');
    const [x, rowCount] = this.readRows('attention', rows);
    const scaled = scaleInputs('attention', x, [0, rowCount], this.config, learned);
    return computeAttention(this.config, this.customLayers, this.network, scaled);
  }

  /** Zeroes the smallest `fraction` of the weights, except biases, which shrinks the saved model. A later fit regrows them. */
  prune(fraction: number): void {
    this.getLearned('prune');
    checkNumber('prune', 'fraction', fraction, 0, 1);
    const weights = this.network.getWeights();
    const variables = this.layersModel.weights;
    zeroSmallestWeights(
      weights.filter((_, i) => variables[i].shape.length > 1),
      fraction,
    );
    this.network.setWeights(weights);
  }

  /** The fitted model as one value for `JSON.stringify`, which `loadQrlstm` takes. */
  save(options: SaveOptions = {}): SavedQrlstm {
    const precision = readPrecision(options);
    const { config, learned } = structuredClone({ config: this.config, learned: this.getLearned('save') });
    const customLayers = listCustomPositions('save', this.customLayers);
    return {
      format: FORMAT,
      version: VERSION,
      config,
      learned,
      customLayers,
      weights: storeNetwork(this.network, precision),
    };
  }

  dispose(): void {
    this.network.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  /** @internal */
  getLearned(caller: string): Learned {
    this.network.checkAlive(caller);
    if (!this.learned) throw new InputError(`${caller}: the model has not been fitted; await fit first`);
    return this.learned;
  }

  private readRows(caller: string, rows: Rows): [x: ArrayLike<number>, rowCount: number] {
    const x = flattenRows(caller, 'x', rows, [this.config.window, this.config.features]);
    return [x, this.network.countRows(caller, x)];
  }
}

/**
 * A convolutional LSTM network that predicts quantiles.
 *
 * @example
 * const model = await createQrlstm({ window: 9, features: 4 });
 * await model.fit(x, y);
 * const quantiles = await model.predict(x);
 * model.dispose();
 */
export async function createQrlstm(options: QrlstmOptions): Promise<Qrlstm> {
  const config = resolveConfig('createQrlstm', options);
  await checkBackend(options.backend ?? 'auto', 'createQrlstm');
  return new Qrlstm(config, options);
}

/** The model that `save` returned. From float32 it predicts the same bits, and it can be trained on. */
export async function loadQrlstm(saved: SavedQrlstm, options: RuntimeOptions = {}): Promise<Qrlstm> {
  checkOptions('loadQrlstm', options, RUNTIME_OPTION_NAMES);
  const { config, ...restored } = readSaved(saved);
  checkSavedPositions('loadQrlstm', saved.customLayers, options.customLayers);
  await checkBackend(options.backend ?? 'auto', 'loadQrlstm');
  return new Qrlstm(config, options, restored);
}
