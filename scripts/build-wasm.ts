// Compiles the current package's `assembly/index.ts` and embeds it in `src/generated/wasm.ts`, so that users
// compile and fetch nothing. Arguments are passed on to the AssemblyScript compiler. With `--sharedMemory`, the
// file is `shared-wasm.ts`.
import { mkdirSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

const FLAGS = ['-O3', '--converge', '--noAssert', '--enable', 'simd', '--runtime', 'stub', '--use', 'abort='];

const { error } = await asc.main(['assembly/index.ts', '--outFile', 'out.wasm', ...FLAGS, ...process.argv.slice(2)], {
  stderr: process.stderr,
  writeFile(_name: string, contents: Uint8Array | string): void {
    mkdirSync('src/generated', { recursive: true });
    const base64 = (contents as Uint8Array).toBase64();
    writeFileSync(
      `src/generated/${process.argv.includes('--sharedMemory') ? 'shared-wasm' : 'wasm'}.ts`,
      `export const wasm: string = '${base64}';\n`,
    );
  },
});
if (error) throw error;
