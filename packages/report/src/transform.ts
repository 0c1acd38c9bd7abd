import type { Settings } from '@gold/forecast';

export type TransformName = NonNullable<Settings['transform']>;

/** How a page measures and names the changes of a series. */
export interface TransformDisplay {
  /** The change from one value to another, in `unit`. */
  computeChange(from: number, to: number): number;
  /** Converts a change in the model's space to `unit`. */
  scale: number;
  unit: '%' | '';
  /** What one observation is called. */
  noun: 'price' | 'value';
  /** Completes "The pinball loss of". */
  lossDescription: string;
  minValue: number;
}

const DISPLAYS: Record<TransformName, TransformDisplay> = {
  log: {
    computeChange: (from, to) => 100 * Math.log(to / from),
    scale: 100,
    unit: '%',
    noun: 'price',
    lossDescription: 'the log return, in percent',
    minValue: 0,
  },
  difference: {
    computeChange: (from, to) => to - from,
    scale: 1,
    unit: '',
    noun: 'value',
    lossDescription: 'the change, in the unit of the series',
    minValue: -Infinity,
  },
};

export function getDisplay({ transform = 'log' }: { transform?: TransformName }): TransformDisplay {
  return DISPLAYS[transform];
}
