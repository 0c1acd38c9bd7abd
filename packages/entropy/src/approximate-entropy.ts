import { checkOptions } from '@gold/internal';
import { OPTION_ALIASES } from './option-aliases.ts';
import { readTemplates, type TemplateOptions, withMatchCounts } from './templates.ts';

/**
 * Approximate entropy in nats (Pincus 1991). Unlike sample entropy it counts each template as its own match, so it
 * is always finite, but too low on short signals. Costs twice as much as sample entropy.
 *
 * @example
 * approximateEntropy(signal, { dimension: 2 });
 */
export function approximateEntropy(signal: ArrayLike<number>, options: TemplateOptions = {}): number {
  checkOptions('approximateEntropy', options, ['dimension', 'tolerance'], OPTION_ALIASES);
  const templates = readTemplates('approximateEntropy', signal, options);
  const count = templates.values.length - templates.dimension + 1;
  return withMatchCounts(templates, { count, totalsOnly: false }, (counts) => {
    let short = 0;
    let long = 0;
    for (let i = 0; i < counts.length; i += 2) {
      if (counts[i] > 0) short += Math.log(counts[i] / count);
      if (counts[i + 1] > 0) long += Math.log(counts[i + 1] / (count - 1));
    }
    return short / count - long / (count - 1);
  });
}
