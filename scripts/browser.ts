// Runs tests in a real browser. No browser is downloaded: set CHROMIUM, or have one on PATH.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { build, type Rollup } from 'vite';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

const { CHROMIUM, PATH = '' } = process.env;

/** The browser's executable. When it is undefined, a test that needs one should report itself skipped. */
export const chromiumPath: string | undefined =
  CHROMIUM ||
  PATH.split(delimiter)
    .flatMap((directory) => NAMES.map((name) => join(directory, name)))
    .find((path) => existsSync(path));

/** Runs `job` on a blank page of a headless browser, and fails if the page throws an uncaught error. */
export async function withPage<Result>(job: (page: Page) => Promise<Result>): Promise<Result> {
  if (!chromiumPath) throw new Error(`No browser found: set CHROMIUM, or put one of ${NAMES.join(', ')} on PATH`);
  // The flag allows WebGPU on Linux, and on the software adapter.
  const browser = await chromium.launch({ executablePath: chromiumPath, args: ['--enable-unsafe-webgpu'] });
  try {
    const page = await browser.newPage();
    const crash = new Promise<never>((_, reject) => page.on('pageerror', reject));
    return await Promise.race([job(page), crash]);
  } finally {
    await browser.close();
  }
}

/** Collects a page's console messages, and its requests for anything that does not start with one of `allowed`. */
export function watchPage(page: Page, ...allowed: string[]): string[] {
  const noise: string[] = [];
  page.on('console', (message) => noise.push(message.text()));
  page.context().on('request', (request) => {
    const url = request.url();
    if (request.method() !== 'GET' || !allowed.some((start) => url.startsWith(start))) noise.push(url);
  });
  return noise;
}

/** Bundles a module as a web application would, finding its imports from `directory`. The result imports nothing. */
export async function bundleForBrowser(source: string, directory: string): Promise<string> {
  const entry = join(directory, 'browser-entry.js');
  const { output } = (await build({
    root: directory,
    configFile: false,
    logLevel: 'error',
    plugins: [
      { name: 'entry', resolveId: (id) => (id === entry ? id : null), load: (id) => (id === entry ? source : null) },
    ],
    build: {
      write: false,
      modulePreload: false,
      rollupOptions: { input: entry, output: { inlineDynamicImports: true } },
    },
  })) as Rollup.RollupOutput;
  return output[0].code;
}
