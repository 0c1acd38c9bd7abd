import { checkOptions } from '@gold/internal';
import { OPTION_ALIASES } from './option-aliases.ts';
import { readTemplates, type TemplateOptions, type Templates, withMatchCounts } from './templates.ts';

/** The pairs of distinct templates that match: the B and A of Richman and Moorman (2000). */
export interface SampleMatches {
  /** Pairs that match over `dimension` samples. */
  matches: number;
  /** Those of them that also match at the next sample. */
  extended: number;
}

function countPairs(templates: Templates): SampleMatches {
  const count = templates.values.length - templates.dimension;
  return withMatchCounts(templates, { count, totalsOnly: true }, (counts) => {
    let matches = 0;
    let extended = 0;
    for (let i = 0; i < counts.length; i += 2) {
      matches += counts[i];
      extended += counts[i + 1];
    }
    return { matches: (matches - count) / 2, extended: (extended - count) / 2 };
  });
}

/** Sample entropy of checked arguments. */
export function computeSampleEntropy(templates: Templates): number {
  const { matches, extended } = countPairs(templates);
  return Math.log(matches / extended);
}

/** The counts behind {@link sampleEntropy}, which show its precision and why it is undefined. */
export function sampleMatches(signal: ArrayLike<number>, options: TemplateOptions = {}): SampleMatches {
  checkOptions('sampleMatches', options, ['dimension', 'tolerance'], OPTION_ALIASES);
  return countPairs(readTemplates('sampleMatches', signal, options));
}

/**
 * Sample entropy in nats (Richman and Moorman 2000): minus the log of the probability that two templates which match
 * over `dimension` samples also match at the next. Higher is less regular; a constant signal gives 0.
 *
 * It is `Infinity` when no match extends and `NaN` when nothing matches at all; see {@link sampleMatches}.
 * The count is exact, and costs a sort and one step for each 256 pairs whose first samples match.
 *
 * @example
 * sampleEntropy([0, 1, 0, 1, 0, 2, 0, 1], { tolerance: 1 }); // ln 2
 */
export function sampleEntropy(signal: ArrayLike<number>, options: TemplateOptions = {}): number {
  checkOptions('sampleEntropy', options, ['dimension', 'tolerance'], OPTION_ALIASES);
  return computeSampleEntropy(readTemplates('sampleEntropy', signal, options));
}
