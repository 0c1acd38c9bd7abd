import { checkInteger, checkOptions, createRandom, DEFAULT_SEED, InputError, shuffle } from '@gold/internal';
import { LABELS, type Label, type LabelMap, parseLabels, type RawLabel } from '@gold/mi-lexicon';
import {
  checkBackend,
  type Dataset,
  type EpochReport,
  FIT_OPTION_NAMES,
  type FitOptions,
  type FitRequest,
  fitMany,
  fusedCrossEntropy,
  layerSeeds,
  Network,
  planFit,
} from '@gold/tfjs-runtime';
import { buildModel } from './architecture.ts';
import { checkExamples, NewsClassifier } from './classifier.ts';
import { type ClassifierConfig, LIMITS, type RuntimeOptions } from './config.ts';
import { assignEmbeddings, DEFAULT_DIMENSION } from './embeddings.ts';
import { type CorpusOptions, readCorpus } from './read-corpus.ts';
import { createIdMap, encodeTexts } from './vocabulary.ts';

const CALLER = 'trainClassifier';
const OPTION_NAMES = [
  'language',
  'embeddings',
  'length',
  'maxWords',
  'labelMap',
  'networks',
  'seed',
  'backend',
  'threads',
] as const;

/** The defaults of fitting are 30 epochs, a tenth held out, patience 3, a rate of 0.002, decay 0.1 and averaging. */
export interface TrainOptions extends CorpusOptions, RuntimeOptions, Omit<FitOptions, 'onEpoch'> {
  /** For labels other than the usual ones, such as `{ buy: 'positive', hold: 'neutral', sell: 'negative' }`. */
  labelMap?: LabelMap;
  /** Networks whose probabilities are averaged, up to 32. Each holds out other texts. Default 5. */
  networks?: number;
  /** Default 1. */
  seed?: number;
  /** Called after each epoch of each network. Both are counted from 1. */
  onEpoch?: (report: EpochReport & { network: number; networks: number }) => unknown;
}

/**
 * Trains the classifier on labelled texts. Labels may be names (`positive`, `bearish`, `none`, `利好`) or numbers
 * (0 and 1; −1, 0 and 1; or 0, 1 and 2, from negative to positive). The texts held out for early stopping are drawn
 * at random, so their order does not matter.
 *
 * @example
 * const classifier = await trainClassifier(texts, labels);
 * const [{ label, score }] = await classifier.predict(['Gold slips as the dollar firms']);
 */
export async function trainClassifier(
  texts: readonly string[],
  labels: ArrayLike<RawLabel>,
  options: TrainOptions = {},
): Promise<NewsClassifier> {
  checkOptions(CALLER, options, [...FIT_OPTION_NAMES, ...OPTION_NAMES]);
  const {
    networks: networkCount = 5,
    seed = DEFAULT_SEED,
    backend = 'simd',
    threads,
    onEpoch,
    batchSize,
    margin,
    signal,
  } = options;
  checkExamples(CALLER, texts, labels);
  checkInteger(CALLER, 'networks', networkCount, 1, LIMITS.networks);
  checkInteger(CALLER, 'seed', seed);
  await checkBackend(backend, CALLER);
  const {
    epochs = 30,
    validation = 0.1,
    patience = 3,
    learningRate = 0.002,
    weightDecay = 0.1,
    average = true,
  } = options;
  const settings = { epochs, batchSize, validation, patience, margin, learningRate, weightDecay, average, signal };
  planFit(texts.length, settings);
  const { labels: actual, labelMap } = parseLabels(labels, { labelMap: options.labelMap });
  const classes = LABELS.filter((label) => actual.includes(label));
  if (classes.length < 2) throw new InputError(`${CALLER}: every label is ${classes[0]}; two classes are needed`);
  const { words, embeddings, ...corpus } = await readCorpus(CALLER, texts, options);
  const dimension = embeddings?.dimension ?? DEFAULT_DIMENSION;
  const config: ClassifierConfig = { ...corpus, dimension, classes, labelMap, decode: true };

  const nextSeed = layerSeeds(seed);
  const seeds = Array.from({ length: networkCount }, nextSeed);
  const networks: Network[] = [];
  try {
    for (const networkSeed of seeds)
      networks.push(new Network(() => buildModel(config, networkSeed), undefined, backend, { threads }));
    if (embeddings) for (const network of networks) assignEmbeddings(network, config.vocabulary, embeddings);
    const createRequest = (network: Network, index: number): FitRequest => ({
      network,
      data: shuffleExamples(words, actual, config, seeds[index]),
      options: {
        ...settings,
        loss: fusedCrossEntropy,
        seed: [seeds[index], 2],
        onEpoch: (report) => onEpoch?.({ ...report, network: index + 1, networks: networkCount }),
      },
    });
    const histories = await fitMany(networks.map(createRequest));
    return new NewsClassifier(config, networks, histories);
  } catch (error) {
    for (const network of networks) network.dispose();
    throw error;
  }
}

function shuffleExamples(words: string[][], actual: Label[], config: ClassifierConfig, seed: number): Dataset {
  const { vocabulary, length, classes } = config;
  const order = Int32Array.from(words.keys());
  shuffle(order, createRandom(seed, 1));
  const y = new Float32Array(order.length * classes.length);
  for (const [row, source] of order.entries()) y[row * classes.length + classes.indexOf(actual[source])] = 1;
  const texts = Array.from(order, (source) => words[source]);
  return { x: encodeTexts(texts, createIdMap(vocabulary), length), y };
}
