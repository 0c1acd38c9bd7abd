import { type Html, html } from './html.ts';

/** A Hilbert spectrum with frequency bins on a log scale, as `hilbertSpectrum` of `@gold/eemd` returns it by default. */
export interface Spectrum {
  /** Time bins × frequency bins. */
  energy: ArrayLike<number>;
  /** In cycles a row. */
  frequencyEdges: ArrayLike<number>;
}

/** Each shade covers a factor of 2 in amplitude, so that the slow IMFs of a price do not hide the fast ones. */
const SHADE_COUNT = 8;
const ENERGY_RATIO = 4;
/** The darkest shade starts below this quantile, so that one spike does not make all other cells pale. */
const TOP_LEVEL = 0.99;
const PERIOD_TICKS = [1, 10, 100, 1000, 1e4, 1e5, 1e6].flatMap((decade) => [decade, 2 * decade, 5 * decade]);

function getOpacity(shade: number): string {
  return (((shade + 1) / SHADE_COUNT) ** 1.3).toFixed(2);
}

/** For each shade, an SVG path of its cells, one unit each. The highest frequency is at the top. */
function traceShades(energy: ArrayLike<number>, rowCount: number, topEnergy: number): string[] {
  const paths = new Array<string>(SHADE_COUNT).fill('');
  for (let cell = 0; cell < energy.length; cell++) {
    const depth = Math.max(0, Math.floor(Math.log(topEnergy / energy[cell]) / Math.log(ENERGY_RATIO)));
    if (depth < SHADE_COUNT)
      paths[SHADE_COUNT - 1 - depth] += `M${Math.floor(cell / rowCount)} ${rowCount - 1 - (cell % rowCount)}h1v1h-1z`;
  }
  return paths;
}

/** A heat map of amplitude by date and period. It is plain SVG, so it needs no script. `dates` span its time bins. */
export function renderSpectrumChart({ energy, frequencyEdges }: Spectrum, dates: string[]): Html {
  const rowCount = frequencyEdges.length - 1;
  const sorted = Float64Array.from(energy)
    .filter((value) => value > 0)
    .sort();
  const topEnergy = sorted[Math.floor(TOP_LEVEL * sorted.length)] ?? 0;
  const [lowest, highest] = [frequencyEdges[0], frequencyEdges[rowCount]];
  const ticks = PERIOD_TICKS.map((period) => ({
    period,
    depth: Math.log(highest * period) / Math.log(highest / lowest),
  })).filter(({ depth }) => depth > -1e-9 && depth < 1);
  const formatAmplitude = (shade: number): string =>
    Math.sqrt(topEnergy / ENERGY_RATIO ** (SHADE_COUNT - shade)).toLocaleString('en', { maximumSignificantDigits: 2 });
  const paths = traceShades(energy, rowCount, topEnergy);
  return html`<div class="spectrum">
<div class="periods">${ticks.map(({ period, depth }) => html`<span style="top:${(100 * depth).toFixed(1)}%">${period.toLocaleString('en')}</span>`)}</div>
<svg role="img" aria-label="The Hilbert spectrum: amplitude by date and period" viewBox="0 0 ${energy.length / rowCount} ${rowCount}" preserveAspectRatio="none" shape-rendering="crispEdges">${paths.map((path, shade) => html`<path opacity="${getOpacity(shade)}" d="${path}"/>`)}</svg>
<div class="dates">${[0, dates.length >> 1, dates.length - 1].map((row) => html`<span>${dates[row].slice(0, 10)}</span>`)}</div>
<div class="shades">Amplitude ${formatAmplitude(0)} <span>${paths.map((_, shade) => html`<i style="opacity:${getOpacity(shade)}"></i>`)}</span> ${formatAmplitude(SHADE_COUNT)} or more</div>
</div>`;
}
