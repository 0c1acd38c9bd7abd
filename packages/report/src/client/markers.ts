import type uPlot from 'uplot';
import type { Marker } from '../chart.ts';
import { parseSeconds } from './time.ts';

const FONT_SIZE = 11;
const COLOUR_VARIABLES: Record<Marker['kind'], string> = { closure: '--quiet', event: '--up' };

/** A `draw` hook that adds a dashed line for each date of `markers`, labelled unless it would overlap the previous label. */
export function createMarkerHook(markers: Marker[]): (plot: uPlot) => void {
  const groups = [...Map.groupBy(markers, ({ date }) => parseSeconds(date))].sort(([a], [b]) => a - b);
  return (plot) => {
    const { ctx: context, bbox } = plot;
    const [left, top, width, height] = [bbox.left, bbox.top, bbox.width, bbox.height];
    const fontSize = FONT_SIZE * devicePixelRatio;
    let labelledX = -Infinity;
    for (const [time, group] of groups) {
      const x = plot.valToPos(time, 'x', true);
      if (x < left || x > left + width + 1) continue;
      const colour = getComputedStyle(plot.root).getPropertyValue(COLOUR_VARIABLES[group[0].kind]);
      context.save();
      Object.assign(context, { strokeStyle: colour, fillStyle: colour, lineWidth: devicePixelRatio });
      Object.assign(context, { font: `${fontSize}px system-ui`, textAlign: 'right', textBaseline: 'bottom' });
      context.setLineDash([fontSize / 4, fontSize / 4]);
      context.stroke(new Path2D(`M${x} ${top}v${height}`));
      if (x - labelledX > fontSize) {
        context.translate(x, top);
        context.rotate(-Math.PI / 2);
        context.fillText(group.map(({ label }) => label).join(', '), 0, 0);
        labelledX = x;
      }
      context.restore();
    }
  };
}
