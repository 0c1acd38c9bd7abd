import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { bundleForBrowser, chromiumPath, withPage } from '../../../scripts/browser.ts';
import { createQrlstm } from '../src/index.ts';
import { SHAPE, simulateRows } from './data.ts';

test.skipIf(!chromiumPath)('an ordinary page, without shared memory, trains the same weights as Node', async () => {
  const { x, y } = simulateRows(100);
  const source = `import { createQrlstm } from '@gold/qrlstm';
    globalThis.result = createQrlstm(${JSON.stringify(SHAPE)}).then(async (model) => {
      await model.fit([${x}], [${y}], { epochs: 3, validation: 0 });
      return [crossOriginIsolated, model.save()];
    });`;
  const content = await bundleForBrowser(source, fileURLToPath(new URL('..', import.meta.url)));
  const result = await withPage(async (page) => {
    await page.addScriptTag({ content, type: 'module' });
    return (await page.waitForFunction('globalThis.result')).jsonValue();
  });
  const model = await createQrlstm(SHAPE);
  await model.fit(x, y, { epochs: 3, validation: 0 });
  expect(result).toEqual([false, model.save()]);
});
