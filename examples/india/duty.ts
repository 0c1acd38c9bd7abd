import { evaluateSplit } from '@gold/forecast';
import { COMMON_OPTIONS, captureSeries, type Experiment, listMedians, selectForecasts } from '../papers/experiment.ts';
import { formatNumber, formatTable } from '../papers/tables.ts';

/** The forecast if the duty changes from `oldDuty` to `newDuty`, both in percent, and all of it reaches the price. */
function applyDutyChange(forecast: number, oldDuty: number, newDuty: number): number {
  return (forecast * (100 + newDuty)) / (100 + oldDuty);
}

/** The errors of `model` around each change of the duty, and its last forecast under other duties. */
export async function createDutySection(experiment: Experiment, model: string): Promise<string[]> {
  const { parts } = await evaluateSplit(experiment.study, { ...COMMON_OPTIONS, ...experiment.options });
  const rows = parts.flatMap((part) => selectForecasts(part, model).map((row) => ({ ...row, part: part.name })));
  const forecasts = listMedians(rows);
  const { dates, columns } = await captureSeries(experiment, [{ input: 'duty' }]);
  // The pipeline holds a duty as 100 plus its percentage. Entry `i` is the duty that forecast `i` knew.
  const duties = rows.map(({ lastDate }) => Number((columns[0][dates.indexOf(lastDate)] - 100).toFixed(6)));
  const formatError = (forecast: number, i: number): string => formatNumber(100 * (forecast / rows[i].actual - 1));
  const announcements = [...rows.keys()].slice(1, -1).filter((i) => duties[i + 1] !== duties[i]);
  const last = rows.length - 1;
  return [
    '### Changes of the duty',
    `These are the errors of the ${model} in percent, without look-ahead. The last column applies the new duty to that day's forecast.`,
    formatTable(
      ['Announced', 'Duty, %', 'Part', 'Day before', 'That day', 'Day after', 'That day, with the new duty'],
      announcements.map((i) => [
        rows[i].date,
        `${duties[i]} to ${duties[i + 1]}`,
        rows[i].part,
        ...[i - 1, i, i + 1].map((index) => formatError(forecasts[index], index)),
        formatError(applyDutyChange(forecasts[i], duties[i], duties[i + 1]), i),
      ]),
    ),
    `The forecast for ${rows[last].date} under the duty of that day, ${duties[last]}%, and under two others:`,
    formatTable(
      ['Duty, %', 'Forecast'],
      [0, duties[last], duties[last] + 5].map((duty) => [
        String(duty),
        formatNumber(applyDutyChange(forecasts[last], duties[last], duty), 0),
      ]),
    ),
  ];
}
