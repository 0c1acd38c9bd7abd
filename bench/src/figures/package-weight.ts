import { execFileSync } from 'node:child_process';
import { countInstalledBytes } from '../../../scripts/installed-bytes.ts';
import { published } from '../../../scripts/published.ts';
import type { Figures } from '../figure.ts';
import { formatRounded } from '../markdown.ts';
import { formatTimeTable } from '../measure.ts';

/** The median of nine imports, each in a fresh process. */
function measureImportTime(cwd: string, name: string): number {
  const source = `const start = performance.now(); await import('${name}'); console.log(performance.now() - start);`;
  const once = (): number => Number(execFileSync(process.execPath, ['--input-type=module', '--eval', source], { cwd }));
  return Float64Array.from({ length: 9 }, once).sort()[4];
}

export const figures: Figures = {
  imports() {
    const rows = published
      .filter(({ entries }) => entries.length > 0)
      .map(({ name, directory }) => [
        `\`${name}\``,
        formatRounded(countInstalledBytes(directory) / 1e6),
        formatRounded(measureImportTime(directory, name)),
      ]);
    return formatTimeTable(['Package', 'With its dependencies, MB', 'Import, ms'], rows);
  },
};
