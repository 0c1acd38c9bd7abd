import { type BackendChoice, type BackendInfo, checkBackend } from '@gold/qrlstm';

/** The backend that is named, or else the first of WebGPU and CUDA with a real GPU behind it, or else SIMD. */
export async function findBackend(name: string | undefined): Promise<BackendInfo> {
  if (name) return checkBackend(name as BackendChoice);
  for (const backend of ['webgpu', 'cuda'] as const) {
    const info = await checkBackend(backend).catch(() => undefined);
    if (info?.gpu) return info;
  }
  return checkBackend('simd');
}
