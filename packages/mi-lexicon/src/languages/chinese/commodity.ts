// Terms of commodity supply and demand. The sign is that of the effect on the price. Model-labelled.
import type { TermList } from '../language.ts';

export const commodity: readonly TermList[] = [
  ['quantity', 1, '需求, 需求量, 消费, 消费量, 进口, 进口量, 用量'],
  [
    'quantity',
    -1,
    '供应, 供应量, 供给, 产量, 产能, 产出, 出口, 出口量, 库存, 库存量, 仓单, 储备, 收成, 配额, 种植面积, 开工率',
  ],
  ['quantity', -1, '钻井数, 钻机数, 钻井{|平台}数量', 'oil'],
  // The name identifies the commodity, but a move of the organisation is not a move of the price.
  ['quantity', 0, '欧佩克, opec', 'oil'],
  ['change', -1, '收紧, 中断, 限制, 趋紧'],
  ['result', 1, '短缺, 缺口, 紧缺'],
  ['result', -1, '过剩, 积压'],
  ['event', 1, '减产, 限产, 停产, 断供, 禁运, 去库, 去库存, 歉收, 供不应求'],
  ['event', -1, '增产, 扩产, 复产, 累库, 丰收, 抛储, 供过于求, 供大于求'],
  ['sentiment', 0.4, '干旱, 霜冻, 罢工, 检修'],
];
