import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../published.ts';

const listEntries = (directory) => readdirSync(join(ROOT, directory)).map((name) => `${directory}/${name}`);

/** The docs and the READMEs, by their paths from the root. */
export const PAGES = [
  'README.md',
  ...listEntries('docs'),
  ...['packages', 'examples', 'docs/papers']
    .flatMap(listEntries)
    .filter((path) => !path.includes('.'))
    .flatMap(listEntries),
].filter((path) => path.endsWith('.md'));

export function readCodeBlocks(page, language) {
  const pattern = new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms');
  return Array.from(readFileSync(join(ROOT, page), 'utf8').matchAll(pattern), ([, code]) => code);
}

/** What a sample's `// →` comments say that it prints. */
export const parseExpectedOutput = (source) => Array.from(source.matchAll(/\/\/ → (.*)/g), ([, line]) => line.trim());
