// Terms of company news. Model-labelled.
import type { TermList } from '../language.ts';

const FORECAST = '{estimate|expectation|forecast|consensus|view|target|guidance}';
const QUALIFIER = '{|analyst|street|wall street|market|profit|earnings|revenue|sale}';

export const company: readonly TermList[] = [
  ['pronoun', 0, 'share, stock, scrip, share price, stock price'],
  [
    'quantity',
    1,
    `{|net|operating|gross|pretax} {profit|income|margin}, net, earnings, eps, ebitda, ebit, revenue, sale, turnover, order,
    order book, backlog, booking, dividend, payout, buyback, guidance, outlook, forecast, {price target|target price}, rating,
    market {share|cap|value}, valuation, cash flow, output, production, shipment, export, demand, subscriber, customer,
    user, traffic, growth, profitability, capacity`,
  ],
  [
    'quantity',
    -1,
    `debt, net debt, cost, expense, expenditure, overhead, liability, borrowing, leverage, {bad|sour} {loan|debt}, npa, npl,
    non performing {asset|loan}, provision, delinquency, arrear, churn, attrition, inventory, cash burn, deficit, shortfall,
    complaint, cancellation, short interest, tax bill, {input|raw material|fuel} {cost|price}, interest {cost|expense|burden}`,
  ],
  ['result', -1, '{|net|operating|pretax} loss, writedown, write down, write off, impairment'],
  [
    'event',
    1,
    `{beat|top|exceed|surpass|smash|crush} ${QUALIFIER} ${FORECAST}, {above|ahead of} ${FORECAST}, better than {expect|forecast},
    {swing|return|back} {to|in|into} {|a} {profit|profitability|black}, turn {profitable|around}, turnaround, upgrade,
    {win|bag|secure|land|clinch} {|a|an|new|major} {order|contract|deal|approval|tender|lawsuit}, {get|receive} {approval|nod|clearance},
    {exit|emerge from} bankruptcy, debt free, beat on {revenue|earnings|sale|profit},
    {avoid|avert|escape|stave off} {|a} {bankruptcy|default|insolvency}, top pick`,
  ],
  [
    'event',
    -1,
    `{miss|lag|trail} ${QUALIFIER} ${FORECAST}, {below|short of} ${FORECAST}, worse than {expect|forecast},
    {swing|slip|fall|plunge|sink} {to|into} {|a} {|net} {loss|red}, profit warning, warn on {profit|earnings|sale|revenue}, downgrade, disappoint,
    bankruptcy, bankrupt, insolvency, insolvent, chapter #, receivership, go bust, default, fraud, scandal, lawsuit, recall,
    layoff, lay off, job cut, {cut|slash|axe|shed} {|#} {job|staff|workforce}, miss on {revenue|earnings|sale|profit},
    delist, data breach, outage, {lose|cancel} {|a|an|major} {order|contract|licence|license}`,
  ],
  ['sentiment', 0.4, 'approval, breakthrough, partnership, expansion, award, overweight, profitable, opportunity'],
  [
    'sentiment',
    -0.4,
    'probe, investigation, sue, penalty, ban, resign, delay, dispute, violation, warn, underweight, avoid, slowdown, crisis, trouble, unprofitable',
  ],
];
