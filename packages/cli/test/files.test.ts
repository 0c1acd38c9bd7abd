import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { prices, workspace } from './gold.ts';

const { cwd, gold, json, read, shell, start, write } = workspace();
const FORECAST = '--models naive --threads 1 --json';

write('prices.csv', prices(160));
write('news.csv', 'date,title\n2020-03-02,Gold rises\n');
writeFileSync(join(cwd, 'prices.csv.gz'), gzipSync(prices(160)));
write(
  'study.json',
  '/* Gold */\n{\n  "formatVersion": 1, // the only one\n  "target": { "file": "prices.csv", },\n}\n',
);
const expected = json('forecast prices.csv --models naive --threads 1').forecasts;

test.each([
  `cat prices.csv | gold forecast /dev/stdin ${FORECAST}`,
  `gold forecast - ${FORECAST} < prices.csv.gz`,
  `mkfifo named; cat prices.csv > named & gold forecast named ${FORECAST}`,
  `gold forecast study.json ${FORECAST}`,
  `cat study.json | gold forecast /dev/stdin ${FORECAST}`,
])('%s gives the forecast of the plain file', (script) => {
  const { stdout, stderr } = shell(script);
  expect(JSON.parse(stdout || JSON.stringify({ forecasts: stderr })).forecasts).toEqual(expected);
});

test('a backtest of piped prices equals that of the file', () => {
  const options = '--models naive --threads 1';
  shell(
    `gold backtest prices.csv ${options} --out file; cat prices.csv | gold backtest /dev/stdin ${options} --out pipe`,
  );
  expect(read('pipe/forecasts.csv')).toBe(read('file/forecasts.csv'));
});

test('a model trained on standard input forecasts from it', () => {
  const options = '--as-of 2020-06-09 --threads 1';
  const { stdout } = shell(
    `gold train - ${options} --out models/a.json < prices.csv > /dev/null; gold forecast --model models/a.json ${options} --json < prices.csv`,
  );
  expect(JSON.parse(stdout).forecasts).toEqual(json(`forecast prices.csv ${options}`).forecasts);
}, 60_000);

test('news can be piped', () => {
  expect(shell('cat news.csv | gold sentiment -').stdout).toContain('2020-03-02');
});

test('standard input may be the socket that a parent process provides', async () => {
  const child = start('inspect /dev/stdin --json');
  child.stdin.end(prices(5));
  expect(JSON.parse(await text(child.stdout)).rows).toBe(5);
});

test('an endless stream is refused at the size limit', () => {
  expect(gold('inspect /dev/zero').stderr).toContain('over the limit of 256 MB');
});

test.each([
  ['{ "formatVersion": 1,\n"target": { "file": "a.csv" },\n"target": {} }', 'line 3: the key "target" is repeated'],
  ['{ "formatVersion": 1, "target": { "file": "C:\\gold.csv" } }', 'in a path, write / or \\\\'],
  ['{ formatVersion: 1 }', 'the study is not valid JSON: invalid symbol on line 1, column 3'],
  [`{ "formatVersion": ${'['.repeat(50_000)}`, 'nested over 100 levels deep'],
])('invalid study %# is refused with its cause', (content, message) => {
  write('invalid.json', content);
  expect(gold('forecast invalid.json')).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test("the remedy for a study's input is a key of the study, since flags apply to the target", () => {
  write('two.csv', 'Date,AM,PM\n2020-01-02,1,2');
  write('inputs.json', { formatVersion: 1, target: { file: 'prices.csv' }, inputs: { fix: { file: 'two.csv' } } });
  expect(gold('forecast inputs.json').stderr).toContain('set "column" in this entry of the study to one of 2 "AM"');
});
