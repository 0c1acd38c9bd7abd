import { type Html, html } from './html.ts';

/** Longer series are drawn from this many of their latest points, which keeps a page quick to open. */
export const MAX_POINTS = 20_000;

export interface Line {
  label: string;
  /** NaN leaves a gap. One number is a level line. */
  values: ArrayLike<number> | number;
  /** A `guide` is dashed, and stays out of the legend. */
  style: 'main' | 'accent' | 'edge' | 'guide' | 'bars' | 'area';
}

/** A labelled vertical line on a chart of dates. */
export interface Marker {
  date: string;
  label: string;
  kind: 'closure' | 'event';
}

/** What the page's script needs to draw one chart. */
export interface Chart {
  /** Describes the chart to a screen reader. */
  title: string;
  /** Dates as the data has them (`YYYY-MM-DD`, or with a time), or a named axis of numbers. */
  x: string[] | { name: string; values: number[]; labels?: string[]; isInteger?: boolean };
  lines: Line[];
  /** Pairs of lines, upper then lower, to shade between. */
  bands?: [upper: number, lower: number][];
  markers?: Marker[];
  /** The model of the first lines. With `otherModels`, a menu replaces the values of those lines with another's. */
  model?: string;
  otherModels?: { name: string; values: Line['values'][] }[];
  height?: number;
  /** The significant digits that are kept of each value. Default: 6. */
  digits?: number;
  /** Follows each value. */
  unit?: string;
  /** Charts of one group share their cursor and their zoom. */
  group?: string;
  /** Adds zoom buttons, and shows this many of the latest points at first. */
  recent?: number;
}

/** Every power of ten up to 1e22 is exact in floating point. */
const POWERS_OF_TEN = Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));

/** Rounds to `digits` significant digits. It avoids `toPrecision`, whose string conversion dominates a large page. */
function roundValues(values: Line['values'], digits: number): Line['values'] {
  if (typeof values === 'number') return values;
  const rounded = new Array<number>(values.length);
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    const scale = POWERS_OF_TEN[digits - 1 - Math.floor(Math.log10(Math.abs(value)))];
    rounded[i] = scale ? Math.round(value * scale) / scale : Number(value.toPrecision(digits));
  }
  return rounded;
}

export function renderChart(spec: Chart): Html {
  const { digits = 6 } = spec;
  const lines = spec.lines.map((line) => ({ ...line, values: roundValues(line.values, digits) }));
  const otherModels = spec.otherModels?.map(({ name, values }) => ({
    name,
    values: values.map((line) => roundValues(line, digits)),
  }));
  // With `<` escaped, no text can close the element.
  const data = { markup: JSON.stringify({ ...spec, digits, lines, otherModels }).replaceAll('<', '\\u003c') };
  return html`<figure aria-label="${spec.title}"><script type="application/json">${data}</script></figure>`;
}
