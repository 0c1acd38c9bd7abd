import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { days, localServer, marketReplies } from '../../series/test/local-server.ts';
import { prices, workspace } from './gold.ts';

const server = await localServer();
const { gold, start, run, json, csv, read, write } = workspace();

function serve(daysAgo, broken = '') {
  server.reply = marketReplies(daysAgo, broken);
}
const fetch = (market) => run(`fetch ${market}/study.json --base-url ${server.baseUrl}`);

describe('init, fetch and forecast', () => {
  test.each(['new-york', 'shanghai', 'india'])('%s', async (market) => {
    serve(3);
    expect(gold(`init ${market} --out ${market}`).status).toBe(0);
    expect(gold(`forecast ${market}/study.json`).stderr).toContain('run gold fetch first');
    expect((await fetch(market)).status).toBe(0);
    const { lastDate, inputs } = json(`forecast ${market}/study.json --models linear`);
    expect(lastDate).toBe(days(3).at(-1)[0]);
    expect(Object.values(inputs)).not.toContain(null);
  });

  test('London says that its fix must be imported, and runs without an input that fails', async () => {
    serve(3, 'GVZ');
    expect(gold('init london --out london').stdout).toContain('import-only');
    expect(await fetch('london')).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/MISSING.*FAILED/s),
      stderr: expect.stringContaining('HTML page'),
    });
    write(
      'london/data/lbma_gold_pm.json',
      days(3).map(([d, price]) => ({ d, v: [price, 1, 1] })),
    );
    expect(json('forecast london/study.json --models linear').inputs.gvz).toBe(null);
    expect(gold('init --out london').stderr).toContain('exists already');
  });
});

test("an evening's forecast uses the inputs that a later replay uses, although Cboe's file is late", async () => {
  gold('init --out late');
  const [current, late] = [marketReplies(3), marketReplies(4)];
  server.reply = (request) => (request.url.pathname.includes('GVZ') ? late : current)(request);
  await fetch('late');
  const commandLine = `forecast late/study.json --models linear --as-of ${days(3).at(-1)[0]}`;
  const { inputs, forecasts } = json(commandLine);
  serve(2);
  await fetch('late');
  expect(json(commandLine)).toMatchObject({ inputs, forecasts });
});

test('each evening: fetch, forecast from the saved model, and score the log', async () => {
  gold('init --out daily');
  serve(4);
  await fetch('daily');
  expect(gold('train daily/study.json --out daily/model.json').status).toBe(0);
  const evening = 'forecast --model daily/model.json --log daily/log.csv';
  expect(json(evening).forecasts).toEqual(json('forecast daily/study.json').forecasts);

  const before = read('daily/data/comex.csv');
  serve(3, 'GC');
  expect((await fetch('daily')).status).toBe(1);
  expect(read('daily/data/comex.csv')).toBe(before);
  serve(3);
  await fetch('daily');
  expect(json(evening).log).toMatchObject([{ model: 'qrlstm', horizon: 1, scored: 1 }]);
  expect(csv('daily/log.csv').map((row) => row[6])).toEqual(['actual', String(days(3).at(-1)[1]), '']);
});

test('with a saved model, a stale target is an error and --as-of replays', () => {
  write('old.csv', prices(200));
  gold('train old.csv --out old.json');
  expect(gold('forecast --model old.json')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('the target is stale'),
  });
  expect(json('forecast --model old.json --as-of 2020-07-10').lastDate).toBe('2020-07-10');
  expect(gold('forecast old.csv --as-of 2020-07-10 --log old.csv').stderr).toContain('old.csv is an input');
  expect(gold('train old.csv --out old.csv').stderr).toContain('old.csv is an input');
});

test.each([
  ['train kill.csv --seed 2 --out kill.json', 'kill.json'],
  ['backtest kill.csv --out kill', 'kill/forecasts.csv'],
])('killing gold %s in mid-run leaves the earlier file', async (line, file) => {
  write('kill.csv', prices(600));
  gold(`${line} --horizons 2 --quantiles 0.5`);
  const before = read(file);
  const child = start(line);
  await once(child.stderr, 'data');
  child.kill('SIGKILL');
  await once(child, 'exit');
  expect(read(file)).toBe(before);
});
