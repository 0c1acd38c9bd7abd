import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { ROOT } from '../../scripts/published.ts';
import { SKIPPED } from './exit-codes.ts';

/** What a file of `figures/` exports as `figures`: by name, the makers of Markdown for the docs. */
export type Figures = Record<string, () => string | Promise<string>>;

const BIN = join(ROOT, 'packages/cli/dist/gold.js');

export function skip(reason: string): never {
  console.error(`  skipped: ${reason}`);
  process.exit(SKIPPED);
}

export function getDataPath(name: string): string {
  const { GOLD_DATA } = process.env;
  return GOLD_DATA ? resolve(ROOT, GOLD_DATA, name) : skip('it needs the real data; set GOLD_DATA');
}

export const getStudyPath = (name: string): string => getDataPath(`../studies/${name}.json`);

/** A directory that lasts as long as the process. */
export function createScratchDirectory(): string {
  const directory = mkdtempSync(join(tmpdir(), 'gold-bench-'));
  process.on('exit', () => rmSync(directory, { recursive: true }));
  return directory;
}

const PRINT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** Runs the command in a fresh process, and gives its peak memory in MB. */
export function runGold(cwd: string, ...args: string[]): number {
  const { status, stderr } = spawnSync(process.execPath, ['--import', PRINT_PEAK, BIN, ...args], {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  if (status !== 0) throw new Error(`gold ${args.join(' ')}: ${stderr}`);
  return Number(stderr.trim().split('\n').at(-1)) / 1024;
}
