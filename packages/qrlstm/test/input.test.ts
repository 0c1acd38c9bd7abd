import { expect, test } from 'vitest';
import { createQrlstm } from '../src/index.ts';
import { SHAPE, simulateRows } from './data.ts';

const { x, y, truth: offset } = simulateRows(20);
const matchInputError = (message: string) => ({ code: 'GOLD_BAD_INPUT', message: expect.stringContaining(message) });

test.each([
  [{ window: 0 }, 'createQrlstm: window must be an integer from 1 to 4096, got 0'],
  [{ features: 1e9 }, 'features must be an integer from 1 to 4096'],
  [{ quantiles: [0.5, 0.25] }, 'quantiles must rise'],
  [{ size: 'large' }, 'size must be one of "compact", "paper"'],
  [{ backend: 'metal' }, 'backend must be one of "auto", "simd", "cuda", "webgpu"'],
])('createQrlstm refuses %j', async (options, message) => {
  await expect(createQrlstm({ ...SHAPE, ...options } as never)).rejects.toMatchObject(matchInputError(message));
});

test('fit names the invalid argument and its index', async () => {
  const model = await createQrlstm(SHAPE);
  const cases: [Parameters<typeof model.fit>, string][] = [
    [[x.subarray(1), y], 'fit: x has 539 values, which is not n × 9 × 3'],
    [[x.with(40, Number.NaN), y], 'fit: x[40] is NaN'],
    [[undefined as never, y], 'x must be a flat array of numbers'],
    [[x, y.with(3, Infinity)], 'fit: y[3] is Infinity'],
    [[x, y.subarray(1)], 'y has 19 values, but x has 20 rows'],
    [[[], []], 'x has 0 values'],
    [[x, y, { validation: 1 }], 'leaves none of 20 rows to train on'],
    [[x, y, { batchSize: 0 }], 'batchSize must be'],
    [[x, y, { offset: y }], 'offset has 20 values, but needs 20 rows × 5 quantiles'],
    [[x, y, { learningRate: 1e38 }], 'the loss became'],
  ];
  for (const [call, message] of cases) await expect(model.fit(...call)).rejects.toMatchObject(matchInputError(message));
  await expect(model.predict(x)).rejects.toMatchObject(matchInputError('has not been fitted'));
  expect(() => model.save()).toThrow('has not been fitted');
});

test('a batch that cannot fit in memory is refused', async () => {
  const model = await createQrlstm({ window: 120, features: 1, size: 'paper' });
  const fitting = model.fit(new Float32Array(5000 * 120), new Float32Array(5000), { batchSize: 1e9 });
  await expect(fitting).rejects.toMatchObject(matchInputError('a batch of 4000 rows is too large; set batchSize to'));
});

test('predict needs finite input, the offset that fit had, and a live model', async () => {
  const [plain, shifted] = [await createQrlstm(SHAPE), await createQrlstm(SHAPE)];
  await plain.fit(x, y, { epochs: 1 });
  await shifted.fit(x, y, { epochs: 1, offset });
  await expect(plain.predict(x.with(7, -Infinity))).rejects.toMatchObject(
    matchInputError('predict: x[7] is -Infinity'),
  );
  await expect(plain.predict([...x].with(2, null as never))).rejects.toMatchObject(matchInputError('x[2] is null'));
  await expect(plain.predict(x, { offset })).rejects.toMatchObject(matchInputError('fitted without an offset'));
  await expect(shifted.predict(x)).rejects.toMatchObject(matchInputError('fitted with an offset'));
  plain.dispose();
  await expect(plain.predict(x)).rejects.toMatchObject(matchInputError('has been disposed'));
  await expect(plain.fit(x, y)).rejects.toMatchObject(matchInputError('has been disposed'));
  expect({ x, y, truth: offset }).toEqual(simulateRows(20));
});

test('an aborted fit rejects with the reason, and the model predicts as before', async () => {
  const model = await createQrlstm(SHAPE);
  await model.fit(x, y, { epochs: 2, validation: 0 });
  const before = await model.predict(x);
  const controller = new AbortController();
  const onEpoch = () => controller.abort(new Error('enough'));
  await expect(model.fit(x, y, { validation: 0, onEpoch, signal: controller.signal })).rejects.toThrow('enough');
  expect(await model.predict(x)).toEqual(before);
});
