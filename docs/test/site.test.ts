import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { preview } from 'vite';
import { beforeAll, describe, expect, test } from 'vitest';
import { prices } from '../../packages/cli/test/gold.ts';
import { chromiumPath, watchPage, withPage } from '../../scripts/browser.ts';
import { published, ROOT } from '../../scripts/published.ts';

const outDir = join(ROOT, 'docs/.vitepress/dist');
const readPage = (path) => readFileSync(join(outDir, path), 'utf8');
let site = '';

beforeAll(async () => {
  execFileSync('npm', ['run', '-s', 'site'], {
    cwd: join(ROOT, 'docs'),
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const server = await preview({ configFile: false, build: { outDir }, preview: { host: '127.0.0.1', port: 0 } });
  site = server.resolvedUrls.local[0];
  return () => server.close();
}, 400_000);

test('every link leads to a page, and to a heading on it', () => {
  const pages = readdirSync(outDir, { recursive: true }).filter((path) => path.endsWith('.html'));
  const links = pages.flatMap((page) =>
    Array.from(readPage(page).matchAll(/<a [^>]*?href="([^":#]*)(?:#([^"]*))?"/g), ([, path, id]) => {
      const file = posix.resolve('/', posix.dirname(page), path.replace(/\/$/, '/index.html') || `/${page}`);
      return JSON.stringify([file, id]);
    }),
  );
  expect(links.length).toBeGreaterThan(500);
  const broken = [...new Set(links)]
    .map((link) => JSON.parse(link))
    .filter(([file, id]) => !existsSync(join(outDir, file)) || (id && !readPage(file).includes(`id="${id}"`)));
  expect(broken).toEqual([]);
});

test.each(published.flatMap(({ entries }) => entries))(
  'the reference of $specifier has all that it exports',
  async ({ specifier, built }) => {
    const page = readPage(`api/${specifier}.html`);
    const names = Object.keys(await import(built));
    expect(names.filter((name) => !page.includes(`id="${name.toLowerCase().replaceAll('_', '-')}`))).toEqual([]);
  },
);

describe.skipIf(!chromiumPath)('in Chromium', () => {
  /** Throttles the processor. Fails on any console message, and on any request but a GET of the site's own files. */
  const visitPage = (path, job) =>
    withPage(async (page) => {
      const unexpectedEvents = watchPage(page, site, 'blob:');
      await page.goto(site + path, { waitUntil: 'networkidle' });
      const session = await page.context().newCDPSession(page);
      await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      await job(page, session);
      expect(unexpectedEvents).toEqual([]);
    });
  const pollStatus = (page) => expect.poll(() => page.locator('output').textContent(), { timeout: 60_000 });
  const chooseFile = (page, name, text) =>
    page.setInputFiles('[name=file]', { name, mimeType: 'text/csv', buffer: Buffer.from(text) });

  test('search finds a page, and formulas are drawn', () =>
    visitPage('', async (page) => {
      await page.getByRole('button', { name: 'Search' }).click();
      await page.locator('#localsearch-input').fill('formulas');
      await page.locator('a.result[href*="method"]').first().click();
      await expect.poll(() => page.locator('mjx-container svg').count(), { timeout: 30_000 }).toBeGreaterThan(5);
    }));

  test('search lists a guide before the reference, whose tables fit a phone', () =>
    visitPage('api/@gold/eemd.html', async (page) => {
      await page.setViewportSize({ width: 375, height: 700 });
      const cellWidths = await page
        .locator('.vp-doc td')
        .evaluateAll((cells) => cells.map(({ scrollWidth }) => scrollWidth));
      expect(Math.min(...cellWidths)).toBeGreaterThan(250);
      expect(Math.max(...cellWidths)).toBeLessThan(340);
      await page.getByRole('button', { name: 'Search' }).click();
      for (const query of ['--horizons', 'knownAt']) {
        await page.locator('#localsearch-input').fill('');
        await page.locator('a.result').first().waitFor({ state: 'detached' });
        await page.locator('#localsearch-input').fill(query);
        expect(await page.locator('a.result').first().getAttribute('href')).not.toContain('/api/');
      }
    }));

  test('the playground decomposes a dropped file and trains on it', () =>
    visitPage('playground.html', async (page) => {
      const name = '<script>alert(1)</script>.csv';
      const dataTransfer = await page.evaluateHandle(
        ([name, text]) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([text], name));
          return transfer;
        },
        [name, prices(400)],
      );
      await page.dispatchEvent('.drop', 'drop', { dataTransfer });
      await pollStatus(page).toBe(`${name}: Close, 400 rows from 2020-01-01 to 2021-02-03.`);
      const result = page.frameLocator('iframe');
      expect(await result.locator('h1').textContent()).toBe(`${name}: Close`);
      await expect.poll(() => result.locator('canvas').count(), { timeout: 30_000 }).toBeGreaterThan(5);

      await page.getByRole('button', { name: 'Train and test' }).click();
      await result.getByRole('heading', { name: 'The next forecast' }).waitFor({ timeout: 60_000 });
      await result.locator('canvas').first().waitFor();
      await result.getByRole('link', { name: 'Repeat this run' }).click();
      expect(await result.locator('html').evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(1000);
      const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Save this page').click()]);
      expect(readFileSync(await download.path(), 'utf8')).toContain('The loss of qrlstm');
    }));

  test('an ambiguous file names its cause, and an option settles it', () =>
    visitPage('playground.html', async (page) => {
      await chooseFile(page, 'two.csv', prices(200).replace(/,(.*)/g, ',$1,$1').replace('Close,Close', 'Paris,Zurich'));
      await pollStatus(page).toMatch(/^two.csv: .*Paris.*Zurich/);
      expect(await page.locator('iframe').isHidden()).toBe(true);
      await page.getByText('Reading options').click();
      await page.fill('[name=column]', 'zurich');
      await page.getByRole('button', { name: 'Decompose' }).click();
      await pollStatus(page).toMatch(/^two.csv: Zurich, 200 rows/);

      // The option must not apply to the next file, which is long and has a spike.
      await chooseFile(page, 'long.csv', prices(1600).replace(/(2023-01-02),.*/, '$1,200000'));
      await pollStatus(page).toMatch(/^long.csv: Close, the last 1500 of 1600 rows from 2020-04-10/);
      const result = page.frameLocator('iframe');
      expect(await result.getByRole('alert').first().textContent()).toContain('2023-01-02');
      expect(await result.getByText('One EEMD of').textContent()).toContain('the last 1500 of 1600 rows');
    }));

  test('by keyboard, it forecasts a series with negative values on each backend, and Back leaves the page', () =>
    visitPage('start.html', async (page) => {
      await page.getByRole('link', { name: 'Playground' }).first().press('Enter');
      const pattern = [-5, 0, 5, 10, 5, 0, -10];
      const rows = prices(140)
        .trim()
        .split('\n')
        .slice(1)
        .map((line, t) => `${line.slice(0, 10)},${pattern[t % 7] + Math.sin(t * t) / 10}`);
      await chooseFile(page, 'flow.csv', ['Date,Flow', ...rows].join('\n'));
      await pollStatus(page).toMatch(/^flow.csv: Flow, 140 rows/);
      await page.getByText('Forecast options').press('Enter');
      await page.keyboard.press('Tab');
      await page.keyboard.type('7');
      const result = page.frameLocator('iframe');
      await page.getByRole('button', { name: 'Forecast', exact: true }).press('Enter');
      await result.getByText(/^fitSeries on the/).waitFor({ timeout: 120_000 });
      const medians = await result.locator('table').last().locator('td:nth-child(4)').allTextContents();
      await expect
        .poll(async () => (await result.locator('canvas').boundingBox()).width, { timeout: 30_000 })
        .toBeGreaterThan(600);
      expect(medians.map(Number)).toEqual(pattern.map((value) => expect.closeTo(value, 0)));

      await page.selectOption('[name=backend]', 'webgpu');
      await page.getByRole('button', { name: 'Forecast', exact: true }).press('Enter');
      await pollStatus(page).toMatch(/^Fitting the \w+ network on webgpu/);
      await page.goBack();
      await expect.poll(() => page.url(), { timeout: 30_000 }).toBe(`${site}start.html`);
    }));

  test('simulated prices are marked, training can be stopped, and a phone needs no sideways scrolling', () =>
    visitPage('playground.html', async (page, session) => {
      await page.setViewportSize({ width: 375, height: 700 });
      const button = page.getByRole('button', { name: 'Use simulated prices' });
      await button.scrollIntoViewIfNeeded();
      const { x, y } = await button.boundingBox();
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 20, y: y + 20 }] });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await page.frameLocator('iframe').getByText('SIMULATED DATA').waitFor();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
      await page.evaluate(() => {
        for (const name of ['train', 'stop']) document.querySelector(`[name=${name}]`).click();
      });
      await pollStatus(page).toBe('Stopped.');
    }));
});
