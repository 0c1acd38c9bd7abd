import uPlot from 'uplot';
import type { Chart } from '../chart.ts';

interface Range {
  min: number;
  max: number;
}

const ZOOM_FACTOR = 2;
/** The fraction of the visible range that an arrow key pans by. */
const PAN_FRACTION = 0.25;

/** The visible range of each group, for its charts that are drawn later. */
const groupRanges = new Map<string, Range>();

function getRange({ scales: { x } }: uPlot): Range {
  return { min: x.min ?? 0, max: x.max ?? 0 };
}

function getLatestRange({ data: [times] }: uPlot, count: number): Range {
  return { min: times[Math.max(0, times.length - count)], max: times[times.length - 1] };
}

/** Scales `range` by `factor`, and moves the time at the fraction `from` of the width to `to`, within the data. */
function transformRange(plot: uPlot, range: Range, factor: number, from: number, to: number = from): void {
  const [times] = plot.data;
  if (times.length < 2) return;
  const [first, last] = [times[0], times[times.length - 1]];
  const minSpan = (3 * (last - first)) / times.length;
  const span = Math.min(last - first, Math.max(minSpan, factor * (range.max - range.min)));
  const anchor = range.min + from * (range.max - range.min);
  const min = Math.max(first, Math.min(last - span, anchor - to * span));
  plot.setScale('x', { min, max: min + span });
}

function zoomPlot(plot: uPlot, factor: number): void {
  const range = getRange(plot);
  // The latest date stays in view if it is in view.
  transformRange(plot, range, factor, range.max >= getLatestRange(plot, 1).max ? 1 : 0.5);
}

function enableKeys(plot: uPlot, title: string): void {
  const actions: Record<string, () => void> = {
    '+': () => zoomPlot(plot, 1 / ZOOM_FACTOR),
    '=': () => zoomPlot(plot, 1 / ZOOM_FACTOR),
    '-': () => zoomPlot(plot, ZOOM_FACTOR),
    '0': () => zoomPlot(plot, Infinity),
    ArrowLeft: () => transformRange(plot, getRange(plot), 1, 0, PAN_FRACTION),
    ArrowRight: () => transformRange(plot, getRange(plot), 1, PAN_FRACTION, 0),
  };
  const ariaLabel = `${title}. Plus and minus zoom, the arrow keys pan, and 0 shows all dates.`;
  Object.assign(plot.over, { tabIndex: 0, role: 'application', ariaLabel });
  plot.over.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(actions, event.key)) return;
    event.preventDefault();
    actions[event.key]();
  };
}

/** One finger pans and two pinch. The style `touch-action: pan-y` leaves vertical scrolling to the browser. */
function enableTouch(plot: uPlot): void {
  const measureTouches = ({ targetTouches }: TouchEvent): { centre: number; distance: number } => {
    const { left, width } = plot.over.getBoundingClientRect();
    const [a, b = a] = targetTouches;
    const distance = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
    return { centre: ((a.clientX + b.clientX) / 2 - left) / width, distance };
  };
  let start: { range: Range; centre: number; distance: number } | undefined;
  const startGesture = (event: TouchEvent): void => {
    start = event.targetTouches.length > 0 ? { range: getRange(plot), ...measureTouches(event) } : undefined;
  };
  const continueGesture = (event: TouchEvent): void => {
    if (!start) return;
    const { centre, distance } = measureTouches(event);
    transformRange(plot, start.range, start.distance / distance, start.centre, centre);
  };
  for (const type of ['touchstart', 'touchend'] as const)
    plot.over.addEventListener(type, startGesture, { passive: true });
  plot.over.addEventListener('touchmove', continueGesture, { passive: true });
  // The browser cancels the pointer when it takes a gesture for scrolling.
  plot.over.onpointercancel = () => {
    start = undefined;
  };
}

function shareRange(plot: uPlot, group: string): void {
  plot.hooks.setScale?.push((_plot, key) => {
    const [range, shared] = [getRange(plot), groupRanges.get(group)];
    if (key !== 'x' || (range.min === shared?.min && range.max === shared.max)) return;
    groupRanges.set(group, range);
    for (const other of uPlot.sync(group).plots) if (other !== plot) other.setScale('x', range);
  });
}

/** Lets a chart of dates be zoomed by keyboard and by touch, together with the other charts of its group. */
export function enableZoom(plot: uPlot, { title, group, recent }: Chart): void {
  enableKeys(plot, title);
  enableTouch(plot);
  const isLong = recent !== undefined && recent < plot.data[0].length;
  const range = (group && groupRanges.get(group)) || (isLong && getLatestRange(plot, recent));
  if (range) plot.setScale('x', range);
  if (group) shareRange(plot, group);
}

export function createZoomButtons(plot: uPlot, recent: number): HTMLElement[] {
  const createButton = (textContent: string, onclick: () => void, ariaLabel: string | null = null): HTMLElement =>
    Object.assign(document.createElement('button'), { textContent, onclick, ariaLabel });
  return [
    ...[recent, 4 * recent]
      .filter((count) => count < plot.data[0].length)
      .map((count) => createButton(`Last ${count}`, () => plot.setScale('x', getLatestRange(plot, count)))),
    createButton('All', () => zoomPlot(plot, Infinity)),
    createButton('+', () => zoomPlot(plot, 1 / ZOOM_FACTOR), 'Zoom in'),
    createButton('−', () => zoomPlot(plot, ZOOM_FACTOR), 'Zoom out'),
  ];
}
