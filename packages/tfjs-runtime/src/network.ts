import { checkChoice, checkInteger, checkOptions, InputError } from '@gold/internal';
import { util, type Variable } from '@tensorflow/tfjs-core';
import type { LayersModel } from '@tensorflow/tfjs-layers';
import { choosePredictionDevice, runWithFallback } from './devices/choose.ts';
import { predictOnSimd, simdDevice } from './devices/simd-device.ts';
import { createMutableTensor } from './simd/program.ts';
import { getSimdBackend, withSimd } from './simd/start.ts';
import { getDefaultThreadCount, MAX_THREAD_COUNT, supportsThreads } from './simd/thread-pool.ts';
import { BACKENDS, type BackendChoice, type BackendName, type ModelOwner, type RowReader } from './training/device.ts';

export interface NetworkOptions {
  /**
   * The most threads that a large fit or prediction uses on `simd`, with the same bits for any number. Default: one for
   * each core, up to 8. In a browser or a worker thread there is always one.
   */
  threads?: number;
}

/**
 * Owns a `LayersModel` with one input and one output, and runs it over plain arrays. The model lives on the `simd`
 * backend; a job on a GPU works on a copy.
 *
 * @example
 * const network = new Network(() => sequential({ layers: [new Dense({ units: 1, inputShape: [3] })] }));
 * network.predict(new Float32Array([1, 2, 3]));
 */
export class Network implements ModelOwner {
  readonly model: LayersModel;
  /** The shape of one row of input. */
  readonly inputShape: number[];
  /** The number of values in one row of output. */
  readonly outputWidth: number;
  /** In the order of `getWeights`. */
  readonly variables: Variable[];
  readonly threadCount: number;
  /** Where the latest `fit` or `predictRows` ran. Before any, the backend that was named, or `simd`. */
  backend: BackendName;
  /** Rises whenever the weights are changed in place. */
  version: number = 0;
  /** True while a fit is under way. */
  isFitting: boolean = false;
  isDisposed: boolean = false;
  private readonly resources = new Map<string, { dispose(): void }>();
  /** The storage of each variable that the resources refer to. */
  private dataIds: object[] = [];

  /**
   * `weights`, if given, replace those that the layers start with. `choice` is the backend of `fit` and `predictRows`;
   * for `cuda`, `build` must make a new model on each call.
   */
  constructor(
    readonly build: () => LayersModel,
    weights?: Float32Array[],
    readonly choice: BackendChoice = 'simd',
    options: NetworkOptions = {},
  ) {
    checkChoice('Network', 'backend', choice, BACKENDS);
    checkOptions('Network', options, ['threads']);
    const { threads = getDefaultThreadCount() } = options;
    checkInteger('Network', 'threads', threads, 1, MAX_THREAD_COUNT);
    this.threadCount = supportsThreads() ? threads : 1;
    this.backend = choice === 'auto' ? 'simd' : choice;
    this.model = withSimd(build);
    this.inputShape = this.model.inputs[0].shape.slice(1) as number[];
    this.outputWidth = util.sizeFromShape(this.model.outputs[0].shape.slice(1) as number[]);
    this.variables = this.model.getWeights() as Variable[];
    try {
      if (weights) this.setWeights(weights);
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  /** The number of rows in `x`. */
  countRows(caller: string, x: ArrayLike<number>): number {
    const width = util.sizeFromShape(this.inputShape);
    if (typeof x !== 'object' || typeof x?.length !== 'number' || (typeof x[0] === 'object' && x[0] !== null)) {
      const found = typeof x === 'object' && x?.length > 0 ? 'nested arrays; pass x.flat(Infinity)' : String(x);
      throw new InputError(
        `${caller}: x must be a flat array of numbers, n × ${this.inputShape.join(' × ')}, got ${found}`,
      );
    }
    if (x.length % width === 0) return x.length / width;
    throw new InputError(`${caller}: x has ${x.length} values, which is not n × ${this.inputShape.join(' × ')}`);
  }

  /** The outputs of all rows, end to end, computed at once on `simd`. A row's output does not depend on the other rows. */
  predict(x: Float32Array): Float32Array {
    this.adoptReplacedWeights();
    this.countRows('predict', x);
    return predictOnSimd(this, x);
  }

  /** The same on the network's backend. `read` gives the input a slice at a time, so it is never all in memory. */
  async predictRows(rowCount: number, read: RowReader): Promise<Float32Array> {
    this.adoptReplacedWeights();
    const readRows: RowReader = (first, end) => {
      const x = read(first, end);
      if (this.countRows('predictRows', x) === end - first) return x;
      throw new InputError(
        `predictRows: read(${first}, ${end}) must return ${end - first} rows, got ${x.length} values`,
      );
    };
    const pending = choosePredictionDevice(this.choice, this, rowCount, readRows);
    if (pending === simdDevice) {
      this.backend = 'simd';
      return rowCount === 1 ? predictOnSimd(this, readRows(0, 1)) : simdDevice.predictRows(this, rowCount, readRows);
    }
    const chosen = await pending;
    this.checkAlive('predict');
    const [backend, outputs] = await runWithFallback(chosen, (device) => device.predictRows(this, rowCount, readRows));
    this.backend = backend;
    return outputs;
  }

  /** Copies of the weights, in the order of `model.getWeights()`. */
  getWeights(): Float32Array[] {
    this.checkAlive('getWeights');
    return this.variables.map((variable) => getSimdBackend().viewValues(variable).slice());
  }

  /** Copies the weights into storage that no other tensor shares. */
  setWeights(weights: Float32Array[]): void {
    this.checkAlive('setWeights');
    if (this.isFitting) throw new InputError('setWeights: the model is being fitted; await that first');
    const [expected, actual] = [this.variables.map(({ size }) => size), weights.map(({ length }) => length)];
    if (!util.arraysEqual(expected, actual)) {
      throw new InputError(`The weights do not fit the model: expected lengths [${expected}], got [${actual}]`);
    }
    this.disposeResources();
    withSimd(() => {
      for (const [index, variable] of this.variables.entries()) {
        const storage = createMutableTensor(variable.shape);
        getSimdBackend().viewValues(storage).set(weights[index]);
        variable.assign(storage);
        storage.dispose();
      }
    });
    this.dataIds = this.variables.map(({ dataId }) => dataId);
  }

  getResource<Resource extends { dispose(): void }>(key: string, create: () => Resource): Resource {
    this.checkAlive('predict');
    return this.resources.getOrInsertComputed(key, create) as Resource;
  }

  checkAlive(caller: string): void {
    if (this.isDisposed) throw new InputError(`${caller}: the model has been disposed`);
  }

  dispose(): void {
    if (this.isDisposed) return;
    this.isDisposed = true;
    this.disposeResources();
    this.model.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  /** Weights may have been replaced through `model`, which the recordings would miss. */
  private adoptReplacedWeights(): void {
    this.checkAlive('predict');
    if (this.variables.some(({ dataId }, index) => dataId !== this.dataIds[index])) this.setWeights(this.getWeights());
  }

  private disposeResources(): void {
    for (const resource of this.resources.values()) resource.dispose();
    this.resources.clear();
  }
}
