import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findImportCycles } from '../import-cycles.ts';
import { ROOT } from '../published.ts';

test.each([
  ['a diamond', 'a>b a>c b>d c>d', []],
  ['a directory between two files of its parent', 'index>x/a x/a>shared', []],
  ['a file that imports itself', 'a>a', ['a -> a']],
  ['three files', 'a>b b>c c>a c>d', ['a -> b -> c -> a']],
  ['two directories whose files have no cycle', 'x/a>y/b y/c>x/d', ['x -> y -> x']],
  ['a directory and a file', 'x/a>b b>x/c', ['x -> b -> x']],
  ['nested directories', 'x/p/a>x/q/r/b x/q/c>x/p/d', ['x/p -> x/q -> x/p']],
  ['a cycle through a subdirectory', 'x/p/a>y/b y/b>x/c', ['x -> y -> x']],
  ['two separate cycles', 'a>b b>a c>d d>c', ['a -> b -> a', 'c -> d -> c']],
])('findImportCycles on %s', (_name, imports, expected) => {
  const edges = imports.split(' ').map((edge) => ({ importer: edge.split('>')[0], imported: edge.split('>')[1] }));
  expect(findImportCycles(edges).map((text) => /^import cycle: (.*)/.exec(text)[1])).toEqual(expected);
});

test('the check fails on a cycle of a type-only import, a re-export, a dynamic import and an import type', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'gold-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const sources = {
    'a.ts': "import type { B } from './b.ts';",
    'b.ts': "export type { C } from './inner/c.ts';",
    'inner/c.ts': "await import('../d.ts');",
    'd.ts': "export type D = import('./a.ts').A;",
  };
  for (const [name, source] of Object.entries(sources)) {
    const path = join(cwd, 'packages/hurst/src', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, source);
  }
  const { status, stderr } = spawnSync(process.execPath, [join(ROOT, 'scripts/check-imports.ts')], { cwd });
  expect(status).toBe(1);
  expect(String(stderr)).toContain('packages/hurst/src/inner/c.ts imports packages/hurst/src/d.ts');
});
