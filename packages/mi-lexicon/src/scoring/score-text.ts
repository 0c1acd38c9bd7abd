import { checkOptions } from '@gold/internal';
import type { Lexicon } from '../lexicon/lexicon.ts';
import { resolveTokenizer, type Tokenizer } from '../lexicon/split-text.ts';
import { getTermIndex } from '../lexicon/term-index.ts';
import { checkText } from '../validation/check-text.ts';
import { type Analysis, analyzeText } from './analyze-text.ts';
import { scoreByCalibration } from './score-by-calibration.ts';
import { scoreByRules } from './score-by-rules.ts';
import type { TextScore } from './text-score.ts';

export interface ScoreOptions {
  /** Needed for a lexicon that was built with its own `tokenize` and has since been saved or cloned. */
  tokenize?: Tokenizer;
}

/** Learned weights were fitted on relevant texts, so an irrelevant text gets the rules' score, which is neutral. */
export function scoreAnalysis(text: string, analysis: Analysis, { calibration, entries }: Lexicon): TextScore {
  if (calibration && analysis.isRelevant && analysis.sentences.length > 0)
    return scoreByCalibration(text, analysis, entries, calibration);
  return scoreByRules(text, analysis);
}

/**
 * Scores which way a headline or an article says that the lexicon's subject is going, and explains the score clause by
 * clause. Give an article as its title, a blank line and its body. Time is linear in the length of the text.
 *
 * @example scoreText('Dollar surges, gold slips', baseLexicon('en')).label // 'negative'
 */
export function scoreText(text: string, lexicon: Lexicon, options?: ScoreOptions): TextScore {
  checkOptions('scoreText', options, ['tokenize']);
  checkText('scoreText', 'text', text);
  const index = getTermIndex('scoreText', lexicon);
  const tokenize = resolveTokenizer('scoreText', lexicon, options?.tokenize);
  return scoreAnalysis(text, analyzeText('scoreText', text, index, tokenize), lexicon);
}
