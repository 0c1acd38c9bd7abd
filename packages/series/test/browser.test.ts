import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { bundleForBrowser, chromiumPath, withPage } from '../../../scripts/browser.ts';
import { THREE_CLOSES, THREE_CLOSES_CSV } from './read-pairs.ts';
import { createWorkbook } from './workbook.ts';

test.skipIf(!chromiumPath)('gzip, zip, xlsx and Parquet are read in a browser', { timeout: 60_000 }, async () => {
  const files = [
    gzipSync(THREE_CLOSES_CSV),
    zipSync({ 'prices.csv': Buffer.from(THREE_CLOSES_CSV) }),
    createWorkbook({ Daily: [['Date', 'Close'], ...THREE_CLOSES] }),
    ...['snappy', 'zoned', 'zstd'].map((name) =>
      readFileSync(`${import.meta.dirname}/fixtures/parquet/${name}.parquet`),
    ),
  ];
  const source = `import { readPairs } from './read-pairs.ts'; globalThis.readPairs = readPairs;`;
  const content = await bundleForBrowser(source, import.meta.dirname);
  await withPage(async (page) => {
    await page.addScriptTag({ content, type: 'module' });
    await page.waitForFunction('globalThis.readPairs');
    for (const file of files)
      expect(await page.evaluate((bytes) => globalThis.readPairs(Uint8Array.from(bytes)), [...file])).toEqual(
        THREE_CLOSES,
      );
  });
});
