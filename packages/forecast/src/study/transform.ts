export const TRANSFORM_NAMES = ['log', 'difference'] as const;
export type TransformName = (typeof TRANSFORM_NAMES)[number];

/** The space in which the target's changes are modelled. */
export interface Transform {
  apply(price: number): number;
  /** The return from one price to another. */
  computeReturn(from: number, to: number): number;
  /** The inverse of `computeReturn`: the price after a return. */
  addReturn(from: number, value: number): number;
  /** Multiplies a loss for output, so that log returns are in percent. */
  lossFactor: number;
}

const TRANSFORMS: Record<TransformName, Transform> = {
  log: {
    apply: Math.log,
    computeReturn: (from, to) => Math.log(to / from),
    addReturn: (from, value) => from * Math.exp(value),
    lossFactor: 100,
  },
  difference: {
    apply: (price) => price,
    computeReturn: (from, to) => to - from,
    addReturn: (from, value) => from + value,
    lossFactor: 1,
  },
};

export function getTransform({ transform = 'log' }: { transform?: TransformName }): Transform {
  return TRANSFORMS[transform];
}
