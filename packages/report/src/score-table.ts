import type { Backtest, Score } from '@gold/forecast';
import { checkOptions } from '@gold/internal';
import type { RegimeScore } from '@gold/metrics';
import { formatDecimal, formatFraction, formatLoss, formatPercent, formatPValue, formatSigned } from './format.ts';
import { type Column, type TextTable, tabulate } from './text-table.ts';
import type { TransformName } from './transform.ts';

function formatSignificant(value: number | undefined): string | undefined {
  if (value === undefined) return undefined;
  const rounded = value.toExponential(3);
  return formatDecimal(Number(rounded), Math.min(100, Math.max(0, 3 - Number(rounded.split('e')[1]))));
}

const KEY_COLUMNS: Column<Score>[] = [
  ['Model', ({ model }) => model],
  ['Horizon', ({ horizon }) => String(horizon)],
];

/**
 * The main scores of a backtest, with the coverage of its two widest intervals.
 *
 * @param options `transform` is the backtest's `settings.transform`, which decides the unit of the loss. Default: `log`.
 */
export function scoreTable(scores: Score[], options: { transform?: TransformName } = {}): TextTable {
  checkOptions('scoreTable', options, ['transform']);
  return tabulate(scores, [
    ...KEY_COLUMNS,
    ['Forecasts', ({ forecasts }) => String(forecasts)],
    ['Pinball loss', ({ pinball }) => formatLoss(pinball, options.transform)],
    ['vs naive', ({ versusNaive }) => versusNaive?.toFixed(3)],
    ['vs garch', ({ versusGarch }) => versusGarch?.toFixed(3)],
    ['MAE', ({ mae }) => formatSignificant(mae)],
    ['RMSE', ({ rmse }) => formatSignificant(rmse)],
    ...scores[0].intervals
      .slice(0, 2)
      .map(
        ({ nominal }, i): Column<Score> => [
          `Inside ${formatPercent(nominal)}`,
          ({ intervals }) => formatFraction(intervals[i].coverage),
        ],
      ),
  ]);
}

/** The coverage of the widest interval, and the breaches of the 99% value at risk. It has no rows if the levels form no interval. */
export function trustTable(scores: Score[]): TextTable {
  const createRiskColumns = (name: string, i: number): Column<Score>[] => [
    [`VaR ${name}`, ({ valueAtRisk }) => valueAtRisk[i] && formatFraction(valueAtRisk[i].rate)],
    ['p', ({ valueAtRisk }) => formatPValue(valueAtRisk[i]?.kupiec)],
  ];
  return tabulate(
    scores.filter(({ intervals }) => intervals.length > 0),
    [
      ...KEY_COLUMNS,
      [
        `Inside ${formatPercent(scores[0].intervals[0]?.nominal)}`,
        ({ intervals }) => formatFraction(intervals[0].coverage),
      ],
      ['95% band', ({ intervals }) => intervals[0].band.map(formatFraction).join(' to ')],
      ['Low vol.', ({ intervals }) => formatFraction(intervals[0].calmest)],
      ['High vol.', ({ intervals }) => formatFraction(intervals[0].wildest)],
      ...createRiskColumns('long', 0),
      ...createRiskColumns('short', 1),
    ],
  );
}

export function importanceTable(importance: Backtest['importance']): TextTable {
  return tabulate(importance, [
    ['Input', ({ input }) => input],
    ['Horizon', ({ horizon }) => String(horizon)],
    ['Loss without it', ({ lossIncrease }) => `${formatSigned(100 * lossIncrease, 2)}%`],
    ['p', (row) => formatPValue(row.pValue)],
  ]);
}

/** The median's MAE in each regime. It has no rows if there is no median. */
export function createRegimeTable(scores: Score[]): TextTable {
  const createColumn = (name: string): Column<Score> => {
    const findRegime = ({ regimes }: Score): RegimeScore | undefined =>
      regimes?.find(({ regime }) => regime === name.toLowerCase());
    return [`${name} (${findRegime(scores[0])?.count})`, (score) => formatSignificant(findRegime(score)?.mae)];
  };
  return tabulate(
    scores.filter(({ regimes }) => regimes),
    [KEY_COLUMNS[0], ...['Stable', 'Rally', 'Drop'].map(createColumn)],
  );
}
