import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { backtest, forecast, simulateMarket } from '@gold/forecast';
import { dailySeries } from '@gold/series';
import { describe, expect, test } from 'vitest';
import { chromiumPath, watchPage, withPage } from '../../../scripts/browser.ts';
import {
  backtestReport,
  createConditionTable,
  decompositionReport,
  formatLoss,
  priceDecimals,
  scoreTable,
} from '../src/index.ts';

const MARKUP = '</script><script>document.title = "run"</script><img src=x>';
const market = simulateMarket({ days: 700 });
const articles = market.news[0].articles.map((article) => ({ ...article, title: `${article.title} ${MARKUP}` }));
const study = {
  ...market,
  name: MARKUP,
  news: [{ articles }],
  inputs: { ...market.inputs, [MARKUP]: market.inputs.dollar },
};
const options = { models: ['linear', 'naive', 'carry'], horizons: [1, 5], denoise: { trials: 4 } };
const result = await backtest(study, options);

test('an unknown key of the origin is refused', () => {
  expect(() => backtestReport(result, { comand: 'gold' })).toThrow('Did you mean "command"?');
});

/** The data of each chart of a page, by its title. */
function readCharts(html) {
  const all = [...html.matchAll(/<script type="application\/json">(.*?)<\/script>/g)].map(([, json]) =>
    JSON.parse(json),
  );
  return Object.fromEntries(all.reverse().map((chart) => [chart.title, chart]));
}

