import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

export const outputDirectory = mkdtempSync(join(tmpdir(), 'gold-examples-'));
afterAll(() => rmSync(outputDirectory, { recursive: true }));

export function runExample(name, variables = {}) {
  const env = { ...process.env, GOLD_DATA: '', ...variables };
  return execFileSync(process.execPath, ['examples/run.ts', name], {
    env,
    encoding: 'utf8',
    stdio: 'pipe',
  });
}
