// What the README shows: a picture of the demo's report, and rows repeated from the other pages.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { withPage } from '../../../scripts/browser.ts';
import { ROOT } from '../../../scripts/published.ts';
import { createScratchDirectory, type Figures, runGold } from '../figure.ts';
import { findSlots } from '../figure-slots.ts';
import { table } from '../markdown.ts';

const PICTURE = 'docs/report.png';

/** The cells of the first row of a figure that starts with `label`. */
function row(figure: string, label: string): string[] {
  const lines = findSlots().flatMap((slot) => (slot.figure === figure ? slot.text.split('\n') : []));
  const line = lines.find((each) => each.startsWith(`| ${label}`));
  if (!line) throw new Error(`${figure} has no row "${label}"`);
  return line
    .split('|')
    .slice(1)
    .map((cell) => cell.trim());
}

export const figures: Figures = {
  async picture() {
    const directory = createScratchDirectory();
    runGold(directory, 'demo', '--out', '.');
    await withPage(async (page) => {
      await page.setViewportSize({ width: 1000, height: 970 });
      await page.goto(pathToFileURL(join(directory, 'report.html')).href);
      await page.screenshot({ path: join(ROOT, PICTURE) });
    });
    return `![The top of the demo's report: the next forecast as a fan chart and a density](${PICTURE})`;
  },
  accuracy() {
    const markets = { london: 'London fix', shanghai: 'Shanghai', india: 'India', spot: 'Spot gold' };
    const rows = Object.entries(markets).map(([study, name]) => {
      const [, , , garch, rival] = row('forecast-accuracy/next-day', study);
      return [name, garch, rival, row('forecast-accuracy/coverage', study)[1]];
    });
    return table(['Next day, 2018 to 2025', 'Loss vs GARCH', 'vs the best baseline', 'Inside the 90% interval'], rows);
  },
  speed() {
    const rows = [
      row('signal-speed/peers', 'EEMD'),
      row('signal-speed/peers', 'sample entropy of noise, 1,093'),
      row('tree-speed/peers', 'forest'),
      row('network-speed/peers', 'compact step'),
      row('network-speed/peers', 'paper step'),
    ];
    return table(
      ['On one thread', 'Peer', "Our speed over the peer's"],
      rows.map(([job, peer, , , ratio]) => [job, peer, ratio]),
      2,
    );
  },
};
