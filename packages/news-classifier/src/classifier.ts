import { checkSameLength, InputError } from '@gold/internal';
import { compareLabels, type Evaluation, parseLabels, type RawLabel } from '@gold/mi-lexicon';
import { type BackendName, encodeWeights, type History, type Network } from '@gold/tfjs-runtime';
import type { ClassifierConfig } from './config.ts';
import { averageProbabilities, type Prediction, toPrediction } from './prediction.ts';
import { checkTexts, createIdMap, encodeTexts, extractWords, hasKnownWord } from './vocabulary.ts';

export const FORMAT = '@gold/news-classifier';
export const VERSION = 1;

export interface SavedClassifier {
  format: typeof FORMAT;
  version: typeof VERSION;
  config: ClassifierConfig;
  /** The weights of each network. */
  weights: string[][];
}

/** A trained classifier. It holds WebAssembly memory until it is disposed. */
export class NewsClassifier {
  private readonly ids: Map<string, number>;

  /** `histories` has the training of each network, and is empty for a loaded classifier. */
  constructor(
    readonly config: ClassifierConfig,
    private readonly networks: Network[],
    readonly histories: History[] = [],
  ) {
    this.ids = createIdMap(config.vocabulary);
  }

  /** Where the latest training or prediction ran. */
  get backend(): BackendName {
    return this.networks[0].backend;
  }

  /**
   * The class of each text, which does not depend on the other texts. One with no known word at all, such as an
   * empty one, is neutral.
   */
  async predict(texts: readonly string[]): Promise<Prediction[]> {
    checkTexts('predict', texts);
    const { language, length, classes, decode = false } = this.config;
    const words = texts.map((text) => extractWords(text, language, length, decode));
    const x = encodeTexts(words, this.ids, length);
    const readRows = (first: number, end: number): Float32Array => x.subarray(first * length, end * length);
    const outputs = await Promise.all(this.networks.map((network) => network.predictRows(texts.length, readRows)));
    return words.map((text, row) => {
      if (!hasKnownWord(text, this.ids)) return toPrediction({ negative: 0, neutral: 1, positive: 0 });
      const logits = outputs.map((output) => output.subarray(row * classes.length, (row + 1) * classes.length));
      return toPrediction(averageProbabilities(logits, classes));
    });
  }

  /** Each text's score, which `sentimentIndex` takes in place of the lexicon's. */
  async score(texts: readonly string[]): Promise<number[]> {
    checkTexts('score', texts);
    return (await this.predict(texts)).map(({ score }) => score);
  }

  /** Accuracy and F1 against labels written like those of training. */
  async evaluate(texts: readonly string[], labels: ArrayLike<RawLabel>): Promise<Evaluation> {
    checkExamples('evaluate', texts, labels);
    const actual = parseLabels(labels, { labelMap: this.config.labelMap }).labels;
    const predicted = (await this.predict(texts)).map(({ label }) => label);
    return compareLabels(actual, predicted);
  }

  /** One value for `JSON.stringify`, which `loadClassifier` takes. */
  save(): SavedClassifier {
    this.networks[0].checkAlive('save');
    const weights = this.networks.map((network) => encodeWeights(network.getWeights()));
    return { format: FORMAT, version: VERSION, config: structuredClone(this.config), weights };
  }

  dispose(): void {
    for (const network of this.networks) network.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}

export function checkExamples(caller: string, texts: readonly string[], labels: ArrayLike<RawLabel>): void {
  checkTexts(caller, texts);
  if (typeof labels !== 'object' || labels === null) throw new InputError(`${caller}: labels must be an array`);
  checkSameLength(caller, { texts, labels });
  if (texts.length === 0) throw new InputError(`${caller}: there are no texts`);
}
