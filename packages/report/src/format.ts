import type { Forecast } from '@gold/forecast';
import type { TransformName } from './transform.ts';

/** A level or a nominal coverage, without trailing zeros. */
export function formatPercent(fraction: number, maxDecimals: number = 4): string {
  return `${Number((100 * fraction).toFixed(maxDecimals))}%`;
}

/** A measured fraction. */
export function formatFraction(value: number): string {
  return `${(100 * value).toFixed(1)}%`;
}

export function formatSigned(value: number, digits: number): string {
  const text = value.toFixed(digits);
  return Number(text) === 0 ? text.replace('-', '') : value > 0 ? `+${text}` : text;
}

/** The decimals to show for a series at `last`: 2 from 100 upwards, and five significant digits below. Zero gets 4. */
export function priceDecimals(last: number): number {
  return Math.min(12, Math.max(2, 4 - Math.floor(Math.log10(Math.abs(last) || 1))));
}

/** The decimals to show for a forecast. A series that crosses zero has the magnitude of its quantiles, not of `last`. */
export function getForecastDecimals({ last, forecasts, settings }: Forecast): number {
  const quantiles = settings.transform === 'difference' ? Object.values(forecasts[0].quantiles) : [];
  return priceDecimals(Math.max(...[last, ...quantiles].map(Math.abs)));
}

/** With commas between thousands. It avoids `Intl`, whose first use costs a quarter of a report's time. */
export function formatDecimal(value: number, decimals: number = 0): string {
  const [integer, fraction] = Math.abs(value).toFixed(decimals).split('.');
  const digits = integer.replace(/\B(?=(\d{3})+$)/g, ',') + (fraction ? `.${fraction}` : '');
  return value < 0 && /[1-9]/.test(digits) ? `-${digits}` : digits;
}

/** A pinball loss: in percent under the `log` transform, and in the unit of the series under `difference`. */
export function formatLoss(loss: number, transform: TransformName = 'log', decimals: number = 4): string {
  return transform === 'log' ? `${loss.toFixed(decimals)}%` : loss.toFixed(priceDecimals(loss) + decimals - 4);
}

export function capitalise(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}

export function formatHorizon(horizon: number): string {
  return `${horizon} ${horizon === 1 ? 'step' : 'steps'} ahead`;
}

export function formatLevel(level: number): string {
  return level === 0.5 ? 'Median' : formatPercent(level);
}

export function formatPValue(value: number | null | undefined): string | undefined {
  if (value === null || value === undefined) return undefined;
  return value < 0.001 ? '<0.001' : value.toFixed(3);
}
