import { checkFinite, InputError } from '@gold/internal';

/** Requires finite volatilities, none of them negative, which would reverse the order of the quantiles. */
export function checkVolatility(caller: string, volatility: ArrayLike<number>): void {
  checkFinite(caller, 'volatility', volatility, 0);
  for (let i = 0; i < volatility.length; i++) {
    if (volatility[i] < 0)
      throw new InputError(`${caller}: volatility[${i}] is ${volatility[i]}, but must not be negative`);
  }
}
