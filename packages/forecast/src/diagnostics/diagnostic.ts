/** Why an input could not be used for a forecast. */
export type Mask = 'not yet started' | 'stale' | 'no newer than the target' | 'defective';

/** `count` of `total` forecasts or fits. */
interface Frequency {
  count: number;
  total: number;
}

/** The data of each diagnostic, by its code. */
export interface DiagnosticData {
  'look-ahead': { protocol: string };
  simulated: object;
  'incomplete-test': { to: string };
  /** What the file reader or the row checks reported about one source. */
  source: { source: string; text: string };
  'defective-rows': { input: string; kind: string; text: string; maskedFrom?: string };
  'difference-transform': { negativeCount: number };
  'unknown-time-of-day': object;
  'unknown-time-zone': { hasInputs: boolean };
  'masked-input': Frequency & { input: string; mask: Mask; isLead: boolean };
  'repeated-articles': { count: number };
  'no-news': Frequency;
  'lead-not-tradable': object;
  'late-test-start': { from: string };
  'sparse-tails': { horizon: number; outcomeCount: number; levels: number[] };
  'not-converged': Frequency & { model: string };
  /** The `note` of a program's own forecaster. */
  forecaster: Frequency & { model: string; text: string };
  'missed-sessions': { count: number };
  'calendar-ended': { calendar: string; knownUntil: string };
  'events-ended': { events: string[]; knownUntil: string };
  'outdated-model': { fitted: string; due: string };
  'old-target': { date: string; days: number; now: string };
  'future-target': { date: string; line: number };
  'tail-model': { degrees: number };
  'extended-model': { trainedHorizon: number; stepCount: number };
  'touch-observations': object;
  'schedule-unit': object;
  'period-horizon': { period: string; horizon: number };
}

export type DiagnosticCode = keyof DiagnosticData;

/** A warning must be shown before any figure, and a note after them. */
export type Severity = 'warning' | 'note';

/** A fact about a run that its user should know. Programs read `code` and the data, and people read `message`. */
export type Diagnostic = {
  [Code in DiagnosticCode]: { code: Code; severity: Severity; message: string } & DiagnosticData[Code];
}[DiagnosticCode];

/** A result's diagnostics, and their messages by severity. */
export interface Diagnosed {
  warnings: string[];
  notes: string[];
  diagnostics: Diagnostic[];
}

export function collectDiagnostics(diagnostics: Diagnostic[]): Diagnosed {
  const listMessages = (severity: Severity): string[] =>
    diagnostics.filter((diagnostic) => diagnostic.severity === severity).map(({ message }) => message);
  return { warnings: listMessages('warning'), notes: listMessages('note'), diagnostics };
}
