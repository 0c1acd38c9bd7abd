import { expect, test } from 'vitest';
import { decodeText } from '../src/index.ts';

const rows = '2024-01-02,2050.5\n'.repeat(20_000);

const chinese = '金价上涨，美元下跌。'.repeat(9000);
const english = 'Gold rises as the dollar falls after the report\n'.repeat(300);

test.each([
  ['UTF-8 with a mark', Buffer.from(`\ufeff日期,收盘\n${rows}`), `日期,收盘\n${rows}`],
  ['UTF-8 that starts as plain ASCII', Buffer.from(`${rows}金价上涨`), `${rows}金价上涨`],
  ['UTF-16, little end first', Buffer.from(`\ufeff€\n${rows}`, 'utf16le'), `€\n${rows}`],
  ['UTF-16, big end first', Buffer.from(`\ufeff€\n${rows}`, 'utf16le').swap16(), `€\n${rows}`],
  ['GBK', Buffer.concat([Buffer.from('c8d5c6da2ccad5c5cc0a', 'hex'), Buffer.from(rows)]), `日期,收盘\n${rows}`],
  ['Windows-1252', Buffer.from(`Datum;Er\xf6ffnung \x80\n${rows}`, 'latin1'), `Datum;Eröffnung €\n${rows}`],
  ['GBK among much English', Buffer.concat([Buffer.from('bdf0bcdb', 'hex'), Buffer.from(english)]), `金价${english}`],
  ...['', 'a', 'ab'].map((pad) => ['long Chinese UTF-8', Buffer.from(pad + chinese), pad + chinese]),
  ['Chinese UTF-16', Buffer.from(`\ufeff${english}😀${chinese}`, 'utf16le'), `${english}😀${chinese}`],
  ['an empty file', Buffer.alloc(0), ''],
])('decodes %s', async (_name, bytes, text) => {
  expect((await decodeText(bytes)) === text).toBe(true);
});

test('refuses binary data', async () => {
  await expect(decodeText(Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'))).rejects.toThrow('not a text file');
});
