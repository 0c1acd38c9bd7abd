import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { bundleForBrowser, chromiumPath, withPage } from '../../../scripts/browser.ts';
import { CHECKS, TOLERANCE } from './conformance/suite.ts';

test.skipIf(!chromiumPath)(
  'a page passes the conformance suite on WebGPU, and is told what cuda needs',
  { timeout: 400_000 },
  async () => {
    const source = `import { checkBackend } from './src/index.ts';
    import { CHECKS } from './test/conformance/suite.ts';
    Object.assign(globalThis, { checkBackend, CHECKS });`;
    const content = await bundleForBrowser(source, fileURLToPath(new URL('..', import.meta.url)));
    await withPage(async (page) => {
      // WebGPU needs a secure origin. The page is answered here, so nothing goes to a network.
      await page.route('**', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
      await page.goto('http://localhost/');
      await page.addScriptTag({ content, type: 'module' });
      await page.waitForFunction('globalThis.CHECKS !== undefined');
      for (const name of Object.keys(CHECKS)) {
        expect(await page.evaluate((key) => globalThis.CHECKS[key]('webgpu'), name), name).toBeLessThan(TOLERANCE);
      }
      expect(await page.evaluate("checkBackend('cuda').catch(String)")).toMatch(
        /cuda backend cannot start: it runs only in Node/,
      );
    });
  },
);
