import type { JudgedImf } from '@gold/eemd';
import { denoiseWhole } from '../../features/decomposers.ts';
import { getTargetSeries } from '../../pipeline/base-table.ts';
import { getTransform } from '../../study/transform.ts';
import type { Run } from '../run.ts';

/** The IMFs of the latest log prices. */
export interface RecentModes {
  dates: string[];
  imfs: JudgedImf[];
  prices: Float64Array;
  /** In prices. */
  denoised: Float64Array;
}

/** The denoiser's last window, with all its IMFs. A protocol that looks ahead has it from the whole series. */
export function decomposeRecentPrices(run: Run): RecentModes {
  const { settings, protocol, source } = run;
  const { seed } = settings;
  const { method, window, trials } = settings.denoise;
  const { levels } = getTargetSeries(run);
  const { values, imfs } = protocol.lookAhead
    ? denoiseWhole(levels, { method, seed })
    : denoiseWhole(levels.slice(-window), { method, seed, trials });
  const [prices, recentLevels, denoised] = [source.prices, levels, values].map((series) => series.slice(-window));
  const { addReturn } = getTransform(settings);
  return {
    dates: source.dates.slice(-window),
    imfs: imfs.map((imf) => ({ ...imf, values: imf.values.slice(-window) })),
    prices,
    denoised: denoised.map((level, row) => addReturn(prices[row], level - recentLevels[row])),
  };
}
