// The first example of each README prints in a browser what its `// →` comments say.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bundleForBrowser, chromiumPath, withPage } from '../browser.ts';
import { ROOT } from '../published.ts';
import { parseExpectedOutput, readCodeBlocks } from './samples.ts';

describe.each([
  'jobs',
  'eemd',
  'entropy',
  'hurst',
  'series',
  'metrics',
  'baselines',
  'tfjs-runtime',
  'qrlstm',
  'forecast',
  'report',
])('the example of @gold/%s', (name) => {
  const directory = join(ROOT, 'packages', name);
  const [source] = readCodeBlocks(`packages/${name}/README.md`, 'js');
  const expectedLines = parseExpectedOutput(source);

  test.skipIf(!chromiumPath)('runs in Chromium', async () => {
    const content = await bundleForBrowser(source, directory);
    await withPage(async (page) => {
      const printed = [];
      page.on('console', (message) => printed.push(message.text()));
      await page.addScriptTag({ content, type: 'module' });
      await expect.poll(() => printed, { timeout: 30_000 }).toHaveLength(expectedLines.length);
      expect(printed).toEqual(expectedLines);
    });
  });
});
