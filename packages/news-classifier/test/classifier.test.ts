import { execFileSync } from 'node:child_process';
import { compareLabels, sentimentIndex } from '@gold/mi-lexicon';
import { simdMemory } from '@gold/tfjs-runtime';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadClassifier, trainClassifier } from '../src/index.ts';
import { toPrediction } from '../src/prediction.ts';
import { labels, QUICKLY, texts } from './headlines.ts';

const classifier = await trainClassifier(texts, labels, { networks: 2, epochs: 20 });
const labelsOf = async (batch: string[], by = classifier) => (await by.predict(batch)).map(({ label }) => label);

test('learns moves and negation', async () => {
  expect(await classifier.evaluate(texts, labels)).toMatchObject({ accuracy: 1, f1: 1 });
  expect(classifier.histories).toHaveLength(2);
});

test('knows moves that only the lexicon has, unless it starts from nothing', async () => {
  const unseen = ['Gold soars in Asia', 'Gold tumbles in Asia'];
  expect(await labelsOf(unseen)).toEqual(['positive', 'negative']);
  const bare = await trainClassifier(texts, labels, { ...QUICKLY, embeddings: null });
  const [up, down] = await bare.score(unseen);
  expect(up).toBe(down);
});

test('its scores feed the sentiment index, and a text with no known word is neutral', async () => {
  const scores = await classifier.score(['Gold rises', 'Gold climbs', 'Gold falls', 'Gold is flat', '', '金价, 2%']);
  expect(sentimentIndex(scores)).toBe(Math.log(2.5 / 1.5));
  expect(scores.slice(4)).toEqual([0, 0]);
});

test('the thresholds of the score give the most probable class', async () => {
  const weight = fc.integer({ min: 0, max: 1e6 });
  await fc.assert(
    fc.property(fc.uniqueArray(weight, { minLength: 3, maxLength: 3 }), (weights) => {
      const [negative, neutral, positive] = weights.map((value) => value / (weights[0] + weights[1] + weights[2]));
      const { label, score } = toPrediction({ negative, neutral, positive });
      const best = weights.indexOf(Math.max(...weights));
      expect(label).toBe(['negative', 'neutral', 'positive'][best]);
      expect([score < -0.5, Math.abs(score) <= 0.5, score > 0.5][best]).toBe(true);
      expect(Math.sign(score)).toBe(Math.sign(positive - negative));
    }),
    { numRuns: 500 },
  );
});

test('any text gets probabilities, whatever else is in the call', async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: 'binary' }), fc.nat(40), async (junk, before) => {
      const text = `gold ${junk}`;
      const [alone] = await classifier.predict([text]);
      expect((await classifier.predict([...texts.slice(0, before), text, 'x']))[before]).toEqual(alone);
      expect(Object.values(alone.probabilities).reduce((sum, p) => sum + p)).toBeCloseTo(1, 9);
    }),
  );
  expect(await classifier.score([`Gold rises ${'in Asia '.repeat(1e6)}`])).toEqual(
    await classifier.score([`Gold rises ${'in Asia '.repeat(20)}`]),
  );
});

test('reads Chinese, with two classes', async () => {
  const rows = ['金价', '黄金', '现货黄金', '国际金价'].flatMap((subject) =>
    ['今日', '早盘', '周一', '再度'].flatMap((time) =>
      ['上涨', '走高', '下跌', '走低'].map((move) => subject + time + move),
    ),
  );
  const chinese = await trainClassifier(
    rows,
    rows.map((_, i) => +(i % 4 < 2)),
    { networks: 1, batchSize: 8 },
  );
  expect(chinese.config).toMatchObject({ language: 'zh', classes: ['negative', 'positive'] });
  expect(await labelsOf(['黄金价格上涨', '黄金价格下跌'], chinese)).toEqual(['positive', 'negative']);
});

test('accuracy and F1 match scikit-learn', () => {
  // classification_report([0, 0, 0, 1, 1, 2, 2, 2], [0, 0, 2, 0, 2, 2, 2, 2], zero_division=0, digits=6)
  const name = (digits: string) => [...digits].map((digit) => (['negative', 'neutral', 'positive'] as const)[+digit]);
  expect(compareLabels(name('00011222'), name('00202222'))).toMatchObject({
    accuracy: 0.625,
    f1: expect.closeTo(0.472222, 6),
    classes: {
      neutral: { precision: 0, recall: 0, f1: 0, count: 2 },
      positive: { precision: 0.6, recall: 1, f1: 0.75 },
    },
    confusion: { neutral: { negative: 1, neutral: 0, positive: 1 } },
  });
});

