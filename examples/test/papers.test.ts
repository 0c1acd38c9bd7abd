import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { outputDirectory, runExample } from './run.ts';

/** Runs a paper on the simulated market. `readRow` gives the numbers in the first table row that starts with `prefix`. */
function runPaper(name, dayCount) {
  const directory = join(outputDirectory, name);
  const text = runExample(name, { DAYS: String(dayCount), OUT: directory });
  expect(text).toMatch(/^SIMULATED DATA/);
  expect(text).not.toMatch(/NaN|undefined/);
  expect(readFileSync(join(directory, 'chart-1.svg'), 'utf8')).toMatch(/^<svg.*<path/s);
  const readRow = (prefix) =>
    text
      .split('\n')
      .find((line) => line.startsWith(`| ${prefix}`))
      .split('|')
      .filter((cell) => cell.trim())
      .map(Number)
      .filter(Number.isFinite);
  return { readRow, audits: text.match(/(?<=\| \**)(passed|failed)(?=\** \|)/g) };
}

test.each([
  ['eemd-cnn-qrlstm', 'EEMD-linear'],
  ['ceemdan-xgboost', 'Linear on the components'],
])('in %s the decomposition beats no change only by looking ahead, which the audit detects', (name, model) => {
  const { readRow, audits } = runPaper(name, 400);
  const [[lookAheadError, causalError], [, baselineError]] = [readRow(model), readRow('No change')];
  expect(lookAheadError).toBeLessThan(0.8 * baselineError);
  expect(causalError).toBeGreaterThan(0.9 * baselineError);
  expect(audits).toEqual(['failed', 'passed']);
});

test("in India the audit detects the interpolation, and applying a new duty removes most of that day's error", () => {
  const { readRow, audits } = runPaper('india', 220);
  expect(audits).toEqual(['failed', 'failed', 'passed']);
  const [, error, , errorWithDuty] = readRow('2016-10');
  expect(Math.abs(errorWithDuty)).toBeLessThan(Math.abs(error) / 2);
});

test('the LSTM on returns is close to no change, and a run replaces only the results of an existing page', () => {
  const directory = join(outputDirectory, 'lstm-vs-forest');
  const path = join(directory, 'README.md');
  mkdirSync(directory);
  writeFileSync(path, 'Before\n<!-- results -->\nOutdated\n<!-- end of results -->\nAfter\n');
  const { readRow, audits } = runPaper('lstm-vs-forest', 240);
  expect(readRow('LSTM').at(-1) / readRow('No change').at(-1)).toBeCloseTo(1, 0.5);
  expect(audits).toEqual(['passed', 'passed']);
  const page = readFileSync(path, 'utf8');
  expect(page).toMatch(/^Before\n<!-- results -->\n\nSIMULATED.*<!-- end of results -->\nAfter\n$/s);
  expect(page).not.toContain('Outdated');
});
