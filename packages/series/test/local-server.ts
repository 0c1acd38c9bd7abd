import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll } from 'vitest';

/** A server on this machine. `reply` gives a body, or `{ status, headers, body }`, or nothing to keep the client waiting. */
export async function localServer() {
  const state = { requests: [], reply: (_request) => undefined, baseUrl: '' };
  const server = createServer(async (incoming, response) => {
    const request = {
      url: new URL(incoming.url, 'http://localhost'),
      method: incoming.method,
      headers: incoming.headers,
      body: await text(incoming),
    };
    state.requests.push(request);
    const reply = await state.reply(request);
    if (reply === undefined) return;
    const { status = 200, headers = {}, body = '' } = typeof reply === 'string' ? { body: reply } : reply;
    response.writeHead(status, headers).end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  afterAll(() => {
    server.close().closeAllConnections();
  });
  state.baseUrl = `http://127.0.0.1:${server.address().port}`;
  return state;
}

/** A reply of Yahoo's chart service, from `[time, close, open]` rows. */
export function yahooChart(rows, meta = {}) {
  const timestamp = rows.map(([time]) => Date.parse(time) / 1000);
  const quote = [{ close: rows.map(([, close]) => close), open: rows.map(([, , open]) => open) }];
  return JSON.stringify({
    chart: {
      result: [{ meta: { exchangeTimezoneName: 'America/New_York', ...meta }, timestamp, indicators: { quote } }],
      error: null,
    },
  });
}

/** The last 300 days up to `daysAgo`, each with an invented price. Prices of different `frequency` are unrelated. */
export function days(daysAgo, frequency = 1) {
  const today = Math.floor(Date.now() / 864e5);
  return Array.from({ length: 300 - daysAgo }, (_, i) => {
    const day = today - 299 + i;
    return [new Date(day * 864e5).toISOString().slice(0, 10), 2000 + 20 * Math.sin(frequency * day * day)];
  });
}

/** Replies of every live source, with those days. One whose path holds `broken` gets an HTML page. */
export function marketReplies(daysAgo, broken = '') {
  return ({ url: { pathname } }) => {
    // A factor with the target's own prices would fail the audit, as an input that foretells them.
    const rows = days(daysAgo, /\.csv$|CNY|DX-Y/.test(pathname) ? pathname.length : 1);
    if (broken && pathname.includes(broken)) return '<html>Blocked</html>';
    if (pathname.startsWith('/v8')) return yahooChart(rows.map(([date, price]) => [`${date}T14:00Z`, price]));
    if (pathname.includes('Dailyhq'))
      return JSON.stringify({ time: rows.map(([date, price]) => [date, price, price, price - 5, price + 5]) });
    if (pathname.endsWith('.csv')) return `DATE,X\n${rows.join('\n')}`;
    return `<rss><channel><item><title>Gold rises - A</title><pubDate>${new Date(rows[200][0]).toUTCString()}</pubDate></item></channel></rss>`;
  };
}
