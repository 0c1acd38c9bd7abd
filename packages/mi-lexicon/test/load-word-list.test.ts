import { describe, expect, test } from 'vitest';
import { baseLexicon, loadLanguage, loadWordList, scoreText } from '../src/index.ts';

await Promise.all([loadLanguage('en'), loadLanguage('zh')]);

const load = (text, options) => loadWordList(Buffer.from(text), options);
const weights = ({ terms }) => Object.fromEntries(terms.map(({ term, weight }) => [term, weight]));

describe('HowNet', () => {
  test('a GBK file has a title, CRLF and trailing spaces', async () => {
    // printf '中文负面情感词语\t2\r\n\r\n心里发堵 \r\n提不起劲 \r\n' | iconv -t gbk | xxd -p
    const list = await loadWordList(
      Buffer.from('d6d0cec4b8bac3e6c7e9b8d0b4cad3ef09320d0a0d0ad0c4c0efb7a2b6c2200d0acce1b2bbc6f0bea2200d0a', 'hex'),
    );
    expect(list.format).toBe('hownet');
    expect(weights(list)).toEqual({ 心里发堵: -1, 提不起劲: -1 });
    expect(scoreText('金价提不起劲', baseLexicon('zh', { terms: list.terms })).score).toBe(-1);
  });

  test('an English file is in GBK too, although only its title shows it', async () => {
    // printf '英文负面情感词语\t300\r\n\r\n' | iconv -t gbk | xxd -p
    const title = Buffer.from('d3a2cec4b8bac3e6c7e9b8d0b4cad3ef093330300d0a0d0a', 'hex');
    const list = await loadWordList(Buffer.concat([title, Buffer.from('down in the mouth \r\n'.repeat(300))]));
    expect([list.format, weights(list)]).toEqual(['hownet', { 'down in the mouth': -1 }]);
  });

  test('degree levels are sections', async () => {
    const list = await load(
      '英文程度级别词语\t\t2\n\n1. “极其|extreme / 最|most”\t1\nwildly\n\n4. “稍|-ish”\t1\na smidge\n',
    );
    expect(weights(list)).toEqual({ wildly: 2, 'a smidge': 0.8 });
    expect(scoreText('gold rose wildly', baseLexicon('en', { terms: list.terms })).score).toBe(2);
  });

  test('the title that two English lists share is not trusted', async () => {
    const text = '英文正面评价词语\t2\n\n(of prices) wobbly\ngrim, very\n';
    await expect(load(text)).rejects.toThrow("pass the file's name, or a kind");
    const list = await load(text, { name: '正面/负面评价词语（英文）.txt' });
    expect(weights(list)).toEqual({ wobbly: -1, 'grim, very': -1 });
    expect(list.notes).toEqual(['read as negative, although its title says positive']);
  });
});

test('THUOCL gives words, and its counts are not weights', async () => {
  const list = await load('纸黄金 \t 5120\n升水 \t 3\n贴水 \t \n');
  expect(list.format).toBe('thuocl');
  expect(list.terms).toEqual(
    ['纸黄金', '升水', '贴水'].map((term) => ({ term, role: 'word', weight: 0, source: 'list' })),
  );
});

describe('Loughran-McDonald', () => {
  test('the Master Dictionary gives years, negative for a removed word', async () => {
    const list = await load(
      'Word,Seq_num,Negative,Positive\nDISMAL,1,2009,0\nSUNNY,2,0,2012\nOLD,3,-2020,0\nTABLE,4,0,0\n',
    );
    expect([list.format, weights(list)]).toEqual(['loughran-mcdonald', { dismal: -1, sunny: 1 }]);
  });

  test('a list by category keeps the polar ones', async () => {
    const list = await load('word,category\nDISMAL,Negative\nDISMAL,Litigious\nSUNNY,Positive\nMAYBE,WeakModal\n');
    expect([list.format, weights(list)]).toEqual(['loughran-mcdonald', { DISMAL: -1, SUNNY: 1 }]);
    expect(scoreText('gold looks dismal', baseLexicon('en', { terms: list.terms })).score).toBe(-1);
  });
});

