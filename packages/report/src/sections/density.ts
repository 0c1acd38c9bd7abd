import type { Forecast } from '@gold/forecast';
import { quantileDensity, quantileDistribution } from '@gold/metrics';
import { renderChart } from '../chart.ts';
import { capitalise } from '../format.ts';
import type { Html } from '../html.ts';
import { renderBlock } from '../layout.ts';
import { getDisplay } from '../transform.ts';

/** The number of evenly spaced quantiles that the kernel smooths. */
const SAMPLE_COUNT = 499;
const POINT_COUNT = 121;

/** The density of the forecast at the first horizon. It needs a level in each tail. */
export function renderDensityChart({ forecasts: [first], settings }: Forecast, height: number): Html | undefined {
  const levels = settings.quantiles;
  const quantiles = levels.map((level) => first.quantiles[level]);
  const lastIndex = levels.length - 1;
  if (levels[0] > 0.1 || levels[lastIndex] < 0.9 || !(quantiles[0] < quantiles[lastIndex])) return undefined;
  const { minValue, noun } = getDisplay(settings);
  const { quantile } = quantileDistribution(quantiles, levels);
  const [low, high] = [Math.max(minValue, quantile(0.004)), quantile(0.996)];
  const samples = Array.from({ length: SAMPLE_COUNT }, (_, i) => quantile((i + 0.5) / SAMPLE_COUNT));
  const { pdf } = quantileDensity(samples, { bandwidth: (high - low) / 14 });
  const values = Array.from({ length: POINT_COUNT }, (_, i) => low + (i * (high - low)) / (POINT_COUNT - 1));
  // With a power of ten as the bin width, the height reads as a probability.
  const binWidth = Number(`1e${Math.round(Math.log10((high - low) / 20))}`);
  return renderBlock(
    `Its density for ${first.date}`,
    renderChart({
      title: 'The density of the next forecast',
      x: { name: capitalise(noun), values },
      lines: [
        {
          label: `Probability in a bin of ${binWidth}`,
          values: values.map((value) => 100 * binWidth * pdf(value)),
          style: 'area',
        },
      ],
      height,
      digits: 3,
      unit: '%',
    }),
  );
}
