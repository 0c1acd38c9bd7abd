import { expect, test, vi } from 'vitest';
import { findGpus } from '../src/devices/start.ts';
import { checkBackend } from '../src/index.ts';

vi.mock('../src/platform/host.ts', async (original) => ({
  ...(await original()),
  importPeer: () => Promise.reject(new Error('Cannot find package')),
}));

test.each([
  ['cuda', /cuda backend cannot start: .* npm install @tensorflow\/tfjs-node-gpu/],
  ['webgpu', /webgpu backend cannot start: .* npm install webgpu, and/],
])('without its package, %s says what to install, and auto skips it', async (backend, message) => {
  await expect(checkBackend(backend)).rejects.toThrow(message);
  expect(await findGpus()).toEqual([]);
});
