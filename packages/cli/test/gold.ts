import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

const BIN = fileURLToPath(new URL('../dist/gold.js', import.meta.url));

/** An empty directory in which to run the built command. */
export function workspace() {
  const cwd = mkdtempSync(join(tmpdir(), 'gold-'));
  afterAll(() => rmSync(cwd, { recursive: true }));
  const gold = (line) =>
    spawnSync(process.execPath, [BIN, ...line.split(' ')], { cwd, encoding: 'utf8', maxBuffer: 1e8 });
  const read = (name) => readFileSync(join(cwd, name), 'utf8');
  /** @param setup a shell command that runs first, in the same process */
  const start = (line, env = {}, setup = ':') =>
    spawn('sh', ['-c', `${setup}; exec "$@"`, 'sh', process.execPath, BIN, ...line.split(' ')], {
      cwd,
      env: { ...process.env, ...env },
    });
  /** As `gold`, but leaves this process free to answer its requests. */
  async function run(line, env, setup) {
    const child = start(line, env, setup);
    const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
    return { status, stdout, stderr };
  }
  return {
    cwd,
    gold,
    /** Runs a script in which `gold` is the built command. */
    shell: (script) =>
      spawnSync('sh', ['-ec', `gold() { "$NODE" "$BIN" "$@"; }\n${script}`], {
        cwd,
        encoding: 'utf8',
        env: { ...process.env, NODE: process.execPath, BIN },
      }),
    start,
    run,
    read,
    json: (line) => JSON.parse(gold(`${line} --json`).stdout),
    csv: (name) =>
      read(name)
        .trimEnd()
        .split('\n')
        .map((line) => line.split(',')),
    write: (name, content) =>
      writeFileSync(join(cwd, name), typeof content === 'string' ? content : JSON.stringify(content)),
  };
}

/** A price file with a row for each day from 2020-01-01. */
export function prices(count) {
  const row = (day) =>
    `${new Date(Date.UTC(2020, 0, 1 + day)).toISOString().slice(0, 10)},${(1500 + day + 9 * Math.sin(day * day)).toFixed(2)}`;
  return `Date,Close\n${Array.from({ length: count }, (_, day) => row(day)).join('\n')}\n`;
}
