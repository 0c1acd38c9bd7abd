/** A header cell for comparison: lower case, without brackets, with words split by single spaces. */
export function normalizeName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

const DATE = 'date|datum|fecha|data|dato|tanggal|tarih|ngày|дата';

export const DATE_NAME: RegExp = new RegExp(
  `(^| )(${DATE}|dates|datetime|time|timestamp|day|month|period|periode|published|publishedat|pubdate)( |$)|日期|时间|時間|日付|날짜|일자`,
);

/** Names that identify the date of a price even when other columns hold dates. */
export const PRIMARY_DATE_NAME: RegExp =
  /^((trade|trading|observation) )?(date|datum|fecha|tanggal|tarih|дата)$|^(交易)?日期$|^日付$/;

const CLOSE = 'close|closing|schluss|schlusskurs|clôture|cierre|chiusura|fechamento';
const OTHER_TIME = 'adj|pre|prior|yesterday|vortag|anterior|préc|veille|open|high|low|bid|ask|change|chg|time';

/** Names of a bar's closing price, best first. */
export const CLOSE_NAMES: RegExp[] = [
  new RegExp(`^(${CLOSE})( (price|last|usd|eur|gbp|cny|inr))*$|^收盘`),
  /^adj(usted)? ?close( (price|usd|eur|gbp|cny|inr))*$/,
  /^(last|ltp|settle|settlement|zuletzt|dernier|último|ultimo)( (traded )?price)?$|^结算价/,
  /^(price|preis|kurs|prix|precio)$/,
  new RegExp(`^(?!(.* )?(${OTHER_TIME}))(.* )?(${CLOSE})( .*)?$`),
  /^adj(usted)? ?close/,
];

/** Names of a value that are too general to outrank a close that the numbers identify. */
export const VALUE_NAMES: RegExp[] = [
  /^(value|obs value)$|^价格/,
  new RegExp(`^(?!(.* )?(${OTHER_TIME}))(.* )?(price|preis|kurs|prix|precio)( .*)?$`),
  /^usd$/,
];

/** Names of columns that are read only on request. */
export const AUXILIARY_NAME: RegExp =
  /(^| )(open|high|low|vol|volume|change|chg|index|id|unnamed|prev|previous|turnover)( |$)|开盘|高|低|量|涨跌/;

export const RANGE_NAMES: [high: RegExp, low: RegExp] = [
  /^([a-z]+ )?(high|hoch)( price)?$|^最?高价?$/,
  /^([a-z]+ )?(low|tief)( price)?$|^最?低价?$/,
];

export const SYMBOL_NAME: RegExp = /(^| )(symbol|ticker|code|contract|instrument|name|currency)( |$)|合约|代码|品种/;

export function isDateName(cell: string): boolean {
  return DATE_NAME.test(normalizeName(cell));
}

/** Whether a cell is one of the usual names in the header of a price file. `USD` is also a unit, so it does not count. */
export function isKnownName(cell: string): boolean {
  const name = normalizeName(cell);
  return (
    name !== 'usd' && [DATE_NAME, AUXILIARY_NAME, ...CLOSE_NAMES, ...VALUE_NAMES].some((pattern) => pattern.test(name))
  );
}

/** The name by which messages call a column that has none. */
export function getDefaultName(column: number): string {
  return `column ${column + 1}`;
}

/** The index of the column that `3` or `column 3` means, or -1. */
export function parseColumnNumber(text: string): number {
  return Number(/^(?:column )?([1-9]\d{0,4})$/i.exec(text.trim())?.[1] ?? 0) - 1;
}
