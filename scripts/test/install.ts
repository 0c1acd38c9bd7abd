import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll } from 'vitest';

/** A project outside the checkout, whose programs see nothing of the workspace. */
export function createEmptyProject() {
  const cwd = mkdtempSync(join(tmpdir(), 'gold-install-'));
  afterAll(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, 'package.json'), '{ "private": true }');
  async function run([program, ...args]) {
    const { PATH, NODE_PATH: _modules, ...rest } = process.env;
    const directories = [
      dirname(process.execPath),
      ...PATH.split(delimiter).filter((directory) => !directory.includes('node_modules')),
    ];
    const own = Object.entries(rest).filter(
      ([name]) => !/^npm_(package|lifecycle|config_(local_prefix|call))/.test(name),
    );
    const env = { ...Object.fromEntries(own), PATH: directories.join(delimiter) };
    const { stdout } = await promisify(execFile)(program, args, { cwd, env }).catch((error) => {
      throw new Error(`${error.message}\n${error.stdout}`);
    });
    return stdout;
  }
  return { cwd, run };
}
