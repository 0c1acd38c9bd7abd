import { checkChoice, checkOptions, InputError } from '@gold/internal';
import { checkObject } from '../lexicon/check-lexicon.ts';
import { LABELS, type Label } from '../lexicon/lexicon.ts';
import { describeType } from '../validation/check-text.ts';

/** A label as a file has it. */
export type RawLabel = string | number | boolean;

/** The class of each label. Keys match whatever their case and surrounding spaces. */
export type LabelMap = Record<string, Label>;

const NAMES: Record<Label, string[]> = {
  negative: ['negative', 'neg', 'bearish', 'down', 'false', '负面', '消极', '利空'],
  neutral: ['neutral', 'neu', 'none', 'flat', '中性', '中立'],
  positive: ['positive', 'pos', 'bullish', 'up', 'true', '正面', '积极', '利好', '利多'],
};

/** Tried in order, since 0 and 1 mean something else in each. */
const NUMBERINGS: LabelMap[] = [
  { 0: 'negative', 1: 'positive' },
  { '-1': 'negative', 0: 'neutral', 1: 'positive' },
  { 0: 'negative', 1: 'neutral', 2: 'positive' },
];

function normalizeTerm(label: RawLabel): string {
  const text = String(label).trim().toLowerCase();
  return text !== '' && Number.isFinite(Number(text)) ? String(Number(text)) : text;
}

/** The user's map, checked, and the numbering that fits the labels which it leaves open. */
function resolveLabelMap(caller: string, labels: ArrayLike<RawLabel>, userMap: LabelMap): LabelMap {
  checkObject(caller, 'labelMap', userMap);
  for (const [key, label] of Object.entries(userMap))
    checkChoice(caller, `labelMap[${JSON.stringify(key)}]`, label, LABELS);
  const map: LabelMap = Object.fromEntries(Object.entries(userMap).map(([key, label]) => [normalizeTerm(key), label]));
  const numbers = [...new Set(Array.from(labels, normalizeTerm))].filter((key) => /^-?\d+$/.test(key) && !(key in map));
  if (numbers.length === 0) return map;
  const numbering = NUMBERINGS.find((candidate) => numbers.every((key) => key in candidate));
  if (numbering) return { ...numbering, ...map };
  const found = numbers.sort().slice(0, 10).join(', ');
  throw new InputError(`${caller}: cannot tell what the labels ${found} mean; say so with labelMap`);
}

/** The class of each label, by `map` or else by its name. */
function mapLabels(caller: string, labels: ArrayLike<RawLabel>, map: LabelMap): Label[] {
  return Array.from(labels, (raw, i) => {
    const key = normalizeTerm(raw);
    const label = Object.hasOwn(map, key) ? map[key] : LABELS.find((name) => NAMES[name].includes(key));
    if (label) return label;
    const remedy = 'use positive, neutral and negative, or say what it means with labelMap';
    throw new InputError(`${caller}: labels[${i}] is ${JSON.stringify(raw)}; ${remedy}`);
  });
}

export interface ParseLabelsOptions {
  /** For labels other than the usual ones, such as `{ buy: 'positive', hold: 'neutral', sell: 'negative' }`. */
  labelMap?: LabelMap;
}

/**
 * The class of each label, and the map that gave them. Labels may be names (`positive`, `bearish`, `none`, `利好`) or
 * numbers (0 and 1; −1, 0 and 1; or 0, 1 and 2, from negative to positive).
 *
 * @example parseLabels([0, 1, 1]).labels // ['negative', 'positive', 'positive']
 */
export function parseLabels(
  labels: ArrayLike<RawLabel>,
  options: ParseLabelsOptions = {},
): { labels: Label[]; labelMap: LabelMap } {
  checkOptions('parseLabels', options, ['labelMap']);
  checkArrayLike('parseLabels', 'labels', labels);
  const { labelMap: userMap = {} } = options;
  const labelMap = resolveLabelMap('parseLabels', labels, userMap);
  return { labels: mapLabels('parseLabels', labels, labelMap), labelMap };
}

export function checkArrayLike(caller: string, name: string, value: unknown): void {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return;
  throw new InputError(`${caller}: ${name} must be an array, got ${describeType(value)}`);
}

const DIRECTIONS: Record<Label, number> = { negative: -1, neutral: 0, positive: 1 };

/** Labels as signed numbers: a finite number is itself, and the name of a class is −1, 0 or 1. */
export function convertToDirections(caller: string, labels: ArrayLike<number | Label>): Float64Array {
  checkArrayLike(caller, 'labels', labels);
  return Float64Array.from(labels as ArrayLike<number | Label>, (label, i) => {
    if (typeof label === 'number' && Number.isFinite(label)) return label;
    if (typeof label === 'string' && Object.hasOwn(DIRECTIONS, label)) return DIRECTIONS[label];
    const found = typeof label === 'string' ? JSON.stringify(label) : String(label);
    throw new InputError(
      `${caller}: labels[${i}] must be a finite number, "positive", "neutral" or "negative", got ${found}`,
    );
  });
}
