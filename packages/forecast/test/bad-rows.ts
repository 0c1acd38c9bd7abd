import { createRandom } from '@gold/internal';
import { createSeries } from '@gold/series';
import { simulateMarket } from '../src/index.ts';
import { createRandomWalk, listWeekdays } from './markets.ts';

export const LINEAR = { models: ['linear'], denoise: { enabled: false } };

export function toRows({ stamps, values, highs, lows, lines }) {
  return Array.from(values, (value, i) => ({
    stamp: stamps[i],
    offset: Number.NaN,
    value,
    high: highs[i],
    low: lows[i],
    line: lines[i],
  }));
}

export const getSource = (study, name) => (name === 'target' ? study.target : study.inputs[name]);

/** The study with one source changed. `name` is an input's, or `target`. */
export function editSource(study, name, changes) {
  const source = { ...getSource(study, name), ...changes };
  return name === 'target' ? { ...study, target: source } : { ...study, inputs: { ...study.inputs, [name]: source } };
}

/** The study with the fields that `edit` returns replaced in each row of one source. */
export function editRows(study, name, edit) {
  const rows = toRows(getSource(study, name).series);
  const edited = rows.map((row, i) => ({ ...row, ...edit(row, i, rows) }));
  return editSource(study, name, { series: createSeries(name, edited) });
}

export const scaleRow = ({ value, high, low }, factor) => ({
  value: value * factor,
  high: high * factor,
  low: low * factor,
});

/** The study with a high and a low around each of a source's closes and the one before. */
export function addBars(study, name) {
  const random = createRandom(7);
  const drawMargin = () => Math.exp(0.003 * Math.abs(random.normal()));
  return editRows(study, name, ({ value }, i, rows) => {
    const open = rows[i - 1]?.value ?? value;
    return { high: Math.max(open, value) * drawMargin(), low: Math.min(open, value) / drawMargin() };
  });
}

/** A local market with every role: the simulated fix in another currency and with a duty. 2016-01-04 to 2017-07-14. */
export function createLocalMarket(seed) {
  const dayCount = 400;
  const study = { ...simulateMarket({ seed, days: dayCount }), news: [] };
  const walk = createRandomWalk(listWeekdays(dayCount), seed);
  const rate = { ...walk, values: walk.values.map((value) => 68 * (value / 1000) ** 0.3) };
  const duties = toRows(walk)
    .filter((_, i) => i % 150 === 0)
    .map((row, i) => ({ ...row, value: [10, 12.5, 15][i] }));
  const inputs = {
    ...study.inputs,
    rate: { series: rate, knownAt: '09:00 UTC', role: 'exchangeRate' },
    duty: { series: createSeries('duty', duties), knownAt: '09:00 UTC', role: 'duty' },
  };
  return editRows({ ...study, inputs }, 'target', ({ stamp, value }) => {
    const duty = duties.findLast((row) => row.stamp <= stamp).value;
    return { value: value * rate.values[rate.stamps.indexOf(stamp)] * (1 + duty / 100) };
  });
}
