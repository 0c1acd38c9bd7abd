import { createHash } from 'node:crypto';
import { basename, dirname, relative, sep } from 'node:path';
import type { ParsedStudy } from '@gold/forecast';
import { serializeStudy, studyPaths } from '@gold/forecast/node';
import type { Origin } from '@gold/report';
import { isStandardInput, readFileBytes } from '@gold/series/node';
import { version } from '../package.json';
import { type RunFlags, usesGpu } from './options.ts';
import { quoteShellWord } from './quote-shell-word.ts';
import { RUN_OPTION_NAMES } from './run-study.ts';

/** The options that can change a result. The others say where things are, and one may hold a password. */
const RESULT_FLAGS: (keyof RunFlags)[] = [
  ...(['column', 'sheet', 'symbol', 'dateColumn', 'dateOrder', 'decimal', 'shiftDays', 'verifiedDates'] as const),
  ...RUN_OPTION_NAMES,
  ...(['plugin', 'backend'] as const),
];

/** The arguments that give a flag its parsed value, one for each time that the flag is given. */
function formatFlagValues(name: keyof RunFlags, flags: RunFlags): string[] {
  const value = flags[name];
  if (name === 'plugin') return (flags.plugin ?? []).map((path) => `./${basename(path)}`);
  if (typeof value !== 'object' || Array.isArray(value)) return value === undefined ? [] : [String(value)];
  return [
    Object.entries(value)
      .map(([key, item]) => `${key}=${[item].flat().join('/')}`)
      .join(),
  ];
}

/** All that is needed to repeat a backtest, with no path above the input's directory unless the study has one. */
export async function describeOrigin(input: string, file: ParsedStudy, flags: RunFlags): Promise<Origin> {
  const options = RESULT_FLAGS.flatMap((name) =>
    formatFlagValues(name, flags).map(
      (value) => `--${name.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)}=${quoteShellWord(value)}`,
    ),
  );
  const files: Origin['files'] = [];
  for (const path of new Set(studyPaths(file))) {
    const sha256 = createHash('sha256')
      .update(await readFileBytes(path))
      .digest('hex');
    files.push({ path: relative(dirname(input), path).replaceAll(sep, '/'), sha256 });
  }
  const reproducibility = usesGpu(flags.backend)
    ? `${flags.backend} backend, whose results may differ by rounding`
    : 'simd backend, which gives the same bits with any number of threads';
  return {
    command: ['gold backtest', isStandardInput(input) ? '-' : quoteShellWord(`./${basename(input)}`), ...options].join(
      ' ',
    ),
    software: `Run it in that file's directory, with gold ${version} on Node ${process.versions.node.split('.')[0]}. This used the ${reproducibility}.`,
    study: serializeStudy(input, file),
    files,
  };
}
