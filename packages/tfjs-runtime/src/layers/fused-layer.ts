import {
  checkInteger,
  checkNumber,
  checkOptions,
  createRandom,
  DEFAULT_SEED,
  InputError,
  type Random,
} from '@gold/internal';
import { scalar, type serialization, type Tensor, tensor, tidy, util } from '@tensorflow/tfjs-core';
import { InputSpec, type initializers, type LayerVariable, layers, type Shape } from '@tensorflow/tfjs-layers';

export interface LayerOptions {
  /** Fixes the initial weights, or the dropout masks. Give each layer of a model its own. */
  seed?: number;
  /** Multiplies the random initial weights. Default 1. With 0, a last layer starts by predicting zero. */
  gain?: number;
  name?: string;
  trainable?: boolean;
  /** The shape of one sample, for the first layer of a `sequential` model. */
  inputShape?: number[];
}

/** The context of one call of a layer. */
export interface CallContext {
  training?: boolean;
  /** One random number that fixes this step's dropout masks. */
  noise?: Tensor;
}

/** Ours, and those that TensorFlow.js gives every layer, which a saved model's configuration includes. */
const COMMON_OPTION_NAMES = [
  'seed',
  'gain',
  'name',
  'trainable',
  'inputShape',
  'batchInputShape',
  'batchSize',
  'dtype',
  'inputDType',
  'weights',
];

type Initializer = ReturnType<typeof initializers.zeros>;

/** What our layers share: seeded weights, and a configuration that is simply their options. */
export abstract class FusedLayer<Options extends LayerOptions> extends layers.Layer {
  /** The options of the layer itself. */
  static readonly optionNames: readonly string[] = [];
  protected readonly seed: number;
  private random: Random | undefined;
  private callCount: number = 0;

  constructor(protected readonly options: Options = {} as Options) {
    super(options);
    const { optionNames } = this.constructor as typeof FusedLayer;
    const layerName = this.getClassName().replace(/^Gold/, '');
    checkOptions<Record<string, unknown>>(layerName, { ...(options as object) }, [
      ...optionNames,
      ...COMMON_OPTION_NAMES,
    ]);
    this.seed = options.seed ?? DEFAULT_SEED;
    checkInteger(layerName, 'seed', this.seed);
    checkNumber(layerName, 'gain', options.gain ?? 1, 0);
  }

  /** `loadLayersModel` adds `customObjects` to the saved configuration, which is not an option. */
  static override fromConfig<Layer extends serialization.Serializable>(
    LayerClass: serialization.SerializableConstructor<Layer>,
    { customObjects: _customObjects, ...options }: serialization.ConfigDict,
  ): Layer {
    return new LayerClass(options);
  }

  protected abstract forward(inputs: Tensor[], context: CallContext): Tensor;

  /** Checks the options against the shape of the input, and adds the weights. */
  protected setUp(_shape: Shape): void {}

  override build(shape: Shape | Shape[]): void {
    const shapes = (Array.isArray(shape[0]) ? shape : [shape]) as Shape[];
    // The kernels trust their shapes, so TensorFlow.js is asked to check every input.
    this.inputSpec = shapes.map((each) => new InputSpec({ ndim: each.length, shape: [null, ...each.slice(1)] }));
    this.setUp(shapes[0]);
    this.built = true;
  }

  override call(inputs: Tensor | Tensor[], context: CallContext): Tensor {
    return tidy(() => this.forward([inputs].flat(), context));
  }

  override getConfig(): serialization.ConfigDict {
    return { ...(this.options as object), ...super.getConfig() };
  }

  /** This call's random number. `LayersModel.fit` supplies none, so the call count is used there. */
  protected getNoise(context: CallContext): Tensor {
    return context.noise ?? scalar(this.callCount++);
  }

  /** The steps and width of an input that must be `rows × steps × width`. */
  protected getSequenceShape(shape: Shape): [steps: number, width: number] {
    const [, steps, width] = shape;
    if (shape.length === 3 && steps && width) return [steps, width];
    throw new InputError(`${this.name}: expected rows × steps × width with fixed steps, got ${JSON.stringify(shape)}`);
  }

  /** A weight whose `i`-th value is `value(i)`. */
  protected addValues(name: string, shape: number[], value: (index: number) => number): LayerVariable {
    const values = new Float32Array(util.sizeFromShape(shape));
    for (let i = 0; i < values.length; i++) values[i] = value(i);
    return this.addWeight(name, shape, 'float32', { apply: () => tensor(values, shape) } as unknown as Initializer);
  }

  /** A weight drawn uniformly from `±limit`. */
  protected addUniform(name: string, shape: number[], limit: number): LayerVariable {
    this.random ??= createRandom(this.seed);
    const { random } = this;
    const bound = limit * (this.options.gain ?? 1);
    return this.addValues(name, shape, () => 2 * bound * random.uniform() - bound);
  }

  /** A kernel of `... × inputs × outputs`, drawn as Glorot and Bengio (2010) propose. */
  protected addGlorot(name: string, shape: number[]): LayerVariable {
    const [inputs, outputs] = shape.slice(-2);
    const fans = util.sizeFromShape(shape.slice(0, -2)) * (inputs + outputs);
    return this.addUniform(name, shape, Math.sqrt(6 / fans));
  }
}
