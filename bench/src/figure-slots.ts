import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/published.ts';

/** A marked slot in the docs. The figure `a/b` is made by `figures.b` of `figures/a.ts`. */
export interface Slot {
  page: string;
  figure: string;
  text: string;
}

const MARKED = /<!-- bench (\S+) -->(.*?)<!-- end -->/gs;

/** The README comes last, since it repeats figures of the other pages. */
export function findSlots(): Slot[] {
  const pages = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
  return [...pages.map((name) => join(ROOT, 'docs', name)), join(ROOT, 'README.md')].flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(MARKED)].map(([, figure, text]) => ({ page, figure, text })),
  );
}

export function fillSlot({ page, figure, text }: Slot): void {
  const filled = `<!-- bench ${figure} -->\n\n${text.trim()}\n\n<!-- end -->`;
  writeFileSync(
    page,
    readFileSync(page, 'utf8').replace(MARKED, (whole, name) => (name === figure ? filled : whole)),
  );
}
