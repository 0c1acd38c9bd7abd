import {
  Attention,
  Concatenate,
  Conv1d,
  chain,
  Dense,
  Dropout,
  Embedding,
  LastStep,
  Lstm,
  layerSeeds,
  MaxPool1d,
} from '@gold/tfjs-runtime';
import { input, type LayersModel, model } from '@tensorflow/tfjs-layers';
import type { ClassifierConfig } from './config.ts';
import { FIRST_WORD_ID } from './vocabulary.ts';

/** A convolution beside a bidirectional LSTM with attention. It gives one logit for each class. */
export function buildModel({ classes, vocabulary, length, dimension }: ClassifierConfig, seed: number): LayersModel {
  const nextSeed = layerSeeds(seed);
  const ids = input({ shape: [length] });
  const words = chain(
    ids,
    new Embedding({
      inputDim: FIRST_WORD_ID + vocabulary.length,
      outputDim: dimension,
      dropout: 0.03,
      seed: nextSeed(),
    }),
    new Dropout({ rate: 0.3, seed: nextSeed() }),
  );
  const phrases = chain(
    words,
    new Conv1d({ filters: 128, kernelSize: 3, relu: true, seed: nextSeed() }),
    // One pool over the whole text, so that a phrase means the same wherever it stands.
    new MaxPool1d({ poolSize: length }),
    new LastStep(),
    new Dropout({ rate: 0.5, seed: nextSeed() }),
  );
  const directions = [false, true].map((reverse) =>
    chain(words, new Lstm({ units: 64, returnSequences: true, reverse, seed: nextSeed() })),
  );
  const context = chain(directions, new Concatenate(), new Attention({ seed: nextSeed() }));
  const logits = chain(
    [phrases, context],
    new Concatenate(),
    new Dense({ units: 128, relu: true, seed: nextSeed() }),
    new Dense({ units: classes.length, seed: nextSeed() }),
  );
  return model({ inputs: ids, outputs: logits });
}
