// Words that have a polarity without reporting a move. Model-labelled.
import type { TermList } from '../language.ts';

export const sentiment: readonly TermList[] = [
  [
    'sentiment',
    0.4,
    `buy, buyer, bull, go long, accumulate, optimism, optimistic, attractive, appeal, allure, favorable, favourable,
    undervalued, oversold, tailwind, upgrade, bargain hunt, {dip|bargain} buy, buy {the|on} dip, short cover, inflow,
    {find|get|draw} support, supportive, thrive, stellar`,
  ],
  [
    'sentiment',
    -0.4,
    `sell, seller, bear, go short, dump, liquidate, liquidation, pessimism, pessimistic, unattractive, unfavorable,
    unfavourable, overvalued, overbought, headwind, downgrade, profit {take|book}, {take|book} profit, outflow, bubble,
    sell on {rise|rally}, shun, gloomy, bleak, woe`,
  ],
  [
    'driver',
    0.4,
    `{|interest} rate {cut|reduction}, cut {|interest} rate, dovish, {monetary|quantitative|policy|fed} ease, qe, stimulus,
    {safe|} haven, flight to {safety|quality}, risk {aversion|off}, geopolitical {tension|risk|uncertainty}, trade {war|tension},
    inflation {fear|worry|hedge}, recession {fear|worry|risk}, {debt|banking|financial} crisis, central bank {buy|purchase},
    de dollarization, de dollarisation, stagflation, debasement, turmoil, unrest`,
  ],
  [
    'driver',
    -0.4,
    `{|interest} rate {hike|rise|increase}, {raise|hike} {|interest} rate, hawkish, {monetary|policy|fed} tighten, taper,
    higher for longer, risk appetite, ceasefire, cease fire, peace {deal|talk}, trade {deal|truce}, de escalation,
    margin call`,
  ],
];
