// These tests run the built package, as its users do.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { bundleForBrowser, chromiumPath, withPage } from '../../../scripts/browser.ts';

const packageDirectory = fileURLToPath(new URL('..', import.meta.url));
const run = (type, code) =>
  execFileSync(process.execPath, [`--input-type=${type}`], { cwd: packageDirectory, input: code }).toString();

test.each([
  ['module', "import { baseLexicon, scoreText } from '@gold/mi-lexicon';"],
  ['commonjs', "const { baseLexicon, scoreText } = require('@gold/mi-lexicon');"],
])('as a %s it works with and without await', (type, header) => {
  const code = `${header}
    console.log(scoreText('gold rises', baseLexicon('en')).score);
    (async () => console.log((await scoreText('金价下跌', await baseLexicon('zh'))).score))();`;
  expect(run(type, code)).toBe('1\n-1\n');
});

test.each([
  ['en', /wink/, /jieba|chinese|jschardet|papaparse/],
  ['zh', /jieba/, /wink|english|jschardet|papaparse/],
])('a user of %s loads nothing else', (language, needed, unneeded) => {
  const code = `const { baseLexicon, scoreText } = require('@gold/mi-lexicon');
    scoreText('gold 金价', baseLexicon('${language}'));
    console.log(Object.keys(require.cache).join());`;
  const loaded = run('commonjs', code);
  expect(loaded).toMatch(needed);
  expect(loaded).not.toMatch(unneeded);
});

test.skipIf(!chromiumPath)('it scores both languages in a browser', async () => {
  const source = `import { baseLexicon, buildLexicon, scoreText } from '@gold/mi-lexicon';
    window.scores = (async () => [
      scoreText('dollar surges, gold slips', await baseLexicon('en')).score,
      scoreText('金价没有上涨', await buildLexicon([], { language: 'zh' })).score,
    ])();`;
  const content = await bundleForBrowser(source, packageDirectory);
  const scores = await withPage(async (page) => {
    // The page and the segmenter's WebAssembly file are answered here, so nothing goes to a network.
    const wasm = `${packageDirectory}/node_modules/jieba-wasm/pkg/web/jieba_rs_wasm_bg.wasm`;
    await page.route('**', (route) =>
      route.fulfill(route.request().url().endsWith('.wasm') ? { path: wasm } : { contentType: 'text/html', body: '' }),
    );
    await page.goto('http://localhost/');
    await page.addScriptTag({ content, type: 'module' });
    await page.waitForFunction('window.scores !== undefined');
    return page.evaluate('window.scores');
  });
  expect(scores).toEqual([-1.1, -0.4]);
});
