import { expect, test } from 'vitest';
import { createDecomposer, createDenoiser, emd, METHODS, resumeDecomposer, resumeDenoiser } from '../src/index.ts';
import { createWalk } from './signals.ts';

const signal = createWalk(40);
const saveAsJson = (stream) => JSON.parse(JSON.stringify(stream.save()));

test.each(METHODS)('with %s, a stream that is saved and resumed at every sample gives the same points', (method) => {
  const options = { method, window: 32, trials: 4, seed: 9, alpha: 500, sNumber: 2 };
  for (const [original, resume] of [
    [createDecomposer(options), resumeDecomposer],
    [createDenoiser({ ...options, rule: 'paper', hurstRange: Float64Array.of(0, 2) }), resumeDenoiser],
  ]) {
    let saved = saveAsJson(original);
    for (const [t, value] of signal.entries()) {
      const resumed = resume(saved);
      expect(resumed.push(value)).toEqual(original.push(value));
      expect([resumed.ready, resumed.sampleCount]).toEqual([t >= 31, t + 1]);
      saved = saveAsJson(resumed);
    }
  }
});

test('a stream with a function as its method needs that function again', () => {
  const method = (window) => emd(window, { siftings: 2 });
  const stream = createDecomposer({ method, window: 16 });
  for (const value of signal) stream.push(value);
  const saved = saveAsJson(stream);
  expect(() => resumeDecomposer(saved)).toThrow('pass the same function as the option method');
  expect(resumeDecomposer(saved, { method }).push(1)).toEqual(stream.push(1));
});

test.each([
  [{ kind: 'denoiser' }, "saved must be the result of a decomposer's save()"],
  [{ formatVersion: 2 }, 'saved.formatVersion is 2, but this release reads 1'],
  [{ sampleCount: 3 }, 'saved.samples has 0 values, but must have 3'],
  [{ sampleCount: 1, samples: [null] }, 'saved.samples[0] is null'],
  [{ options: { window: 1e9 } }, 'window must be'],
])('a saved stream with %j is refused', (change, message) => {
  expect(() => resumeDecomposer({ ...createDecomposer().save(), ...change })).toThrow(message);
});
