import { cpus } from 'node:os';
import { type Row, table } from './markdown.ts';

/** The shortest of `repeats` runs in milliseconds, which is how the peers are timed too. */
export async function measureBestTime(run: () => unknown, repeats: number): Promise<number> {
  let best = Infinity;
  for (let i = 0; i < repeats; i++) {
    const start = performance.now();
    await run();
    best = Math.min(best, performance.now() - start);
  }
  return best;
}

/** A table of times, with the machine that it was measured on. */
export function formatTimeTable(header: string[], rows: Row[], labels?: number): string {
  return `${table(header, rows, labels)}\n\n_${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}._`;
}
