import type { LanguagePack, Scanner } from '../language.ts';
import { withNormalization } from '../normalize-text.ts';
import { commodity } from './commodity.ts';
import { company } from './company.ts';
import { divideCompounds } from './divide.ts';
import { grammar } from './grammar.ts';
import { changes, moves } from './moves.ts';
import { type Segmenter, scanChinese } from './scan.ts';
import { sentiment } from './sentiment.ts';
import { assets, topics } from './topics.ts';

export function createChinesePack(segment: Segmenter): LanguagePack {
  const scanVerbatim: Scanner = (text) => scanChinese(text, segment);
  return {
    scan: withNormalization(scanVerbatim),
    scanVerbatim,
    divide: divideCompounds,
    joiner: '',
    assets,
    lists: [...moves, ...sentiment, ...topics, ...grammar],
    domainLists: { company: [...changes, ...company], commodity: [...changes, ...commodity] },
    seeds: {
      positive: ['上涨', '增长', '大涨', '上升', '走高', '反弹', '新高', '突破', '利好', '看好'],
      negative: ['下跌', '下滑', '大跌', '下降', '走低', '暴跌', '新低', '亏损', '利空', '风险'],
    },
  };
}
