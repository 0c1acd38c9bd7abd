import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT, thirdParty } from '../published.ts';
import { createEmptyProject } from './install.ts';

const { cwd, run } = createEmptyProject();

test('the root depends on all that the packages need', () => {
  expect(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).dependencies).toEqual(thirdParty);
});

test('an install from git gives a working gold', { timeout: 600_000 }, async () => {
  // A repository of the tree as it is now, committed or not.
  const repository = join(cwd, 'gold.git');
  const git = [
    'git',
    `--git-dir=${repository}`,
    `--work-tree=${ROOT}`,
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.com',
  ];
  await run(['git', 'init', '--bare', repository]);
  await run([...git, 'add', '--all']);
  await run([...git, 'commit', '--no-verify', '--no-gpg-sign', '--message=tree']);

  await run(['npm', 'install', '--no-audit', '--prefer-offline', `git+${pathToFileURL(repository)}`]);
  expect(await run(['node_modules/.bin/gold', 'demo'])).toMatch(/^SIMULATED DATA.*report\.html\n$/s);
});
