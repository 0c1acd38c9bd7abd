import { checkFiniteOrMissing, checkNoOptions, checkOptions, checkSameLength } from '@gold/internal';
import { checkModel } from './check-model.ts';
import { checkVolatility } from './check-volatility.ts';
import { fitNaive, type NaiveModel } from './naive.ts';
import { OPTION_ALIASES } from './option-aliases.ts';

export interface CarryModel {
  /** The spread that is left around the leading market's move. */
  led: NaiveModel;
  /** The spread on days when that move is not known. */
  alone: NaiveModel;
}

/** With fewer days than this to learn from, the wider spread of no change is kept. */
const MIN_LED_DAYS = 30;

/**
 * No change, moved by a leading market's move since the last price (see `leadMove`). Where `moves` is NaN it is
 * the naive forecast, with that forecast's wider interval.
 */
export function fitCarry(
  returns: ArrayLike<number>,
  volatility: ArrayLike<number>,
  moves: ArrayLike<number>,
  options: { levels?: readonly number[] } = {},
): CarryModel {
  checkOptions('fitCarry', options, ['levels'], OPTION_ALIASES);
  const alone = fitNaive(returns, volatility, options);
  checkFiniteOrMissing('fitCarry', 'moves', moves);
  checkSameLength('fitCarry', { returns, moves });
  const days = Array.from(moves, (_, i) => i).filter((i) => !Number.isNaN(moves[i]));
  if (days.length < MIN_LED_DAYS) return { led: alone, alone };
  const rest = days.map((i) => returns[i] - moves[i]);
  return {
    led: fitNaive(
      rest,
      days.map((i) => volatility[i]),
      options,
    ),
    alone,
  };
}

/** Quantiles of the return, rows × levels. */
export function predictCarry(model: CarryModel, volatility: ArrayLike<number>, moves: ArrayLike<number>): Float64Array {
  checkNoOptions('predictCarry', arguments[3]);
  checkModel('predictCarry', model, ['led', 'alone']);
  checkVolatility('predictCarry', volatility);
  checkFiniteOrMissing('predictCarry', 'moves', moves);
  checkSameLength('predictCarry', { volatility, moves });
  const width = model.alone.shape.length;
  return new Float64Array(moves.length * width).map((_, i) => {
    const row = Math.floor(i / width);
    if (Number.isNaN(moves[row])) return volatility[row] * model.alone.shape[i % width];
    return moves[row] + volatility[row] * model.led.shape[i % width];
  });
}