describe('labels', () => {
  const written = (negative: unknown, neutral: unknown, positive: unknown) =>
    labels.map((label) => ({ negative, neutral, positive })[label]) as string[];

  test('names, numbers and a map of your own all give the same classifier', async () => {
    const { weights } = (await trainClassifier(texts, labels, QUICKLY)).save();
    const labelMap = { SELL: 'negative', hold: 'neutral', 5: 'positive' } as const;
    const forms = [
      written(' Bearish', 'none', 'POS'),
      written(-1, 0, 1),
      written('0', '1.0', '2'),
      written('sell', 'Hold', 5),
    ];
    for (const form of forms) {
      expect((await trainClassifier(texts, form, { ...QUICKLY, labelMap })).save().weights).toEqual(weights);
    }
    expect((await trainClassifier(texts, labels, { ...QUICKLY, seed: 2 })).save().weights).not.toEqual(weights);
  });

  test('numbers keep the meaning that they had in training', async () => {
    const numbered = await trainClassifier(texts, written(0, 1, 2), QUICKLY);
    const { classes } = await numbered.evaluate(['Gold falls', 'Gold is flat'], [0, 1]);
    expect([classes.negative.count, classes.neutral.count, classes.positive.count]).toEqual([1, 1, 0]);
  });

  test('bad input is refused', async () => {
    const invalidCases: [Parameters<typeof trainClassifier>, string][] = [
      [[texts, labels.with(3, 'constructor')], 'labels[3] is "constructor"'],
      [[texts, labels.with(3, '')], 'labels[3] is ""'],
      [[texts, written(1, 2, 3)], 'cannot tell what the labels 1, 2, 3 mean'],
      [[texts, written('up', 'up', 'up')], 'every label is positive'],
      [[texts, labels, { labelMap: { up: 'good' as never } }], 'labelMap["up"] must be one of'],
      [[texts, labels.slice(1)], 'labels has 219 values, but texts has 220'],
      [[texts.with(2, null as never), labels], 'texts[2] is null'],
      [[[], []], 'there are no texts'],
      [[texts.map(() => ''), labels], 'nothing to learn'],
      [[texts, labels, { length: 1e6 }], 'length must be an integer from 1 to 1024'],
    ];
    for (const [call, message] of invalidCases) await expect(trainClassifier(...call)).rejects.toThrow(message);
    await expect(classifier.predict('Gold rises' as never)).rejects.toThrow('texts must be an array of strings');
  });
});

test('reports progress, and returns its memory when aborted or disposed', async () => {
  const { used } = simdMemory();
  const controller = new AbortController();
  const seen: number[][] = [];
  const training = trainClassifier(texts, labels, {
    epochs: 1,
    signal: controller.signal,
    onEpoch: ({ network, networks, epoch }) => seen.push([network, networks, epoch]) === 2 && controller.abort(),
  });
  await expect(training).rejects.toThrow('aborted');
  expect(seen.join(' ')).toBe('1,5,1 2,5,1');
  const loaded = await loadClassifier(classifier.save());
  await loaded.predict(texts);
  loaded.dispose();
  expect(simdMemory().used).toBe(used);
  await expect(loaded.predict(texts)).rejects.toThrow('disposed');
});

test('a saved classifier predicts the same in a fresh process', async () => {
  const script = `const { saved, texts } = JSON.parse(require('node:fs').readFileSync(0, 'utf8'));
    require('@gold/news-classifier').loadClassifier(saved)
      .then((loaded) => loaded.predict(texts)).then((result) => console.log(JSON.stringify(result)));`;
  const input = JSON.stringify({ saved: classifier.save(), texts });
  const output = execFileSync(process.execPath, ['-e', script], { cwd: new URL('..', import.meta.url), input });
  expect(JSON.parse(output.toString())).toEqual(await classifier.predict(texts));
});

test('a corrupt save is refused', async () => {
  const saved = classifier.save();
  const invalidCases: [unknown, string][] = [
    [{ format: '@gold/qrlstm' }, 'not a model saved by @gold/news-classifier'],
    [{ ...saved, version: 0 }, 'format version 0'],
    [{ ...saved, config: undefined }, 'language must be one of'],
    [{ ...saved, config: { ...saved.config, dimension: 1000 } }, 'do not fit the vocabulary'],
    [{ ...saved, weights: [saved.weights[0], saved.weights[1].slice(0, -1)] }, 'weights do not fit the model'],
  ];
  for (const [value, message] of invalidCases) await expect(loadClassifier(value as never)).rejects.toThrow(message);
});
