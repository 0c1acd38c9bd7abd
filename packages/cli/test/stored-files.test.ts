import { once } from 'node:events';
import { mkdirSync, readdirSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { waitForOutput } from '../../../scripts/test/redis.ts';
import { days, localServer, marketReplies } from '../../series/test/local-server.ts';
import { prices, workspace } from './gold.ts';

const [server, proxy] = [await localServer(), await localServer()];
const { cwd, gold, shell, start, run, read, write, csv } = workspace();
const LOG_COMMAND = 'forecast prices.csv --models naive --threads 1';
write('prices.csv', prices(200));
write('news.csv', 'date,title,label\n2024-03-25,Gold rises,up\n2024-03-26,Gold falls,down\n');

function writeLiveStudy(name) {
  write(`${name}.json`, { formatVersion: 1, target: { file: `${name}.csv`, source: 'yahoo:GC=F' } });
  return `fetch ${name}.json --base-url ${server.baseUrl}`;
}

describe('beyond the file size limit', () => {
  const listFiles = () => readdirSync(cwd, { recursive: true }).sort();

  test.each([
    ['train prices.csv --out model.json', '--quantiles 0.5', 'model.json', 2],
    [`${LOG_COMMAND} --log limit.csv --as-of 2020-07-10`, '--horizons 2,3,4,5,6,7', 'limit.csv', 2],
    // The forecasts and the scores fit, and the report does not.
    ['backtest prices.csv --models naive --out limit', '--quantiles 0.5', 'limit/forecasts.csv', 60],
  ])('gold %s fails and changes no file', (commandLine, firstOptions, file, blockCount) => {
    expect(gold(`${commandLine} ${firstOptions}`).status).toBe(0);
    const [content, files] = [read(file), listFiles()];
    const { status, stderr } = shell(`ulimit -f ${blockCount}; gold ${commandLine}`);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/error: cannot write to .*size limit.*\n$/)]);
    expect([read(file), listFiles()]).toEqual([content, files]);
  });

  test('gold fetch fails and keeps the stored rows', async () => {
    const commandLine = writeLiveStudy('limited');
    server.reply = marketReplies(5);
    await run(commandLine);
    const content = read('limited.csv');
    server.reply = marketReplies(3);
    expect(await run(commandLine, {}, 'ulimit -f 2')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('size limit'),
    });
    expect(read('limited.csv')).toBe(content);
  });

  test('redirected standard output is an error', () => {
    const { status, stderr } = shell(`ulimit -f 1; gold ${LOG_COMMAND} --horizons 1,2,3 --json > result.json`);
    expect([status, stderr]).toEqual([2, expect.stringContaining('cannot write to standard output: EFBIG')]);
  });
});

describe('concurrent runs', () => {
  test('each keep their row of the log, through a symbolic link too', async () => {
    shell('ln -s log.csv link.csv');
    const dates = ['2020-07-10', '2020-07-11', '2020-07-12', '2020-07-13'];
    await Promise.all(
      dates.map((date, i) => run(`${LOG_COMMAND} --as-of ${date} --log ${i % 2 ? 'log' : 'link'}.csv`)),
    );
    expect(csv('log.csv').map((row) => row[3])).toEqual(['lastDate', ...dates]);
  });

  test('fetch one after the other', async () => {
    const commandLine = writeLiveStudy('shared');
    const firstRequest = Promise.withResolvers();
    const firstResponse = Promise.withResolvers();
    server.reply = (request) => {
      server.reply = marketReplies(3);
      firstRequest.resolve();
      return firstResponse.promise.then(() => marketReplies(5)(request));
    };
    const first = run(commandLine);
    await firstRequest.promise;
    const second = start(commandLine);
    await waitForOutput(second, 'Waiting for another run');
    firstResponse.resolve();
    await Promise.all([first, once(second, 'exit')]);
    expect(csv('shared.csv').at(-1)[0]).toBe(days(3).at(-1)[0]);
  });

  test('are not blocked by the lock of a killed one', () => {
    mkdirSync(join(cwd, 'stale.csv.lock'));
    utimesSync(join(cwd, 'stale.csv.lock'), 0, 0);
    expect(gold(`${LOG_COMMAND} --as-of 2020-07-10 --log stale.csv`).status).toBe(0);
  });
});

describe('an existing file of another kind is not replaced', () => {
  const MANIFEST = JSON.stringify({
    description: 'Settings chosen by gold tune, for @gold/model',
    dependencies: { '@gold/mi-lexicon': '1', '@gold/news-classifier': '1' },
  });
  const LOG = 'model,horizon,issued,lastDate,last,date,actual,pinball,q0.5\n';

  test.each([
    ['lexicon news.csv --out package.json', 'package.json', MANIFEST],
    ['sentiment news.csv --train --save package.json', 'package.json', MANIFEST],
    ['train prices.csv --out package.json', 'package.json', MANIFEST],
    ['tune prices.csv --out package.json', 'package.json', MANIFEST],
    ['backtest prices.csv --out a', 'a/forecasts.csv', LOG],
    ['backtest prices.csv --out b', 'b/scores.json', '{"scores":[3,1]}'],
    ['backtest prices.csv --out c', 'c/report.html', '<!doctype html><title>Notes</title>'],
    ['decompose prices.csv --out d', 'd/components.csv', 'date,value\n'],
    ['demo --out e', 'e/study.json', '{"name":"Simulated gold market (seed 1)","simulated": true,"horizons":[20]}'],
    ['demo --out f', 'f/simulated/fix.csv', prices(3)],
  ])('by gold %s', (commandLine, file, content) => {
    mkdirSync(join(cwd, file, '..'), { recursive: true });
    write(file, content);
    expect(gold(commandLine)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`${file} exists, and is not`),
    });
    expect(read(file)).toBe(content);
  });

  test.each(['lexicon news.csv --out', `${LOG_COMMAND} --as-of 2020-07-10 --log`])(
    'nor a pipe by gold %s',
    (command) => {
      shell('rm -f pipe; mkfifo pipe');
      expect(gold(`${command} pipe`)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('device, pipe or socket'),
      });
      expect(statSync(join(cwd, 'pipe')).isFIFO()).toBe(true);
    },
  );
});

test.each([
  'lexicon news.csv --out again.json',
  'backtest prices.csv --models naive --protocol paper --out again',
  'decompose prices.csv --trials 2 --out again',
])('gold %s replaces its own earlier output', (commandLine) => {
  expect([gold(commandLine).status, gold(commandLine).status]).toEqual([0, 0]);
});

test('gold fetch uses the proxy and the user agent of the environment', async () => {
  proxy.reply = marketReplies(3);
  server.requests = [];
  const env = { http_proxy: proxy.baseUrl, no_proxy: '', NO_PROXY: '', GOLD_USER_AGENT: 'Browser/1' };
  expect((await run(writeLiveStudy('proxied'), env)).status).toBe(0);
  expect(server.requests).toEqual([]);
  expect(proxy.requests).toMatchObject([{ url: { origin: server.baseUrl }, headers: { 'user-agent': 'Browser/1' } }]);
  expect(await run(writeLiveStudy('proxied'), { https_proxy: 'http://user:secret@[' })).toMatchObject({
    status: 2,
    stderr: expect.not.stringContaining('secret'),
  });
});