describe.skipIf(!chromiumPath)('in Chromium', () => {
  /** Opens a page from a file with the processor throttled. A console message, a request or an overflow fails the test. */
  function openPage(html, width, check) {
    return withPage(async (page) => {
      using directory = mkdtempDisposableSync(join(tmpdir(), 'gold-report-'));
      const path = join(directory.path, 'report.html');
      writeFileSync(path, html);
      const unexpectedEvents = watchPage(page, pathToFileURL(path).href);
      const session = await page.context().newCDPSession(page);
      await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      await page.setViewportSize({ width, height: 800 });
      await page.goto(pathToFileURL(path).href);
      await check(page, session);
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
      expect(unexpectedEvents).toEqual([]);
    });
  }
  const html = backtestReport(
    { ...result, notes: [MARKUP] },
    { command: MARKUP, files: [{ path: MARKUP, sha256: '0'.repeat(64) }] },
  );

  test.each([360, 1280])('at %i pixels it warns first, keeps text as text, and draws every chart', (width) =>
    openPage(html, width, async (page) => {
      expect(await page.locator('main > :first-child').textContent()).toContain('SIMULATED DATA');
      expect(await page.title()).toBe(MARKUP);
      for (const selector of ['#notes li', '.headlines li', '#inputs', '#command', '.files'])
        expect(await page.locator(selector).first().textContent()).toContain(MARKUP);
      expect(await page.locator('img').count()).toBe(0);
      expect(await page.locator('canvas').count()).toBe(await page.locator('figure:visible').count());
    }),
  );

  test('hovering, the zoom buttons, dragging and the horizon tabs work', () =>
    openPage(html, 1000, async (page) => {
      const hoverFirst = async (horizon) => {
        const chart = page.locator(`#horizon-${horizon} figure`).first();
        await chart.locator('.u-over').hover({ position: { x: 1, y: 50 } });
        await page.waitForTimeout(100);
        return chart.locator('.u-value').allTextContents();
      };
      const rows = result.forecasts.filter(({ model, horizon }) => model === 'linear' && horizon === 1);
      const [date, ...values] = await hoverFirst(1);
      const { quantiles, actual } = rows.at(-90);
      expect(date).toBe(rows.at(-90).date);
      expect(values.map((text) => Number(text.replace(',', '')))).toEqual(
        [...quantiles, actual].map((value) => expect.closeTo(value, 1)),
      );

      await page.getByText('All', { exact: true }).first().click();
      expect((await hoverFirst(1))[0]).toBe(result.from);
      const { x, y } = await page.locator('#horizon-1 .u-over').first().boundingBox();
      await page.mouse.move(x + 400, y + 50);
      await page.mouse.down();
      await page.mouse.move(x + 600, y + 50, { steps: 4 });
      await page.mouse.up();
      const [zoomedDate] = await hoverFirst(1);
      expect(zoomedDate > rows[60].date).toBe(true);

      await page.getByRole('button', { name: '5 steps ahead' }).click();
      expect(await page.locator('#horizon-1').isVisible()).toBe(false);
      expect((await hoverFirst(5))[0]).toBe(zoomedDate);
    }));

  const readLegend = (page, horizon = 1) =>
    page.locator(`#horizon-${horizon} figure`).first().locator('.u-value').allTextContents();
  const poll = (read) => expect.poll(read, { timeout: 20_000 });
  const pollDate = (page) => poll(async () => (await readLegend(page))[0]);
  const listRows = (model, horizon) => result.forecasts.filter((row) => row.model === model && row.horizon === horizon);

  test('the keyboard zooms and pans, daily ticks are dates, and the zoom and the model outlast a change of horizon', () =>
    openPage(html, 1000, async (page) => {
      await page.locator('#horizon-1 .u-over').first().focus();
      await pollDate(page).toBe(result.to);
      await page.evaluate(() => {
        const { fillText } = CanvasRenderingContext2D.prototype;
        globalThis.drawnLabels = [];
        CanvasRenderingContext2D.prototype.fillText = function (text, ...position) {
          globalThis.drawnLabels.push(text);
          fillText.call(this, text, ...position);
        };
      });
      for (const key of [...'+++++++', 'ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
      const labels = (await page.evaluate('drawnLabels')).join(' ');
      expect(labels).toMatch(/\d+ Sep/);
      expect(labels).not.toMatch(/am|pm|:/);
      const [visibleDate] = await readLegend(page);
      expect(
        listRows('linear', 1)
          .slice(-4, -1)
          .map(({ date }) => date),
      ).toContain(visibleDate);

      await page.getByLabel('Model', { exact: true }).first().focus();
      await page.keyboard.press('ArrowDown');
      for (const horizon of [1, 5, 1]) {
        await page.getByRole('button', { name: `${horizon} step` }).press('Enter');
        const { quantiles, actual } = listRows('naive', horizon).find(({ date }) => date === visibleDate);
        await poll(async () =>
          (await readLegend(page, horizon)).slice(1).map((text) => Number(text.replace(',', ''))),
        ).toEqual([...quantiles, actual].map((value) => expect.closeTo(value, 1)));
      }
      await page.locator('#horizon-1 .u-over').first().press('0');
      await pollDate(page).toBe(result.to);
    }));

  test('two fingers zoom, and one pans', () =>
    openPage(html, 375, async (page, session) => {
      await session.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 2 });
      const plot = page.locator('#horizon-1 .u-over').first();
      await plot.evaluate((element) => element.scrollIntoView({ block: 'center' }));
      const { x, y, width } = await plot.boundingBox();
      const swipe = async (...frames) => {
        for (const [i, fractions] of [...frames, []].entries()) {
          const type = i === 0 ? 'touchStart' : i < frames.length ? 'touchMove' : 'touchEnd';
          const touchPoints = fractions.map((fraction, id) => ({ id, x: x + fraction * width, y: y + 100 }));
          await session.send('Input.dispatchTouchEvent', { type, touchPoints });
        }
      };
      const pollRowsFromEnd = () =>
        poll(async () => {
          const [visibleDate] = await readLegend(page);
          return listRows('linear', 1).filter(({ date }) => date > visibleDate).length;
        });
      // The middle quarter of 90 rows ends 34 rows before the last, and panning by half of it adds 11.
      await swipe([0.4, 0.6], [0.25, 0.75], [0.1, 0.9]);
      await pollRowsFromEnd().toSatisfy((count) => Math.abs(count - 34) <= 2);
      await swipe([0.2], [0.45], [0.7]);
      await pollRowsFromEnd().toSatisfy((count) => Math.abs(count - 45) <= 2);
    }));

  test('it follows dark mode, and prints in light colours at the width of paper', () =>
    openPage(html, 1280, async (page) => {
      const getTextColour = () => page.evaluate('getComputedStyle(document.body).color');
      const light = await getTextColour();
      await page.emulateMedia({ colorScheme: 'dark' });
      expect(await getTextColour()).not.toBe(light);
      await page.evaluate('dispatchEvent(new Event("beforeprint"))');
      expect(await getTextColour()).toBe(light);
      expect((await page.locator('#horizon-1 canvas').first().boundingBox()).width).toBeLessThan(700);
    }));

  test('the decomposition page draws the series, each IMF and the residue', () => {
    const values = new Float64Array([1, 3, 2]);
    const imf = { values, period: Number.NaN, hurst: 0.1, entropy: 2, verdict: 'dropped', reason: 'noise' };
    const dates = ['2024-01-01', '2024-01-02', '2024-01-03'];
    const parts = { title: MARKUP, method: 'EEMD', warnings: [], dates, values, denoised: values, residue: values };
    return openPage(decompositionReport({ ...parts, imfs: [imf, imf] }), 360, async (page) => {
      expect(await page.locator('canvas').count()).toBe(4);
      expect(await page.locator('.scroll tbody tr').first().innerText()).toBe('1\t-\t0.100\t2.000\tdropped\tnoise');
    });
  });
});

