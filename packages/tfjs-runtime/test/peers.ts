import { createRequire } from 'node:module';

const PEERS = { cuda: '@tensorflow/tfjs-node-gpu', webgpu: 'webgpu' };

/** scripts/setup-gpu-tests.sh provides the optional peers, and software devices for them, on a machine without a GPU. */
export function isInstalled(backend) {
  try {
    return backend === 'simd' || Boolean(createRequire(import.meta.url).resolve(PEERS[backend]));
  } catch {
    return false;
  }
}
