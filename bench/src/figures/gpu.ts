// These run the packed benchmark, so that a machine without a registry measures exactly the same.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { SKIPPED } from '../exit-codes.ts';
import { createScratchDirectory, type Figures, skip } from '../figure.ts';
import { hasDawn, packGpuBenchmark } from '../gpu/pack.ts';

async function runPackedBenchmark(...args: string[]): Promise<string> {
  if (!hasDawn()) skip('it needs the webgpu package; run scripts/setup-gpu-tests.sh');
  const directory = createScratchDirectory();
  await packGpuBenchmark(directory);
  const { status, stdout } = spawnSync(process.execPath, [join(directory, 'main.js'), ...args], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  if (status === SKIPPED) skip(`the adapter is not a GPU, so the docs keep their figures\n\n${stdout}`);
  if (status !== 0) throw new Error(`the GPU benchmark exited with ${status}`);
  return stdout.trimEnd();
}

export const figures: Figures = { speed: () => runPackedBenchmark(), host: () => runPackedBenchmark('host') };