test('it opens with the forecast that `forecast` gives, and a density that holds its quantiles', async () => {
  const [{ quantiles }] = (await forecast(study, { ...options, models: ['linear'] })).forecasts;
  const html = backtestReport(result);
  const stated = /between <strong>(.*?)<\/strong> and <strong>(.*?)<\/strong> with a probability of 90%/
    .exec(html)
    .slice(1);
  expect(stated.map((text) => text.replace(',', ''))).toEqual([0.05, 0.95].map((level) => quantiles[level].toFixed(2)));

  const { x, lines } = readCharts(html)['The density of the next forecast'];
  const step = (x.values[1] - x.values[0]) / Number(lines[0].label.split(' ').at(-1));
  for (const level of [0.05, 0.5, 0.95]) {
    const below = lines[0].values.filter((_, i) => x.values[i] < quantiles[level]);
    expect(Math.abs((below.reduce((a, b) => a + b) * step) / 100 - level)).toBeLessThan(0.02);
  }
});

test('the rolling coverage ends at that of the last forecasts', () => {
  const rows = result.forecasts.filter(({ model, horizon }) => model === 'linear' && horizon === 1);
  const { x, lines } = readCharts(backtestReport(result))['Coverage over time'];
  const last = rows.slice(x.length - 1);
  const inside = last.filter(({ actual, quantiles }) => quantiles[0] <= actual && actual <= quantiles[4]);
  expect(lines[0].values.at(-1)).toBeCloseTo((100 * inside.length) / last.length, 0.9);
});

test('attention is drawn if there is any', () => {
  const details = { ...result.details, attention: { shares: [0.25, 0.75], fits: 1, of: 3 } };
  const { x, lines } = readCharts(backtestReport({ ...result, details }))['Attention over the window'];
  expect([x.values, lines[0].values]).toEqual([
    [-1, 0],
    [25, 75],
  ]);
});

test('a look-ahead run is marked first, and has no next forecast', async () => {
  const html = backtestReport(
    await backtest({ ...market, simulated: false }, { models: ['naive'], protocol: 'paper' }),
  );
  expect(html).toMatch(/<main>\s*<p class="warning" role="alert">LOOK-AHEAD.*There is no next forecast/s);
});

const flat = {
  name: 'flat',
  target: {
    series: dailySeries(
      result.forecasts.slice(0, 150).map(({ date }) => date),
      Array(150).fill(5),
    ),
  },
};

