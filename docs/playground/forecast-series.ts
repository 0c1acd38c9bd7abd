import { checkBackend, fitSeries } from '@gold/qrlstm';
import { renderSeriesReport } from '@gold/report';
import type { ForecastOptions } from './messages.ts';
import type { Input } from './read-input.ts';

const DEFAULT_HORIZON = 14;
/** At most this fraction of the rows is held out of the fit, in whole horizons. */
const TEST_FRACTION = 0.1;

/** WebGPU on a software adapter is slower than `simd`, so only a hardware adapter counts. */
async function selectBackend(): Promise<'webgpu' | 'simd'> {
  const info = await checkBackend('webgpu').catch(() => undefined);
  return info?.gpu ? 'webgpu' : 'simd';
}

export async function forecastSeries(
  { study, dates, span, warnings }: Input,
  { horizon = DEFAULT_HORIZON, season, backend }: ForecastOptions,
  reportStatus: (status: string) => void,
): Promise<string> {
  const { values } = study.target.series;
  const testLength = horizon * Math.floor((TEST_FRACTION * values.length) / horizon) || 0;
  const chosenBackend = backend ?? (await selectBackend());
  using model = await fitSeries(values.subarray(0, values.length - testLength), {
    horizon,
    season,
    backend: chosenBackend,
    onProgress: ({ architecture, step, maxSteps }) =>
      reportStatus(`Fitting the ${architecture} network on ${chosenBackend}: step ${step} of ${maxSteps}`),
  });
  const heldOut = testLength > 0 ? ` The last ${testLength} were held out of the fit for the test.` : '';
  return renderSeriesReport({
    title: study.name,
    method: `fitSeries on the ${chosenBackend} backend, with ${span}.${heldOut} ${model.summary.message}`,
    warnings,
    dates,
    values,
    levels: model.config.quantiles,
    quantiles: await model.forecast(values),
    scores: testLength > 0 ? await model.evaluate(values, { testLength }) : undefined,
  });
}
