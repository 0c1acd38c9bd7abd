/** The quantile levels forecast unless others are asked for. */
export const DEFAULT_LEVELS: readonly number[] = [0.05, 0.25, 0.5, 0.75, 0.95];