test.each([
  ['one level', market, { quantiles: [0.9] }],
  ['no median', market, { quantiles: [0.1, 0.9] }],
  ['asymmetric levels', market, { quantiles: [0.01, 0.2, 0.5, 0.8] }],
  ['one day', market, { from: '2018-09-07' }],
  ['no details', market, { details: false }],
  ['a price that never moves', flat, {}],
])('with %s, no figure is missing or invalid', async (_, data, settings) => {
  const html = backtestReport(await backtest(data, { models: ['naive'], ...settings }));
  expect(/<main>(.*)<\/main>/s.exec(html)[1]).not.toMatch(/NaN|undefined|Infinity|\bfalse\b/);
});

test('eight years stay under 3 MB, at many horizons and levels', async () => {
  const quantiles = Array.from({ length: 19 }, (_, i) => (i + 1) / 20);
  const settings = { models: ['naive'], horizons: [1, 2, 3, 5, 10, 20], quantiles, from: '2017-01-01' };
  const long = await backtest(simulateMarket({ days: 2400 }), settings);
  expect(long.scores[0].forecasts).toBeGreaterThan(2016);
  expect(backtestReport(long).length).toBeLessThan(3e6);
});

test('the score table leaves out what the levels and models cannot give', async () => {
  const { scores } = await backtest(market, { models: ['carry'], quantiles: [0.1, 0.9] });
  expect(scoreTable(scores).header).toEqual(['Model', 'Horizon', 'Forecasts', 'Pinball loss', 'Inside 80%']);
});

test('the verdict speaks of one model, even if a baseline is listed first', async () => {
  const html = backtestReport(await backtest(study, { ...options, models: ['naive', 'forest'], details: false }));
  expect(html).toMatch(/The loss of forest.*forecasts of forest/);
});

test('levels that do not reach both tails give no density', async () => {
  const narrow = await backtest(study, { ...options, models: ['naive'], quantiles: [0.05, 0.1, 0.2] });
  const hasDensity = (run) => 'The density of the next forecast' in readCharts(backtestReport(run));
  expect([hasDensity(narrow), hasDensity(result)]).toEqual([false, true]);
});

test('beside the verdict, it says that following a leading market is no trading edge', async () => {
  const readVerdict = (html) => html.slice(html.indexOf('class="verdict"')).split('</section>')[0];
  expect(readVerdict(backtestReport(result))).toContain('not a trading edge');
  const alone = await backtest(
    { name: '', target: market.target },
    { models: ['linear', 'naive'], denoise: options.denoise },
  );
  expect(readVerdict(backtestReport(alone))).not.toContain('trading edge');
});

test('the fan is drawn on dates with the closures and events ahead, and the headline names the date', () => {
  const { next, recent } = result.details;
  const [closure, session] = next.upcoming.sessions.slice(1);
  const upcoming = {
    ...next.upcoming,
    closures: [closure],
    events: [{ name: 'fomc', instant: `${session}T18:00:00Z`, session }],
  };
  const html = backtestReport({ ...result, details: { ...result.details, next: { ...next, upcoming } } });
  const { x, markers } = readCharts(html)['The next forecast as a fan'];
  expect(x.slice(-3)).toEqual([recent.dates.at(-1), upcoming.sessions[0], upcoming.sessions[4]]);
  expect(markers).toEqual([
    { date: closure, label: 'closed', kind: 'closure' },
    { date: session, label: 'fomc', kind: 'event' },
  ]);
  expect(html).toContain(`the price on <strong>${upcoming.sessions[0]}</strong>`);
  expect(html).toContain(`Events before then: fomc on ${session}.`);
});

