import type { LanguagePack } from '../language.ts';
import { withNormalization } from '../normalize-text.ts';
import { commodity } from './commodity.ts';
import { company } from './company.ts';
import { grammar } from './grammar.ts';
import { changes, moves } from './moves.ts';
import { scanEnglish } from './scan.ts';
import { sentiment } from './sentiment.ts';
import { assets, topics } from './topics.ts';

export const pack: LanguagePack = {
  scan: withNormalization(scanEnglish),
  scanVerbatim: scanEnglish,
  joiner: ' ',
  assets,
  lists: [...moves, ...sentiment, ...topics, ...grammar],
  domainLists: { company: [...changes, ...company], commodity: [...changes, ...commodity] },
  seeds: {
    positive: ['rise', 'gain', 'up', 'higher', 'climb', 'rally', 'jump', 'surge', 'advance', 'rebound'],
    negative: ['fall', 'loss', 'down', 'lower', 'drop', 'decline', 'slip', 'plunge', 'slide', 'tumble'],
  },
};
