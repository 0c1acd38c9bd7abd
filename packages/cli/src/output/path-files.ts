import type { Backtest, Forecast } from '@gold/forecast';
import { getForecastDecimals } from '@gold/report';
import { toCsv } from '@gold/series';

export function formatAveragesCsv({ averages = [], settings }: Backtest): string {
  return toCsv(
    ['model', 'issued', 'from', 'to', 'last', 'actual', ...settings.quantiles.map((level) => `q${level}`)],
    averages.map(({ model, issued, from, to, last, actual, quantiles }) => [
      model,
      issued,
      from,
      to,
      last,
      actual,
      ...quantiles,
    ]),
  );
}

export function formatTouchesCsv({ touches = [] }: Backtest): string {
  return toCsv(
    ['model', 'horizon', 'issued', 'date', 'last', 'level', 'probability', 'touched'],
    touches.map((row) => [
      row.model,
      row.period ?? row.horizon,
      row.issued,
      row.date,
      row.last,
      row.level,
      row.probability,
      Number(row.touched),
    ]),
  );
}

/** A row for each path and a column for each session, with as many decimals as the printed quantiles have. */
export function formatPathsCsv(result: Forecast): string {
  const { paths = [], upcoming } = result;
  const factor = 10 ** getForecastDecimals(result);
  const lines = paths.flatMap(({ model, prices }) => {
    const modelCell = toCsv([model], []).trimEnd();
    // Numbers need no escaping, which for a million cells would take longer than simulating them.
    return Array.from(
      prices[0],
      (_, path) =>
        `${modelCell},${path + 1},${prices.map((values) => Math.round(values[path] * factor) / factor).join()}\n`,
    );
  });
  return toCsv(['model', 'path', ...upcoming.sessions], []) + lines.join('');
}