test('the condition table has the coverage of the first model at each horizon', () => {
  const { header, rows } = createConditionTable(result.scores);
  const listMondays = (horizon) =>
    result.forecasts.filter(
      (row) => row.model === 'linear' && row.horizon === horizon && new Date(row.date).getUTCDay() === 1,
    );
  const formatCoverage = (days) =>
    `${((100 * days.filter(({ actual, quantiles }) => quantiles[0] <= actual && actual <= quantiles[4]).length) / days.length).toFixed(1)}%`;
  expect(header).toEqual(['Condition (linear)', 'Forecasts', 'Inside 90%, horizon 1', 'Horizon 5']);
  expect(rows).toContainEqual([
    'Monday',
    String(listMondays(1).length),
    ...[1, 5].map(listMondays).map(formatCoverage),
  ]);
  expect(createConditionTable([{ ...result.scores[0], intervals: [] }]).rows).toEqual([]);
});

test('the stages, not the name of the model, explain the network and the denoising', () => {
  const createStage = (name, usedCount) => ({ model: 'linear', name, used: usedCount > 0, usedCount, fitCount: 4 });
  const render = (...stages) =>
    backtestReport({
      ...result,
      stages,
      settings: { ...result.settings, denoise: { ...result.settings.denoise, method: 'vmd' } },
    });
  const html = render(createStage('returns', 4), createStage('denoising', 1), createStage('network', 0));
  expect(html).toMatch(/linear used:<.strong> returns, denoising \(1 of 4 fits\)\. .*checks:<.strong> network\./);
  expect(html).toMatch(
    /used the denoised series in 1 of 4 fits.*decomposed by VMD.*network of linear failed its check/s,
  );
  expect(render(createStage('denoising', 0))).toMatch(/did not use the denoised series.*no stage with attention/s);
});

test('variants get their model confidence set and their paired tests', async () => {
  const variants = { short: { model: 'naive', trainWindow: 100 } };
  const run = await backtest(market, { models: ['naive', 'short'], variants, details: false });
  const [{ pairs }] = run.comparison.horizons;
  const section = /<section id="variants">.*?<\/section>/s.exec(backtestReport(run))[0];
  expect(section).toContain('In set');
  expect(section).toContain(`>${pairs[0].difference.toPrecision(3)}<`);
});

test.each([0, -3])('a series of differences that ends at %d is shown in its own unit', async (last) => {
  const values = market.target.series.values
    .map((_, row) => 4 * Math.sin(row / 9) + Math.sin(row * row))
    .with(-1, last);
  const series = { ...market.target.series, values };
  const run = await backtest(
    { name: 'spread', target: { series } },
    { ...options, models: ['linear', 'naive'], transform: 'difference' },
  );
  const html = /<main>(.*)<\/main>/s.exec(backtestReport(run))[1];
  const charts = readCharts(html);
  expect(html).not.toMatch(/NaN|undefined|Infinity|log (price|return)/);
  const median = run.details.next.forecasts[0].quantiles[0.5];
  expect(Number(/The median is .*? \((.*?)\)\./.exec(html)[1])).toBeCloseTo(median - last, 3);
  expect(html).toContain(`After ${last.toFixed(4)} on`);
  expect(html).toContain(`>${formatLoss(run.scores[0].pinball, 'difference')}<`);
  expect(charts['The density of the next forecast'].x.values[0]).toBeLessThan(0);
  for (const title of ['Predictive entropy', 'Autocorrelation of the errors'])
    expect(charts[title].lines[0].values.every(Number.isFinite)).toBe(true);
  const imf = Object.values(charts).find(({ title }) => title.startsWith('IMF 1:'));
  expect(imf.lines[0].values[0] / run.details.modes.imfs[0].values[0]).toBeCloseTo(1, 1);
});

test('decimals follow the magnitude of a value, and only a loss of log returns is in percent', () => {
  expect([2326, 1.1, 0.012, 0, -37.6].map(priceDecimals)).toEqual([2, 4, 6, 4, 3]);
  expect([formatLoss(0.25), formatLoss(0.000012345, 'difference')]).toEqual(['0.2500%', '0.000012345']);
});
