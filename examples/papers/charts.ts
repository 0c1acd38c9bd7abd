import { parse, View } from 'vega';
import { compile, type TopLevelSpec } from 'vega-lite';

export type Lines = Record<string, ArrayLike<number>>;

const FITTED_AXIS = { type: 'quantitative', scale: { zero: false } } as const;
const COLOR_ENCODING = {
  field: 'name',
  type: 'nominal',
  title: null,
  sort: null,
  legend: { orient: 'bottom', labelLimit: 0 },
} as const;

async function renderSvg(spec: TopLevelSpec): Promise<string> {
  const svg = await new View(parse(compile(spec).spec), { renderer: 'none' }).toSVG();
  return svg.replace(/(\.\d)\d+(?=[,LM)])/g, '$1').replace(/ (aria-\w+|role)="[^"]*"/g, '');
}

function createChartData(lines: Lines, xValues: ArrayLike<number | string>): { values: object[] } {
  return {
    values: Object.entries(lines).flatMap(([name, values]) =>
      Array.from(values, (y, i) => ({ name, x: xValues[i], y })),
    ),
  };
}

/** Lines over time as SVG, together or each in its own panel. NaN leaves a gap. */
export function renderTimeChart(dates: string[], lines: Lines, { panels = false } = {}): Promise<string> {
  const x = {
    field: 'x',
    type: 'temporal',
    scale: { type: 'utc' },
    title: null,
    axis: { format: '%Y-%m-%d' },
  } as const;
  const row = { field: 'name', title: null, sort: Object.keys(lines) };
  return renderSvg({
    data: createChartData(lines, dates),
    width: 720,
    height: panels ? 70 : 280,
    mark: { type: 'line', strokeWidth: 1 },
    encoding: {
      x,
      y: { field: 'y', title: panels ? null : 'Price', ...FITTED_AXIS },
      ...(panels ? { row } : { color: COLOR_ENCODING }),
    },
    resolve: { scale: { y: 'independent' } },
  });
}

/** Forecasts against the actual prices, as SVG. */
export function renderScatterChart(actual: ArrayLike<number>, forecasts: Lines): Promise<string> {
  return renderSvg({
    data: createChartData(forecasts, actual),
    width: 360,
    height: 360,
    encoding: { x: { field: 'x', title: 'Price', ...FITTED_AXIS } },
    layer: [
      {
        mark: { type: 'circle', size: 14 },
        encoding: { y: { field: 'y', title: 'Forecast', ...FITTED_AXIS }, color: COLOR_ENCODING },
      },
      {
        mark: { type: 'line', color: 'gray', strokeWidth: 1 },
        encoding: { y: { field: 'x', title: 'Forecast', ...FITTED_AXIS } },
      },
    ],
  });
}

/** Groups of bars as SVG, one group for each label. */
export function renderBarChart(labels: string[], bars: Lines, title: string): Promise<string> {
  return renderSvg({
    data: createChartData(bars, labels),
    width: 720,
    height: 200,
    mark: 'bar',
    encoding: {
      x: { field: 'x', type: 'nominal', sort: null, title: null, axis: { labelAngle: 0 } },
      xOffset: { field: 'name', sort: null },
      y: { field: 'y', type: 'quantitative', title },
      color: COLOR_ENCODING,
    },
  });
}
