// The code in the docs and READMEs runs on the built packages.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { prices } from '../../packages/cli/test/gold.ts';
import { readStudyFile } from '../../packages/forecast/dist/node.js';
import { localServer, marketReplies } from '../../packages/series/test/local-server.ts';
import { published, ROOT } from '../published.ts';
import { PAGES, parseExpectedOutput, readCodeBlocks } from './samples.ts';

const server = await localServer();
server.reply = marketReplies(2);

/** A reader's project, with the packages installed and the files that the samples name. */
function createSampleProject() {
  const cwd = mkdtempSync(join(tmpdir(), 'gold-sample-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  mkdirSync(join(cwd, 'node_modules/@gold'), { recursive: true });
  for (const { name, directory } of published) symlinkSync(directory, join(cwd, 'node_modules', name));
  symlinkSync(join(ROOT, 'examples/node_modules/@tensorflow'), join(cwd, 'node_modules/@tensorflow'));
  writeFileSync(join(cwd, 'prices.csv'), prices(300));
  writeFileSync(join(cwd, 'purchases.csv'), readCodeBlocks('docs/analyst.md', 'csv')[0]);
  writeFileSync(join(cwd, 'glove.6B.100d.txt'), 'gold 0.1 0.2\nrises 0.9 0.1\nfalls -0.9 0.1\n');
  const env = { ...process.env, GOLD_BASE_URL: server.baseUrl, NODE: process.execPath, ROOT };
  return { cwd, run: async (program, ...args) => (await promisify(execFile)(program, args, { cwd, env })).stdout };
}

/** A block with no import continues the one before. */
function listPrograms(page) {
  const sources = [];
  for (const code of readCodeBlocks(page, 'js')) sources.push((/^import /m.test(code) ? '' : sources.pop()) + code);
  return sources;
}

/** Lines that the install tests, the examples' tests and `.ci/run` itself have run, but for their arguments. */
function isRunElsewhere(line) {
  const { scripts } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const [, script, name] = /^(?:\w+=\S+ )*npm (?:run )?(\w+) ?(\S*)/.exec(line) ?? [];
  if (script === 'example') return existsSync(join(ROOT, 'examples', name, 'main.ts'));
  return script === 'install' || script in scripts || line.startsWith('export PATH=');
}

for (const page of PAGES) {
  const lines = readCodeBlocks(page, 'sh').flatMap((code) => code.split('\n').filter(Boolean));
  const commands = lines.filter((line) => line.startsWith('gold '));
  if (lines.length + listPrograms(page).length + readCodeBlocks(page, 'json').length === 0) continue;

  describe(page, () => {
    test.each(listPrograms(page))('program %$ prints what it says', async (source) => {
      const printed = await createSampleProject().run(process.execPath, '--input-type=module', '--eval', source);
      expect(printed.split('\n').flatMap((line) => line.trim() || [])).toEqual(parseExpectedOutput(source));
    });

    test.each(readCodeBlocks(page, 'json'))('study %$ is valid', async (text) => {
      const path = join(createSampleProject().cwd, 'study.json');
      writeFileSync(path, text);
      expect((await readStudyFile(path)).target.file).toContain(JSON.parse(text).target.file);
    });

    if (lines.length === 0) return;
    test('its commands work', async () => {
      expect(lines.filter((line) => !commands.includes(line) && !isRunElsewhere(line))).toEqual([]);
      // Each line must succeed as a whole: `-e` alone lets the first half of `a && b` fail.
      const script = commands.map((line) => `{ ${line}\n} || exit`).join('\n');
      const gold = 'gold() { "$NODE" "$ROOT/packages/cli/dist/gold.js" "$@"; }';
      expect(await createSampleProject().run('sh', '-c', `${gold}\n${script}\necho finished`)).toMatch(/finished\n$/);
    });
  });
}
