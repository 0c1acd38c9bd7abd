// Bundles the page's script and styles into `src/generated/client.ts`, so that a report is one file that works offline.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const licence = readFileSync('node_modules/uplot/LICENSE', 'utf8');
const { outputFiles } = await build({
  entryPoints: ['src/client/main.ts', 'src/client/page.css'],
  outdir: 'unused',
  bundle: true,
  minify: true,
  write: false,
  banner: { js: `/*! Includes uPlot.\n${licence}*/` },
});
const text = (extension: string): string =>
  JSON.stringify(outputFiles.find(({ path }) => path.endsWith(extension))?.text);
mkdirSync('src/generated', { recursive: true });
writeFileSync(
  'src/generated/client.ts',
  `export const script: string = ${text('.js')};\nexport const styles: string = ${text('.css')};\n`,
);
