// Each paper's example writes the tables and charts of its own page.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/published.ts';
import { type Figures, getDataPath } from '../figure.ts';
import { formatRounded, type Row } from '../markdown.ts';
import { formatTimeTable, measureBestTime } from '../measure.ts';

export const figures: Figures = {
  async pages() {
    const rows: Row[] = [];
    for (const name of readdirSync(join(ROOT, 'docs/papers'))) {
      const env = { ...process.env, GOLD_DATA: getDataPath('.'), OUT: join('docs/papers', name) };
      const ms = await measureBestTime(
        () => execFileSync('npm', ['run', '-s', 'example', name], { cwd: ROOT, env }),
        1,
      );
      rows.push([`[\`${name}\`](papers/${name}/README.md)`, formatRounded(ms / 1000)]);
    }
    return formatTimeTable(['Example', 'Seconds'], rows);
  },
};
