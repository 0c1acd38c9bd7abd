import type { Diagnostic, DiagnosticCode, DiagnosticData } from './diagnostic.ts';

const WARNING_CODES: DiagnosticCode[] = ['look-ahead', 'simulated', 'incomplete-test'];
const EARLIER_INPUTS_ONLY = 'only inputs and news from earlier dates are used';
const DEFECT_EFFECTS: Record<string, string> = {
  range: 'Such a range is masked.',
  spike: 'Later forecasts ignore such a row.',
};

const FORMATTERS: { [Code in DiagnosticCode]: (data: DiagnosticData[Code]) => string } = {
  'look-ahead': ({ protocol }) =>
    `LOOK-AHEAD: the ${protocol} protocol uses the future. No real forecast can be this good.`,
  simulated: () => 'SIMULATED DATA: these prices are invented, and say nothing about real gold.',
  'incomplete-test': ({ to }) =>
    `INCOMPLETE: the test ends on ${to}, before a defect of the target that the notes name.`,
  source: ({ source, text }) => `${source}: ${text}`,
  'defective-rows': ({ input, kind, text, maskedFrom }) =>
    maskedFrom === undefined
      ? `${input}: ${text} ${DEFECT_EFFECTS[kind] ?? 'Such rows are masked.'}`
      : `${input}: ${text} The input is masked from there on. Correct the file, or if it is right, add ${maskedFrom} to this input's verifiedDates.`,
  'difference-transform': ({ negativeCount }) =>
    `The target has ${negativeCount} negative values, so its differences are forecast in place of log returns, and losses are in its own unit.`,
  'unknown-time-of-day': () => `The target's time of day is not given (knownAt), so ${EARLIER_INPUTS_ONLY}.`,
  'unknown-time-zone': ({ hasInputs }) =>
    "The zone of the target's times is not given (timeZone), so issue times are the latest that are possible" +
    `${hasInputs ? `, and ${EARLIER_INPUTS_ONLY}` : ''}.`,
  'masked-input': ({ input, mask, isLead, count, total }) =>
    `${input} is masked${total > 1 ? ` in ${count} of ${total} forecasts` : ''}: it is ${mask}` +
    `${isLead ? ', so the lead is not followed and the interval is wider' : ''}.`,
  'repeated-articles': ({ count }) => `Repeated articles left out: ${count}.`,
  'no-news': ({ count, total }) =>
    `There was no new article for ${total > 1 ? `${count} of ${total} forecasts` : 'this forecast'}.`,
  'lead-not-tradable': () =>
    'The leading market has already moved when each forecast is issued. Following it gives a better forecast of the ' +
    "target's next price, but not a trading edge: the target's last price can no longer be traded.",
  'late-test-start': ({ from }) => `The test starts on ${from}, since the earlier rows are needed for training.`,
  'sparse-tails': ({ horizon, outcomeCount, levels }) =>
    `At horizon ${horizon}, a fit had fewer than ${outcomeCount} separate outcomes to learn from: too few for the ` +
    `quantiles at ${levels.join(', ')}. The range may be too narrow.`,
  'not-converged': ({ model, count, total }) =>
    `${model}, in ${count} of ${total} fits: the solver stopped before it converged, so its parameters may not be optimal.`,
  forecaster: ({ model, count, total, text }) => `${model}, in ${count} of ${total} fits: ${text}`,
  'missed-sessions': ({ count }) =>
    `The lead has traded past ${count} ${count === 1 ? 'session' : 'sessions'} for which the target has no price, so its market is taken to have been ` +
    "closed. If it was open, update the target's file. A log does not keep such a forecast.",
  'calendar-ended': ({ calendar, knownUntil }) =>
    `The ${calendar} calendar lists its closures only up to ${knownUntil}, so later dates are estimates. Add the closures to the study's calendar.`,
  'events-ended': ({ events, knownUntil }) =>
    `The dates of ${events.join(' and ')} are listed only up to ${knownUntil}, so the range is not widened for later ones. Add them to the study's events.`,
  'outdated-model': ({ fitted, due }) =>
    `The model is old: it was fitted on prices up to ${fitted}, and a refit was due on ${due}. Train it again.`,
  'old-target': ({ date, days, now }) => `The latest price, of ${date}, is ${days} days old on ${now}.`,
  'future-target': ({ date, line }) => `The latest price is dated ${date} (line ${line}), which is in the future.`,
  'tail-model': ({ degrees }) =>
    `Between the quantiles and beyond the outer ones, the price is taken to follow Student's t with ${degrees} degrees of freedom.`,
  'extended-model': ({ trainedHorizon, stepCount }) =>
    `The model was trained up to horizon ${trainedHorizon}, so its range is scaled by the expected volatility to reach ${stepCount} sessions. For a calibrated range, train it with a longer horizon too.`,
  'touch-observations': () =>
    "A touch counts only the target's own observations, such as daily closes. Prices between them reach a level more often.",
  'schedule-unit': () =>
    "Quantities are in the unit that the price is quoted for, and costs in the price's currency. A fixed share is priced at " +
    'the last price: forward points, fees and taxes are left out.',
  'period-horizon': ({ period, horizon }) =>
    `The period ${period} is scored as horizon ${horizon}. Each of its forecasts has its own number of sessions.`,
};

/** The only function that words a diagnostic. */
export function createDiagnostic<Code extends DiagnosticCode>(code: Code, data: DiagnosticData[Code]): Diagnostic {
  const severity = WARNING_CODES.includes(code) ? 'warning' : 'note';
  return { code, severity, message: FORMATTERS[code](data), ...data } as Diagnostic;
}
