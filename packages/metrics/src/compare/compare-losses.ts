import { checkInteger, checkOptions } from '@gold/internal';
import { type DieboldMariano, dieboldMariano } from '../diebold-mariano.ts';
import { OPTION_ALIASES } from '../option-aliases.ts';
import { adjustPValues } from './adjust-p-values.ts';
import { type LossesByModel, readLosses } from './read-losses.ts';

export interface PairedTest extends DieboldMariano {
  first: string;
  second: string;
  /** `pValue` after Holm's correction over all the pairs. */
  adjustedPValue: number;
}

/**
 * The Diebold-Mariano test of every pair of models, corrected for the number of pairs.
 *
 * @param options.horizon how many steps each forecast spans, so that neighbours overlap
 * @example compareLosses({ ours, garch, naive }, { horizon: 5 }).filter((test) => test.adjustedPValue <= 0.05)
 */
export function compareLosses(losses: LossesByModel, options: { horizon?: number } = {}): PairedTest[] {
  checkOptions('compareLosses', options, ['horizon'], OPTION_ALIASES);
  const { horizon = 1 } = options;
  const { models, columns } = readLosses('compareLosses', losses);
  checkInteger('compareLosses', 'horizon', horizon, 1, columns[0].length - 1);
  const tests = models.flatMap((first, i) =>
    models
      .slice(i + 1)
      .map((second, j) => ({ first, second, ...dieboldMariano(columns[i], columns[i + 1 + j], { horizon }) })),
  );
  const adjusted = adjustPValues(tests.map(({ pValue }) => pValue));
  return tests.map((test, i) => ({ ...test, adjustedPValue: adjusted[i] }));
}
