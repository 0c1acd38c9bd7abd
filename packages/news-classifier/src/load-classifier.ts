import { checkChoice, checkInteger, checkOptions, InputError } from '@gold/internal';
import { LABELS, LANGUAGES, loadLanguage, parseLabels } from '@gold/mi-lexicon';
import { checkBackend, checkFormat, decodeWeights, Network } from '@gold/tfjs-runtime';
import { buildModel } from './architecture.ts';
import { FORMAT, NewsClassifier, type SavedClassifier, VERSION } from './classifier.ts';
import { type ClassifierConfig, LIMITS, type RuntimeOptions } from './config.ts';

const CALLER = 'loadClassifier';

function checkList(name: string, list: unknown, min: number, max: number): void {
  if (!Array.isArray(list)) throw new InputError(`${CALLER}: the saved model has no ${name}`);
  checkInteger(CALLER, `the count of ${name}`, list.length, min, max);
}

function readConfig(config: ClassifierConfig | undefined): ClassifierConfig {
  const {
    language,
    classes,
    labelMap = {},
    decode,
    vocabulary,
    length,
    dimension,
  } = structuredClone(config ?? {}) as ClassifierConfig;
  checkChoice(CALLER, 'language', language, LANGUAGES);
  checkList('classes', classes, 2, LABELS.length);
  for (const label of classes) checkChoice(CALLER, 'a class', label, LABELS);
  checkList('vocabulary', vocabulary, 1, LIMITS.words);
  checkInteger(CALLER, 'length', length, 1, LIMITS.length);
  checkInteger(CALLER, 'dimension', dimension, 1, LIMITS.dimension);
  if (decode !== undefined) checkChoice(CALLER, 'decode', decode, [true, false]);
  return {
    language,
    classes,
    labelMap: parseLabels([], { labelMap }).labelMap,
    ...(decode && { decode }),
    vocabulary,
    length,
    dimension,
  };
}

/** The classifier that `save` returned. It predicts the same. */
export async function loadClassifier(saved: SavedClassifier, options: RuntimeOptions = {}): Promise<NewsClassifier> {
  checkOptions(CALLER, options, ['backend', 'threads']);
  const { backend = 'simd', threads } = options;
  checkFormat(CALLER, saved, FORMAT, VERSION);
  const config = readConfig(saved.config);
  checkList('weights', saved.weights, 1, LIMITS.networks);
  const decoded = saved.weights.map((weights) => decodeWeights(CALLER, weights));
  // Checked before anything is built, since a few bytes of configuration can describe a huge table.
  if (decoded.some(([table]) => !(table?.length > config.vocabulary.length * config.dimension))) {
    throw new InputError(`${CALLER}: the weights do not fit the vocabulary`);
  }
  await checkBackend(backend, CALLER);
  await loadLanguage(config.language);
  const networks: Network[] = [];
  try {
    for (const weights of decoded)
      networks.push(new Network(() => buildModel(config, 0), weights, backend, { threads }));
  } catch (error) {
    for (const network of networks) network.dispose();
    throw error;
  }
  return new NewsClassifier(config, networks);
}
