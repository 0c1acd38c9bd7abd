import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { publint } from 'publint';
import { beforeAll, describe, expect, test } from 'vitest';
import { countInstalledBytes } from '../installed-bytes.ts';
import { published, ROOT } from '../published.ts';
import { createEmptyProject } from './install.ts';

const store = createEmptyProject();
const getTarballPath = (name) =>
  join(
    store.cwd,
    readdirSync(store.cwd).find((file) => file.replace(/-[\d.]+\.tgz$/, '') === name.replace('@gold/', 'gold-')),
  );
const specifiers = published.flatMap(({ entries }) => entries.map(({ specifier }) => specifier));

beforeAll(
  () => void execFileSync('npm', ['run', '-s', 'tarballs', '--', '--pack-destination', store.cwd], { cwd: ROOT }),
);

test.each(published.map(({ name }) => name))('%s passes publint, and has a licence and a README', async (name) => {
  const bytes = readFileSync(getTarballPath(name));
  const { messages, pkg } = await publint({ pack: { tarball: Uint8Array.from(bytes).buffer }, strict: true });
  expect(messages).toEqual([]);
  expect(Object.keys(pkg)).toEqual(expect.arrayContaining(['exports', 'sideEffects', 'engines', 'license']));
  expect(await store.run(['tar', '-tzf', getTarballPath(name)])).toMatch(
    /^(?=.*package\/LICENSE)(?=.*package\/README.md)/s,
  );
});

// It trains, segments Chinese, and starts both kinds of worker.
const USE = `
  const model = await (await load('@gold/qrlstm')).createQrlstm({ window: 2, features: 1 });
  await model.fit([1, 2, 3, 4], [1, 2], { epochs: 1, validation: 0 });
  const { scoreText, baseLexicon } = await load('@gold/mi-lexicon');
  const signal = Array.from({ length: 64 }, (_, i) => Math.sin(i));
  const { residue } = await (await load('@gold/eemd/node')).eemd(signal, { threads: 1 });
  const { backtest, simulateMarket } = await load('@gold/forecast');
  const executor = await (await load('@gold/forecast/node')).createPool({ threads: 1 });
  const result = await backtest(simulateMarket({ days: 200 }), { models: ['naive'], executor });
  await executor.close();
  const page = (await load('@gold/report')).backtestReport(result);
  const names = await Promise.all(${JSON.stringify(specifiers)}.map(async (name) => Object.keys(await load(name)).sort()));
  const label = scoreText('金价上涨', baseLexicon('zh')).label;
  console.log(JSON.stringify({ names, results: [(await model.predict([1, 2])).length, label, residue.length, page.slice(0, 9)] }));
`;

describe('installed with scripts off', () => {
  const project = createEmptyProject();
  const run = (...args) => project.run(args);
  const modules = join(project.cwd, 'node_modules');
  beforeAll(
    () =>
      run(
        'npm',
        'install',
        '--ignore-scripts',
        '--no-audit',
        '--prefer-offline',
        ...published.map(({ name }) => getTarballPath(name)),
      ),
    300_000,
  );

  test('every entry works alike through import and require', async () => {
    const esm = JSON.parse(
      await run('node', '--input-type=module', '--eval', `const load = (name) => import(name);${USE}`),
    );
    const cjs = JSON.parse(await run('node', '--eval', `const load = require; (async () => {${USE}})()`));
    expect(esm.results).toEqual([5, 'positive', 64, '<!doctype']);
    expect(cjs).toEqual(esm);
  });

  test('every entry has types, for import and require', async () => {
    const source = [
      ...specifiers.map((name, i) => `export * as entry${i} from '${name}';`),
      "import { eemd } from '@gold/eemd';\n// @ts-expect-error\neemd([1], { trials: 'many' });",
    ].join('\n');
    for (const name of ['use.mts', 'use.cts']) writeFileSync(join(project.cwd, name), source);
    const tsc = join(ROOT, 'node_modules/@typescript/native/bin/tsc');
    const errors = await run('node', tsc, '--noEmit', '--strict', '--module', 'nodenext', 'use.mts', 'use.cts').catch(
      String,
    );
    // The declarations of TensorFlow.js have faults of their own.
    expect(errors.split('\n').filter((line) => /^(use\.|node_modules\/@gold|error)/.test(line))).toEqual([]);
  });

  test('every entry but those for Node bundles for a browser', async () => {
    const portable = specifiers.filter((name) => !/\/(node|queue)$/.test(name));
    const stdin = {
      contents: portable.map((name, i) => `export * as entry${i} from '${name}';`).join('\n'),
      resolveDir: project.cwd,
    };
    const { errors } = await build({ stdin, bundle: true, platform: 'browser', format: 'esm', write: false });
    expect(errors).toEqual([]);
  });

  test.each(['eemd', 'entropy', 'hurst', 'metrics'])('@gold/%s is under 2 MB with its dependencies', (name) => {
    expect(countInstalledBytes(join(modules, '@gold', name))).toBeLessThan(2e6);
  });

  test('gold demo runs, and gold --help needs no TensorFlow.js', async () => {
    expect(await run('node_modules/.bin/gold', 'demo')).toMatch(/^SIMULATED DATA.*report\.html\n$/s);
    renameSync(join(modules, '@tensorflow'), join(modules, 'gone'));
    expect(await run('node_modules/.bin/gold', '--help')).toContain('Usage: gold');
  });
});
