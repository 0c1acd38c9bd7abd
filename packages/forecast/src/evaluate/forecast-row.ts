export interface ForecastRow {
  model: string;
  horizon: number;
  issued: string;
  /** The date of the last price that the forecast knew. */
  lastDate: string;
  last: number;
  /** The standard deviation of the return over the horizon, as recent returns alone had it then. */
  volatility: number;
  /** The day forecast and its price; absent while that price has not arrived. */
  date?: string;
  actual?: number;
  /** Prices, one for each level. */
  quantiles: number[];
}
