import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { replaceFiles } from '@gold/forecast/node';
import { closeExecutor } from './jobs.ts';

const [START_MARKER, END_MARKER] = ['<!-- results -->', '<!-- end of results -->'];

export interface Results {
  simulated: boolean;
  /** Paragraphs and tables in Markdown. */
  blocks: string[];
  /** SVG by caption. */
  charts: Record<string, string>;
}

/** Closes the executor, prints `blocks`, and writes them with the charts to `OUT`. Of a page already there, only the marked part changes. */
export async function writeResults(name: string, { simulated, blocks, charts }: Results): Promise<void> {
  await closeExecutor();
  const directory = process.env.OUT ?? `gold-${name}`;
  const path = `${directory}/README.md`;
  const page = existsSync(path) ? await readFile(path, 'utf8') : `${START_MARKER}${END_MARKER}\n`;
  const [start, end] = [page.indexOf(START_MARKER), page.indexOf(END_MARKER)];
  if (start < 0 || end < start)
    throw new Error(`${path} has no marked section for results, so name another directory in OUT`);
  const printed = simulated
    ? ['SIMULATED DATA: these prices are invented, and say nothing about real gold.', ...blocks]
    : blocks;
  const files = new Map<string, string>();
  const figures: string[] = [];
  for (const [i, [caption, svg]] of Object.entries(charts).entries()) {
    files.set(`${directory}/chart-${i + 1}.svg`, svg.replace('>', `><title>${caption}</title>`));
    figures.push(`${caption}:\n\n![${caption}](chart-${i + 1}.svg)`);
  }
  files.set(
    path,
    [page.slice(0, start) + START_MARKER, ...printed, '### Charts', ...figures, page.slice(end)].join('\n\n'),
  );
  replaceFiles(files);
  console.log([...printed, `Tables and charts: ${path}`].join('\n\n'));
}
