import * as tf from '@tensorflow/tfjs-core';
import { describe, expect, test } from 'vitest';
import { findGpus } from '../src/devices/start.ts';
import { checkBackend, simdMemory } from '../src/index.ts';
import { CHECKS, TOLERANCE } from './conformance/suite.ts';
import { isInstalled } from './peers.ts';

describe.each(['simd', 'cuda', 'webgpu'])('%s', (backend) => {
  const check = test.skipIf(!isInstalled(backend));

  check("starts, and leaves the program's backend as it was", async () => {
    await tf.setBackend('cpu');
    expect((await checkBackend(backend)).backend).toBe(backend);
    simdMemory();
    expect(tf.getBackend()).toBe('cpu');
  });

  check('is open to auto only if a real GPU stands behind it', async () => {
    const { gpu } = await checkBackend(backend);
    expect((await findGpus()).some((device) => device.backend === backend)).toBe(gpu);
  });

  check.each(Object.keys(CHECKS))('%s agrees with stock TensorFlow.js, and leaks nothing', async (name) => {
    const readMemory = () => [tf.memory().numTensors, simdMemory().used];
    const before = readMemory();
    expect(await CHECKS[name](backend)).toBeLessThan(TOLERANCE);
    expect(readMemory()).toEqual(before);
  });
});
