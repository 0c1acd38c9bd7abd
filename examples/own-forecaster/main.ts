import { audit, backtest, type Forecaster, simulateMarket } from '@gold/forecast';
import { loadStudy } from '@gold/forecast/node';

/** Historical simulation: the quantiles of the last 250 returns, whatever today's volatility. */
const historical: Forecaster = {
  name: 'historical',
  ignoresFeatures: true,
  fit: (_training, _returns, { horizon, settings }) => ({
    predict({ lastReturn, rows }, from) {
      return Array.from({ length: rows - from }, (_, i) => {
        const recent = lastReturn.slice(Math.max(0, from + i - 249), from + i + 1).sort();
        return settings.quantiles.map((level) => Math.sqrt(horizon) * recent[Math.floor(level * recent.length)]);
      }).flat();
    },
  }),
};

const dataDirectory = process.env.GOLD_DATA;
const study = dataDirectory ? await loadStudy(`${dataDirectory}/gold/xauusd_stooq.csv`) : simulateMarket();
const options = { models: [historical, 'naive', 'garch'] };

const { warnings, scores, verdicts } = await backtest(study, options);
for (const warning of warnings) console.log(warning);
for (const { model, pinball } of scores) console.log(`${model}: pinball loss ${pinball.toFixed(4)}%`);
console.log(verdicts[0].text);
console.log(
  (await audit(study, options)).passed ? 'The audit passed.' : 'The audit FAILED: a forecast depends on later data.',
);
