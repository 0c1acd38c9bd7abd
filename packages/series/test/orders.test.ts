import { expect, test } from 'vitest';
import { readOrders } from '../src/index.ts';

const ORDERS = [
  { date: '2026-01-30', quantity: 1200.5 },
  { date: '2026-02-27', quantity: -400 },
];

test.each([
  'date,quantity\n2026-01-30,1200.5\n2026-02-27,-400\n',
  'date,deal,quantity\n2026-01-30,buy,1200.5\n2026-02-27,sell,400\n',
  '2026-01-30,1200.5\n2026-02-27,-400\n',
  'Purchases\nDelivery date;Side;Qty\n30.01.2026;Buy;1.200,5\n27.02.2026;SELL;400\nTotal;;800,5\n',
  '[{"date":"2026-01-30","quantity":1200.5},{"date":"2026-02-27","quantity":-400}]',
])('reads %j', async (text) => {
  expect((await readOrders(text)).orders).toEqual(ORDERS);
});

test('a unit is reported as not converted', async () => {
  expect((await readOrders('date,kg\n2026-01-30,2\n')).notes).toEqual([
    'The quantities are labelled "kg", and are not converted.',
  ]);
});

test.each([
  ['date,price\n2026-01-30,1\n', 'no header has'],
  ['date,quantity\n', 'no order'],
  ['date,quantity\n2026-01-30,\n', 'line 2: column quantity must be a number'],
  ['date,amount\n2026-01-30,$500\n', 'must be a number of units'],
  ['date,quantity\n2026-01-30,1\n,5\n', 'line 3: column date must be a date'],
  ['date,quantity\n2026-02-30,1\n', 'line 2: column date must be a date'],
  ['date,quantity\n2026-01-30,1,200\n', 'line 2 has 3 cells'],
  ['date,quantity\n01/02/2026,1\n', 'day or the month first'],
  ['date,side,quantity\n2026-01-30,hold,1\n', 'must be buy or sell'],
  ['date,side,quantity\n2026-01-30,buy,-1\n', 'the quantity is negative'],
  ['date,quantity,unit\n2026-01-30,1,oz\n2026-01-31,1,kg\n', 'the same in every row'],
  ['date,buy quantity,sell quantity\n2026-01-30,1,2\n', 'could each be the quantity'],
])('refuses %j', async (text, message) => {
  await expect(readOrders(text)).rejects.toThrow(message);
});
