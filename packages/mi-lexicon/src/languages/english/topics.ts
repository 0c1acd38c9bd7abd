// The topics of moves. Model-labelled.
import type { AssetList, TermList } from '../language.ts';

export const assets: readonly AssetList[] = [
  [
    'gold',
    0,
    'gold, bullion, xau, xauusd, xau usd, {yellow|precious} metal, goldm, goldpetal, goldguinea, gold {|bug} index',
  ],
  ['silver', 0, 'silver, xag, xagusd, xag usd, white metal'],
  ['platinum', 0, 'platinum'],
  ['palladium', 0, 'palladium'],
  ['copper', 0, 'copper, red metal', 'commodity'],
  [null, 0, '{base|industrial} metal, zinc, nickel, aluminium, aluminum, iron ore, steel', 'commodity'],
  ['oil', 0, 'oil, crude, crude oil, brent, wti, petroleum', 'commodity'],
  [
    null,
    0,
    '{olive|palm|soy|soya|soybean|sunflower|coconut|vegetable|cooking|edible|canola|rapeseed|mustard|castor|groundnut|fish|essential} oil',
    'commodity',
  ],
  ['gas', 0, 'gas, natural gas, lng, gasoline', 'commodity'],
  [null, 0, 'wheat, corn, soybean, grain, sugar, coffee, cocoa, cotton', 'commodity'],
  ['bitcoin', 0, 'bitcoin, btc, crypto, cryptocurrency, digital gold'],
  ['ether', 0, 'ether, ethereum, eth'],
  [
    'shares',
    0,
    'share, stock, equity, stock market, wall street, dow, nasdaq, s&p, sensex, nifty, ftse, dax, nikkei, tsx',
  ],
  ['bonds', 0, 'bond, treasury, gilt, bund'],
  ['dollar', -0.4, 'dollar, greenback, usd, usdx, dxy, usd index, dollar index'],
  ['euro', 0, 'euro'],
  ['yen', 0, 'yen'],
  ['pound', 0, 'pound, sterling'],
  ['yuan', 0, 'yuan, renminbi'],
  ['rupee', 0, 'rupee'],
  [null, 0, 'currency, franc, rand, ruble, rouble, lira, aussie, loonie'],
  ['yields', -0.4, 'yield, {bond|treasury|real} yield, {interest|real|fed fund} rate, borrow cost'],
  [
    null,
    0,
    `economy, inflation, cpi, ppi, pce, gdp, pmi, payroll, job, jobless claim, unemployment, employment, wage,
    retail sale, home sale, housing, manufacturing, {consumer|producer|house|home} price, confidence, data`,
  ],
];

export const topics: readonly TermList[] = [
  ['measure', 0.3, 'demand, holdings, reserve, purchase, consumption, investment, appetite'],
  [
    'measure',
    0,
    `import, export, sale, supply, output, production, inventory, stockpile, premium, discount, duty, tax, tariff, loan,
    scheme, miner, mine, mining, producer, company, corp, inc, ltd, jeweller, jeweler, fund, profit, earnings, revenue,
    net, income, dividend, cost, margin, volume, volatility, open interest, ratio, deficit, debt, smuggle, cue, growth,
    fear, worry, concern, tension, hope, bet, expectation, odds, risk, uncertainty, stake, rating, grade,
    order, shipment, application, attendance, membership, subscription, ticket,
    gold {|to} silver ratio, jewellery, jewelry, {gold|silver|oil|metal} {stock|share|equity|bond|issue}, gold {bug|field|standard},
    {barrick|yamana|kinross|harmony|polyus|eldorado|alamos|royal} gold, world gold council`,
  ],
  [
    'offTopic',
    0,
    `gold {gym|coast|medal|medalist|medallist|card|visa|cup|award|glove|star|tier|status|pass|membership|edition|plan|trophy}, {win|clinch|bag|grab} gold,
    medal, medalist, medallist, olympic, olympics, paralympic, paralympics, championship, athlete, sprinter, swimmer, gymnast,
    skater, podium, tournament, world cup, album, box office, red carpet, recipe, skincare, video game, oil {painting|paint|pastel}`,
  ],
  ['pronoun', 0, 'price, future, contract, rate, metal, it, spot'],
  ['stop', 0, '# {|us} {dollar|euro|rupee|yuan|yen|pound}, dollar term'],
];