describe('a general list only fills gaps', () => {
  test('stop words keep negation and direction', async () => {
    const { terms } = await load('not\nup\ndown\nhenceforth\n', { kind: 'stop' });
    const lexicon = baseLexicon('en', { terms });
    expect(lexicon.entries.filter(({ source }) => source === 'list').map(({ term }) => term)).toEqual(['henceforth']);
    expect(scoreText('gold is not up', lexicon).score).toBe(-0.4);
  });

  test('unless it is told to replace', async () => {
    const lists = await Promise.all([load('rebound,-1\n'), load('rebound,-1\n', { replace: true })]);
    expect(lists.map(({ terms }) => scoreText('gold rebounds', baseLexicon('en', { terms })).score)).toEqual([1, -1]);
    expect(lists[0].notes).toEqual(['words that the lexicon already knows keep their meaning']);
  });

  test('a thesaurus hides no move', async () => {
    const { terms } = await load('价格上涨 \t 900\n黄金 \t 800\n');
    expect(scoreText('国际油价下跌，黄金的价格上涨', baseLexicon('zh', { terms })).score).toBe(1);
  });

  test('a word that two lists dispute, and a bare number, count for nothing', async () => {
    const lists = await Promise.all([
      load('英文正面情感词语\t3\nedgy\nsunny\n100 percent\n'),
      load('英文负面情感词语\t1\nedgy\n'),
    ]);
    const lexicon = baseLexicon('en', { terms: lists.flatMap(({ terms }) => terms) });
    const scores = ['gold is edgy', 'gold is sunny', 'gold at 2 percent'].map((text) => scoreText(text, lexicon).score);
    expect(scores).toEqual([0, 1, 0]);
  });
});

describe('plain lists', () => {
  test.each([
    'moon shot,1.5\nrug pull,-1',
    '\uFEFFword,polarity\r\n"moon shot","1.5"\r\n\r\nrug pull,-1\r\n',
    'sep=;\nWord;Weight\nmoon shot;1,5\nrug pull;-1\n;\n',
    '# remark\nmoon shot\t+1.5\t0.3\nrug pull\t−1\t0.2\n',
    'moon shot 1.5\nrug pull  -1\n',
    'id,score,term\n1,1.5,moon shot\n2,-1,rug pull\n',
    'My list\n\nword,weight\nmoon shot,1.5\nrug pull,-1\n',
  ])('%j', async (text) => expect(weights(await load(text))).toEqual({ 'moon shot': 1.5, 'rug pull': -1 }));

  test('UTF-16', async () => {
    expect(weights(await loadWordList(Buffer.from('\uFEFF走俏\t积极\n滞销\t消极\n', 'utf16le')))).toEqual({
      走俏: 1,
      滞销: -1,
    });
  });

  test('a bare list takes its meaning from kind', async () => {
    const { terms } = await load('nary\nanything but\n', { kind: 'negation' });
    expect(scoreText('gold is anything but rising', baseLexicon('en', { terms })).score).toBe(-0.4);
  });

  test('a word on both sides is left out, with a note', async () => {
    const list = await load('odd,1\nodd,-1\nfine,1\nfine,1\n', { replace: true });
    expect([weights(list), list.notes]).toEqual([
      { fine: 1 },
      ['words left out for being both positive and negative: 1'],
    ]);
  });

  test.each([
    ['', 'no words'],
    ['moon\nrug\n', 'pass a kind'],
    ['moon,1\n\nrug,maybe\n', 'line 3 gives "rug" the value "maybe"'],
    ['moon,1\nrug,0\n', '0 may mean negative or neutral'],
    ['moon,1\n,-1\n', 'line 2 has no word'],
    ['moon,1,5\nrug,-1\n', 'line 1 has 3 cells'],
  ])('%j is refused', (text, message) => expect(load(text)).rejects.toThrow(message));

  test('a path is not taken for the list', () => expect(loadWordList('list.txt')).rejects.toThrow('pass the bytes'));
});
