import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { decomposeMultivariate, emd, meanPeriod } from '../src/index.ts';
import { addScaled, computeMaxError, computeRms, createNoise, createWalk } from './signals.ts';

const LENGTH = 1000;
const createTone = (period, phase = 0) =>
  Float64Array.from({ length: LENGTH }, (_, t) => Math.sin((2 * Math.PI * t) / period + phase));
const computeInteriorError = (imf, tone) => computeRms(addScaled(imf, tone, -1).subarray(100, -100));

/** The index of the IMF that is nearest to `tone`. */
function findNearestImf({ imfs }, tone) {
  const errors = imfs.map((imf) => computeInteriorError(imf, tone));
  return errors.indexOf(Math.min(...errors));
}

test.each([{}, { seed: 2 }, { noiseChannels: 2 }, { noise: 0.1, seed: 3 }])(
  'with %j, a tone that three channels share has one index in all, where EMD gives it several',
  (options) => {
    const shared = [0, 1, 2].map((phase) => createTone(40, phase));
    const channels = [
      addScaled(shared[0], createTone(9)),
      addScaled(shared[1], createTone(170)),
      addScaled(addScaled(shared[2], createTone(9, 1)), createTone(170, 2)),
    ];
    expect(channels.map((channel, k) => findNearestImf(emd(channel), shared[k]))).toEqual([1, 0, 1]);
    const results = decomposeMultivariate(channels, options);
    const index = findNearestImf(results[0], shared[0]);
    expect(results.map((result, k) => findNearestImf(result, shared[k]))).toEqual([index, index, index]);
    // Noise channels impose fixed bands, so a tone near the edge of one leaks into the next.
    const maxError = options.noise || options.noiseChannels ? 0.35 : 0.05;
    for (const [k, { imfs }] of results.entries())
      expect(computeInteriorError(imfs[index], shared[k])).toBeLessThan(maxError);
  },
);

test('the channels have equally many IMFs, which add up to them', async () => {
  const createChannel = (length) =>
    fc.array(fc.oneof(fc.integer({ min: -2, max: 2 }), fc.double({ min: -1e6, max: 1e6, noNaN: true })), {
      minLength: length,
      maxLength: length,
    });
  const channelLists = fc
    .integer({ min: 1, max: 80 })
    .chain((length) => fc.array(createChannel(length), { minLength: 1, maxLength: 4 }));
  await fc.assert(
    fc.property(
      channelLists,
      fc.nat(2),
      fc.constantFrom('linear', 'level', 'mirror'),
      (channels, noiseChannels, ends) => {
        const results = decomposeMultivariate(channels, { noiseChannels, ends, directions: 8 });
        for (const [k, { imfs, residue }] of results.entries()) {
          expect(imfs).toHaveLength(results[0].imfs.length);
          const range = Math.max(...channels[k]) - Math.min(...channels[k]);
          expect(
            computeMaxError(
              imfs.reduce((sum, imf) => addScaled(sum, imf), residue),
              channels[k],
            ),
          ).toBeLessThanOrEqual(1e-9 * range);
        }
      },
    ),
  );
});

test.each(['linear', 'level', 'mirror'])(
  'with %s ends, one channel and its affine copies give the IMFs of EMD',
  (ends) => {
    const signal = createWalk(300);
    const { imfs } = emd(signal, { ends, maxImfs: 4 });
    const copies = [signal, signal.map((value) => 5 - 1000 * value), signal.map(() => 7)];
    for (const channels of [[signal], copies]) {
      const results = decomposeMultivariate(channels, { ends, maxImfs: 4 });
      for (const [order, imf] of imfs.entries())
        for (const [k, result] of results.entries())
          expect(
            computeMaxError(
              result.imfs[order],
              imf.map((value) => value * [1, -1000, 0][k]),
            ),
          ).toBeLessThan(1e-8);
    }
  },
);

test("a channel's unit and offset change no other channel", () => {
  const [first, second] = [createWalk(300, 1), createWalk(300, 2)];
  const [expected] = decomposeMultivariate([first, second], { maxImfs: 3 });
  const [actual] = decomposeMultivariate([first, second.map((value) => 1e200 * (value + 50))], { maxImfs: 3 });
  expect(computeMaxError(actual.residue, expected.residue)).toBeLessThan(1e-8);
});

test('white noise is split into the same bands in every channel', () => {
  const periods = decomposeMultivariate(
    [1, 2, 3].map((seed) => createNoise(2000, seed)),
    { maxImfs: 5 },
  ).map(({ imfs }) => imfs.map(meanPeriod));
  for (let order = 1; order < 5; order++) {
    for (const channel of periods) {
      expect(Math.abs(channel[order] / periods[0][order] - 1)).toBeLessThan(0.1);
      expect(channel[order] / channel[order - 1]).toBeGreaterThan(1.5);
    }
  }
});

test.each([
  [[], {}, 'channels must be an array of 1 to 256 signals'],
  [[1, 2, 3], {}, 'channels[0] must be an array of numbers'],
  [[[1, 2], [1]], {}, 'channels[1] has 1 values, but channels[0] has 2'],
  [
    [
      [1, 2],
      [1, Number.NaN],
    ],
    {},
    'channels[1][1] is NaN',
  ],
  [[[1], [2], [3]], { directions: 2 }, 'directions must be'],
  [new Array(8).fill({ length: 4e6 }), {}, 'the number of channels can be at most 4'],
])('bad input is refused: %#', (channels, options, message) => {
  expect(() => decomposeMultivariate(channels, options)).toThrow(message);
});
