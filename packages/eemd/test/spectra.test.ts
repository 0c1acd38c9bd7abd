import { expect, test } from 'vitest';
import { energy, hilbert, hilbertSpectrum, meanPeriod, vmd } from '../src/index.ts';
import expected from './references/values.json';
import { addScaled, computeMaxError, computeRms, createNoise } from './signals.ts';

const createTone = (length, frequency, amplitude = 1) =>
  Float64Array.from({ length }, (_, t) => amplitude * Math.cos(2 * Math.PI * frequency * t));

test.each(expected.hilbert)('the Hilbert transform agrees with scipy: %#', (reference) => {
  const analytic = hilbert(expected.signal.slice(0, reference.phase.length));
  for (const [name, values] of Object.entries(reference))
    expect(computeMaxError(analytic[name], values)).toBeLessThan(1e-12);
});

test('at every length, the Hilbert transform turns cosines into sines, and the polar form restores both', () => {
  for (const length of [...Array.from({ length: 62 }, (_, i) => i + 3), 450, 1001, 2018]) {
    const cycles = [1, (length - 1) >> 1];
    const sumWaves = (wave) =>
      Float64Array.from({ length }, (_, t) =>
        cycles.reduce((sum, k) => sum + wave((2 * Math.PI * k * t) / length + 1), 0),
      );
    const { transform, amplitude, phase } = hilbert(sumWaves(Math.cos));
    expect(computeMaxError(transform, sumWaves(Math.sin))).toBeLessThan(1e-11);
    for (const wave of [Math.cos, Math.sin])
      expect(
        computeMaxError(
          phase.map((angle, t) => amplitude[t] * wave(angle)),
          sumWaves(wave),
        ),
      ).toBeLessThan(1e-11);
  }
});

test('the instantaneous frequency follows a chirp', () => {
  const { frequency, amplitude } = hilbert(
    Array.from({ length: 1000 }, (_, t) => 3 * Math.cos(2 * Math.PI * (0.05 * t + 5e-5 * t * t))),
  );
  for (const t of [300, 500, 700]) {
    expect(frequency[t]).toBeCloseTo(0.05 + 1e-4 * t, 3);
    expect(amplitude[t]).toBeCloseTo(3, 1);
  }
});

test.each(['log', 'linear'])(
  'the Hilbert spectrum puts the squared amplitude of each tone in its own %s bin',
  (scale) => {
    const { energy, marginal, frequencyEdges, timeEdges } = hilbertSpectrum(
      [createTone(500, 0.21, 2), createTone(500, 0.034, 3)],
      {
        scale,
        timeBins: 7,
      },
    );
    const expected = new Float64Array(48);
    expected[frequencyEdges.findLastIndex((edge) => edge < 0.21)] = 4;
    expected[frequencyEdges.findLastIndex((edge) => edge < 0.034)] = 9;
    expect(computeMaxError(marginal, expected)).toBeLessThan(1e-10);
    for (let row = 0; row < 7; row++)
      expect(computeMaxError(energy.subarray(48 * row, 48 * (row + 1)), expected)).toBeLessThan(1e-10);
    expect([...timeEdges]).toEqual([0, 71, 142, 214, 285, 357, 428, 500]);
  },
);

test('the ridge of the Hilbert spectrum follows a chirp', () => {
  const chirp = Array.from({ length: 1000 }, (_, t) => Math.cos(2 * Math.PI * (0.05 * t + 1e-4 * t * t)));
  const { energy } = hilbertSpectrum([chirp], {
    scale: 'linear',
    timeBins: 10,
    frequencyBins: 10,
    minFrequency: 0.05,
    maxFrequency: 0.25,
  });
  for (let row = 1; row < 9; row++) expect(energy[11 * row]).toBeCloseTo(1, 1);
  expect(() => hilbertSpectrum([chirp], { minFrequency: 0 })).toThrow('positive on the log scale');
  expect(() => hilbertSpectrum([chirp, [1, 2, 3]])).toThrow('imfs[1] has 3 values, but imfs[0] has 1000');
});

test('a tone has its own period, and half its squared amplitude as energy', () => {
  expect(meanPeriod(createTone(200, 1 / 7.3))).toBeCloseTo(7.3, 2);
  expect(meanPeriod([0, 1, 0, -1, 0, 1, 0, 1, 0, -1])).toBe(6);
  expect(meanPeriod([-1, 1, 2])).toBe(Infinity);
  expect(energy(createTone(200, 0.1, 3))).toBeCloseTo(4.5, 12);
});

test.each([1000, 1024, 1025])(
  'VMD separates close tones of very different size from noise, in %i samples',
  (length) => {
    const parts = [createTone(length, 0.288, 1 / 8), createTone(length, 0.13, 1), createTone(length, 0.1, 1)];
    const { imfs, centreFrequencies, converged } = vmd(
      addScaled(
        parts.reduce((a, b) => addScaled(a, b)),
        createNoise(length, 1),
        0.05,
      ),
      { maxImfs: 3 },
    );
    expect(converged).toBe(true);
    expect(computeMaxError(centreFrequencies, [0.288, 0.13, 0.1])).toBeLessThan(0.001);
    for (const [k, part] of parts.entries())
      expect(computeRms(addScaled(imfs[k], part, -1).subarray(50, -50))).toBeLessThan(0.025);
  },
);

test('a VMD mode is the Wiener filter of the mirrored signal, at the centre of its own power', () => {
  const length = 60;
  const alpha = 300;
  const signal = addScaled(createTone(length, 0.2), createNoise(length, 2), 0.3);
  const [mode] = vmd(signal, { maxImfs: 1, alpha, tolerance: 1e-26 }).imfs;
  const frequencies = Array.from({ length: length - 1 }, (_, k) => (k + 1) / (2 * length));
  const computeSpectrum = (x) =>
    frequencies.map((f) => x.reduce((sum, value, t) => sum + value * Math.cos(Math.PI * f * (2 * t + 1)), 0));
  const terms = computeSpectrum(mode);
  const centre =
    terms.reduce((sum, term, k) => sum + term * term * frequencies[k], 0) / (terms.length * computeRms(terms) ** 2);
  // Solving the two update equations of the paper, the mode's and the trend's, for their fixed point.
  const fixedPoint = computeSpectrum(signal).map((term, k) => {
    const [own, trend] = [alpha * (frequencies[k] - centre) ** 2, alpha * frequencies[k] ** 2];
    return (term * trend) / (own + trend + own * trend);
  });
  expect(computeMaxError(terms, fixedPoint)).toBeLessThan(1e-8);
});

test('a positive tau leaves less of the signal outside the modes', () => {
  const signal = addScaled(createTone(256, 0.2), createNoise(256, 3), 0.3);
  const computeRoughness = (tau) => {
    const { residue } = vmd(signal, { tau, alpha: 100 });
    return computeRms(addScaled(residue.subarray(1), residue, -1));
  };
  expect(computeRoughness(1)).toBeLessThan(computeRoughness(0) / 2);
});
