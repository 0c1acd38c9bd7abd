import uPlot from 'uplot';
import type { Chart, Line } from '../chart.ts';
import { createMarkerHook } from './markers.ts';
import { createModelMenu } from './model-menu.ts';
import { DAILY_INCREMENTS, parseSeconds } from './time.ts';
import { createZoomButtons, enableZoom } from './zoom.ts';

const INTEGER_INCREMENTS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];

function createColourGetter(name: string): () => string {
  return () => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

const STYLES: Record<Line['style'], uPlot.Series> = {
  main: { stroke: createColourGetter('main'), width: 1.25 },
  accent: { stroke: createColourGetter('accent'), width: 1.5 },
  edge: { stroke: createColourGetter('edge'), width: 0.75 },
  guide: { stroke: createColourGetter('quiet'), width: 1, dash: [4, 4], class: 'guide' },
  area: { stroke: createColourGetter('accent'), fill: createColourGetter('band'), width: 1.5 },
  bars: {
    stroke: createColourGetter('accent'),
    fill: createColourGetter('accent'),
    width: 0,
    paths: uPlot.paths.bars?.({ size: [0.6, 40] }),
  },
};

const LEGEND_COLOURS: Partial<Record<Line['style'], string>> = { main: 'main', edge: 'edge' };

function formatTick(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 7 });
}

/** Room for a horizontal axis's numbers, which have about as many digits as tell its ends apart. */
function computeTickSpace(_plot: uPlot, _axis: number, min: number, max: number): number {
  const step = 10 ** Math.floor(Math.log10((max - min) / 5));
  return Math.max(50, 24 + 7 * formatTick((Math.round(max / step / 10) * 10 + 1) * step).length);
}

/** As wide as the longest of an axis's numbers. */
function computeAxisWidth(_plot: uPlot, ticks: string[] | null): number {
  return Math.max(48, 16 + 7.5 * Math.max(0, ...(ticks ?? []).map(({ length }) => length)));
}

/** The row that the legend shows without a cursor: the latest visible one, or the highest on an axis without labels. */
function findDefaultRow({ data, scales }: uPlot, isTimeline: boolean): number {
  const max = scales.x.max ?? Infinity;
  if (isTimeline)
    return Math.max(
      0,
      data[0].findLastIndex((position) => position <= max),
    );
  const magnitudes = Array.from(data[1] as number[], Math.abs);
  return magnitudes.indexOf(Math.max(...magnitudes));
}

function createOptions({
  x,
  lines,
  bands = [],
  digits,
  unit = '',
  group,
  markers = [],
}: Chart): Omit<uPlot.Options, 'width' | 'height'> {
  const numbers = Array.isArray(x) ? undefined : x;
  const labels = Array.isArray(x) ? x : x.labels;
  const format = new Intl.NumberFormat('en', { maximumSignificantDigits: digits }).format;
  const formatValue = (value: number | null | undefined): string =>
    typeof value === 'number' ? format(value) + unit : '–';
  const rule = { stroke: createColourGetter('rule'), width: 1 };
  const axis: uPlot.Axis = { stroke: createColourGetter('quiet'), grid: rule, ticks: rule };
  const hasBars = lines.some(({ style }) => style === 'bars');
  const getRow = (plot: uPlot, cursorRow: number | null): number => cursorRow ?? findDefaultRow(plot, Boolean(labels));
  const isDaily = Array.isArray(x) && x.every(({ length }) => length === 10);
  const fromZero: uPlot.Scale.Range = { min: { soft: 0, mode: 1, pad: 0.05 }, max: { soft: 0, mode: 1, pad: 0.05 } };
  return {
    tzDate: (seconds) => uPlot.tzDate(new Date(seconds * 1000), 'Etc/UTC'),
    // The default, 9/4, means another day outside America.
    fmtDate: (pattern) => uPlot.fmtDate(pattern.replace('{M}/{D}', '{D} {MMM}').replace('/{YY}', ' {YYYY}')),
    scales: {
      x: { time: !numbers, ...(numbers && hasBars && { range: (_plot, min, max) => [min - 0.5, max + 0.5] }) },
      y: hasBars ? { range: fromZero } : {},
    },
    series: [
      {
        label: numbers?.name ?? 'Date',
        value: (plot, _value, _series, row) =>
          labels?.[getRow(plot, row)] ??
          plot.data[0][getRow(plot, row)].toLocaleString('en', { maximumSignificantDigits: 6 }),
      },
      ...lines.map(
        ({ label, style }): uPlot.Series => ({
          label,
          points: { show: false },
          value: (plot, _value, series, row) => formatValue(plot.data[series][getRow(plot, row)]),
          ...STYLES[style],
        }),
      ),
    ],
    // As variables, so that they follow a change of colours.
    legend: { markers: { stroke: (_plot, series) => `var(--${LEGEND_COLOURS[lines[series - 1].style] ?? 'accent'})` } },
    bands: bands.map(([upper, lower]) => ({ series: [upper + 1, lower + 1], fill: createColourGetter('band') })),
    axes: [
      {
        ...axis,
        space: 64,
        ...(isDaily && { incrs: DAILY_INCREMENTS }),
        ...(numbers && { size: 30, space: computeTickSpace, values: (_plot, values) => values.map(formatTick) }),
        ...(numbers?.isInteger && { incrs: INTEGER_INCREMENTS, space: 32 }),
      },
      {
        ...axis,
        size: computeAxisWidth,
        space: 22,
        values: (_plot, values) => values.map((value) => formatTick(value) + unit),
      },
    ],
    hooks: { draw: [createMarkerHook(markers)], setScale: [(plot) => plot.setLegend({})] },
    cursor: { y: false, drag: { x: !numbers, y: false }, ...(group && { sync: { key: group } }) },
  };
}

/** Draws the chart whose data a figure holds, and gives the function that fits it to the page again. */
export function drawChart(figure: HTMLElement): () => void {
  const spec: Chart = JSON.parse(figure.textContent ?? '');
  const { x, lines, height = 320, recent } = spec;
  const xs = Array.isArray(x) ? x.map(parseSeconds) : x.values;
  const ys = lines.map(({ values }) => (typeof values === 'number' ? xs.map(() => values) : (values as number[])));
  const plot = new uPlot({ width: figure.clientWidth, height, ...createOptions(spec) }, [xs, ...ys], figure);
  if (Array.isArray(x)) enableZoom(plot, spec);
  const controls = [
    ...(spec.otherModels?.length ? [createModelMenu(plot, spec)] : []),
    ...(recent === undefined ? [] : createZoomButtons(plot, recent)),
  ];
  if (controls.length > 0) {
    const toolbar = Object.assign(document.createElement('div'), { className: 'toolbar' });
    toolbar.append(...controls);
    figure.prepend(toolbar);
  }
  return () => plot.setSize({ width: figure.clientWidth, height });
}
