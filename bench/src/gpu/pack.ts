// Usage: npm run bench:pack DIRECTORY. The directory then runs the GPU benchmark with nothing but Node: node main.js
import { cpSync, existsSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../../../scripts/published.ts';

const DAWN = join(ROOT, 'packages/tfjs-runtime/node_modules/webgpu');

export function hasDawn(): boolean {
  return existsSync(DAWN);
}

/** Writes the benchmark, the full-pipeline example, the PyTorch peer, and Dawn's binary for this platform. */
export async function packGpuBenchmark(outputDirectory: string): Promise<void> {
  if (!hasDawn()) throw new Error('the webgpu package is missing; run scripts/setup-gpu-tests.sh');
  await build({
    absWorkingDir: ROOT,
    entryPoints: {
      main: 'bench/src/gpu/main.ts',
      'full-pipeline': 'examples/full-pipeline/main.ts',
      english: 'packages/mi-lexicon/dist/english.js',
    },
    outdir: outputDirectory,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    mainFields: ['module', 'main'],
    external: ['webgpu', '@node-rs/jieba'],
    // The conformance suite reads the runtime's source, and there must be one copy of it.
    alias: { '@gold/tfjs-runtime': './packages/tfjs-runtime/src/index.ts' },
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
    logLevel: 'error',
  });
  writeFileSync(
    join(outputDirectory, 'package.json'),
    JSON.stringify({ type: 'module', imports: { '#en': './english.js' } }),
  );
  cpSync(join(ROOT, 'bench/peers/time_torch_gpu.py'), join(outputDirectory, 'time_torch_gpu.py'));
  const platform = process.platform === 'darwin' ? 'darwin-universal' : `${process.platform}-${process.arch}`;
  for (const part of ['package.json', 'index.js', 'LICENSE.md', `dist/${platform}`]) {
    cpSync(join(realpathSync(DAWN), part), join(outputDirectory, 'node_modules/webgpu', part), { recursive: true });
  }
}

if (import.meta.main) {
  const [directory] = process.argv.slice(2);
  if (!directory) throw new Error('Name the output directory: npm run bench:pack DIRECTORY');
  await packGpuBenchmark(resolve(directory));
  console.log(`Copy ${directory} to a machine with Node 26, and run: node ${basename(directory)}/main.js`);
}
