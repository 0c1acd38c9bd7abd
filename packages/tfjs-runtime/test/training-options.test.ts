import { existsSync } from 'node:fs';
import { sequential } from '@tensorflow/tfjs-layers';
import { describe, expect, test } from 'vitest';
import { type BackendName, Conv1d, Dense, fit, fusedPinball, Network } from '../src/index.ts';

// scripts/setup-gpu-tests.sh provides both GPU backends.
const isInstalled = (name: string): boolean => existsSync(new URL(`../node_modules/${name}`, import.meta.url));

/** One weight, which starts at 1, and one bias, which starts at 0. */
function createNetwork(backend: BackendName): Network {
  const build = () => sequential({ layers: [new Dense({ units: 1, inputShape: [1] })] });
  return new Network(build, [Float32Array.of(1), Float32Array.of(0)], backend);
}

const PLAN = { loss: fusedPinball([0.5]), batchSize: 4, validation: 0, learningRate: 0.1 };

describe.each([
  ['simd', true],
  ['cuda', isInstalled('@tensorflow/tfjs-node-gpu')],
  ['webgpu', isInstalled('webgpu')],
] as const)('%s', (backend, isAvailable) => {
  // With inputs of 0 and a constant gradient, each Adam step moves the bias by the learning rate, and only decays the weight.
  test.skipIf(!isAvailable)('cycleSteps scales the learning rate and the weight decay by a triangle', async () => {
    using network = createNetwork(backend);
    const data = { x: new Float32Array(4), y: new Float32Array(4).fill(100) };
    await fit(network, data, { ...PLAN, epochs: 24, cycleSteps: 20, weightDecay: 0.5 });
    const fractions = [0.5, ...Array.from({ length: 19 }, (_, index) => (18.5 - index) / 19)];
    const [[weight], [bias]] = network.getWeights();
    expect(bias).toBeCloseTo(0.1 * fractions.reduce((sum, fraction) => sum + fraction), 4);
    expect(weight).toBeCloseTo(
      fractions.reduce((product, fraction) => product * (1 - 0.05 * fraction), 1),
      4,
    );
    expect(network.backend).toBe(backend);
  });

  test.skipIf(!isAvailable)('each epoch trains on the rows that resample wrote', async () => {
    using network = createNetwork(backend);
    const [x, y] = [new Float32Array(4), new Float32Array(4)];
    const resample = (epoch: number): void => void y.fill(10 * epoch);
    const { losses } = await fit(network, { x, y, resample }, { ...PLAN, epochs: 3, learningRate: 0 });
    expect(losses).toEqual([5, 10, 15]);
  });

  test.skipIf(!isAvailable)(
    'a missing target adds nothing to the loss or the gradient, if that is allowed',
    async () => {
      using network = createNetwork(backend);
      const data = { x: Float32Array.of(0, 0, 0, 5), y: Float32Array.of(8, Number.NaN, 8, Number.NaN) };
      const { losses } = await fit(network, data, {
        ...PLAN,
        epochs: 1,
        loss: fusedPinball([0.5], { allowMissing: true }),
      });
      expect(losses).toEqual([2]);
      expect(network.getWeights().map(([value]) => value)).toEqual([1, expect.closeTo(0.1, 5)]);
      await expect(fit(network, data, PLAN)).rejects.toThrow('the loss became NaN');
    },
  );
});

test('the output of a causal convolution depends on no later step', () => {
  const options = { filters: 1, kernelSize: 2, dilationRate: 2, padding: 'causal' } as const;
  const build = (overrides = {}) =>
    sequential({ layers: [new Conv1d({ ...options, inputShape: [5, 1], ...overrides })] });
  using network = new Network(build, [Float32Array.of(10, 1), Float32Array.of(0)]);
  expect(Array.from(network.predict(Float32Array.of(1, 2, 3, 4, 5)))).toEqual([1, 2, 13, 24, 35]);
  expect(() => new Network(() => build({ padding: 'valid' }))).toThrow('padding must be one of "same", "causal"');
  expect(() => new Network(() => build({ dilationRate: 0 }))).toThrow('dilationRate must be an integer');
});
