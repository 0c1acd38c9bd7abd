import { expect, test } from 'vitest';
import { readForecasts } from '../src/index.ts';

const HEADER = 'model,horizon,date,actual,q0.05,q0.5';
const EXPECTED = {
  model: 'a',
  horizon: 5,
  date: '2024-03-28',
  actual: 2214.35,
  levels: [0.05, 0.5],
  quantiles: [2100.5, 2200],
};

test.each([
  ['plain CSV', `${HEADER}\na,5,2024-03-28,2214.35,2100.5,2200`],
  [
    'a German spreadsheet',
    'Title\n\nModel;Horizon;Date;Actual;Q0,05;Q0,5\r\na;5;28.03.2024;2.214,35;2.100,50;2.200\r\nTotal;;;1,0;1,0;1,0',
  ],
  ['pandas', ',0.5,0.05,date,actual,horizon,model\n0,2200.0,2100.5,2024-03-28 00:00:00-04:00,2214.35,5.0,a'],
  ['percentiles', 'model,horizon,date,actual,p5,p50\na,5,3/28/2024,"$2,214.35",2100.5,2200'],
  ['a repeated header', `${HEADER}\n${HEADER}\na,5,2024-03-28,2214.35,2100.5,2200`],
  ['JSON', '[{"model":"a","horizon":5,"date":"2024-03-28","actual":2214.35,"q0.05":2100.5,"q0.5":2200}]'],
])('forecasts are read from %s', async (_name, content) => {
  expect((await readForecasts(content)).forecasts).toMatchObject([EXPECTED]);
});

test('optional columns may be absent, and intraday times are converted to UTC', async () => {
  const { forecasts, notes } = await readForecasts('date,q0.5\n2024-03-28T10:00+01:00,1\n2024-03-28T11:00+01:00,NA');
  expect(forecasts[1]).toMatchObject({
    model: '',
    horizon: 1,
    date: '2024-03-28T10:00:00Z',
    actual: Number.NaN,
    quantiles: [Number.NaN],
  });
  expect(notes).toEqual(['There is no column horizon, so every row counts as horizon 1.']);
});

test.each([
  ['Date,Close\n2024-03-28,1', 'no header has the column date and a quantile column'],
  ['date,q1,q2,q3\n2024-03-28,1,2,3', 'no header has'],
  [HEADER, 'no forecast below the header'],
  ['date,q0.5,q0.50\n2024-03-28,1,1', 'two columns for 0.5'],
  [`${HEADER}\na,5,2024-03-28,1,low,2`, 'line 2: column q0.05 must be a number, got "low"'],
  [`${HEADER}\na,0,2024-03-28,1,1,2`, 'line 2: column horizon must be a positive integer'],
  [`${HEADER}\na,1,2024-02-30,1,1,2`, 'line 2: column date must be a date'],
  [`${HEADER}\na,1,01/02/2024,1,1,2`, 'set dateOrder'],
  [`${HEADER}\na,1,2024-03-28,2,214.35,1,2`, 'line 2 has 7 cells'],
  [`${HEADER}\nmodel,horizon,date,actual,q0.1,q0.5`, 'line 2 is a second header'],
])('an invalid file is refused (%#)', async (content, message) => {
  await expect(readForecasts(content)).rejects.toThrow(message);
});
