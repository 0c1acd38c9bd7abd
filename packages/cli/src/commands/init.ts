import { join, resolve } from 'node:path';
import { type Market, studyTemplate } from '@gold/forecast';
import { InputError } from '@gold/internal';
import { printSections } from '../output/print.ts';
import { updateFile } from '../output/update-file.ts';
import { quoteShellWord } from '../quote-shell-word.ts';

export async function runInit(market: Market, { out }: { out: string }): Promise<void> {
  const study = studyTemplate(market);
  const path = /\.json$/i.test(out) ? out : join(out, 'study.json');
  await updateFile(path, async (stored) => {
    if (stored !== '') throw new InputError(`${path} exists already; move it, or choose another --out`);
    return { text: `${JSON.stringify(study, null, 2)}\n` };
  });
  printSections(
    [`Study: ${resolve(path)}`, `${study.name}. ${study.description}`],
    ['Next:', `  gold fetch ${quoteShellWord(path)}`, `  gold forecast ${quoteShellWord(path)}`],
  );
}
