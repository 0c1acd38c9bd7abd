import { ADAM_BETA_1, ADAM_BETA_2 } from '../program/operations.ts';
import type { FitPlan } from './plan.ts';

const ADAM_EPSILON = 1e-7;
/** The `k`-th sample counts in proportion to about `k` to this power, so the last fifth of training has most weight. */
const RECENCY_EXPONENT = 4;
/** Neighbouring steps differ little, so the weights enter their average at this interval. */
const SAMPLE_INTERVAL = 8;
/** The fraction of a cycle in which the learning rate rises. */
const WARMUP_FRACTION = 0.05;

/**
 * Adam's two numbers, corrected for bias; the fraction by which the average moves towards the new weights; and the
 * fraction of the learning rate that applies, which also scales the weight decay.
 */
export type StepRates = [stepSize: number, epsilon: number, averagingRate: number, rateFraction: number];

export const STEP_RATE_COUNT: StepRates['length'] = 4;

/** The numbers of the optimizer that change from step to step. */
export class RateSchedule {
  // Running products, since `**` differs in the last bit between versions of Node.
  private power1: number = 1;
  private power2: number = 1;
  private stepCount: number = 0;
  private sampleCount: number = 0;

  constructor(private readonly plan: FitPlan) {}

  /** A step that `precedesValidation` always enters the average. */
  getNextRates(precedesValidation: boolean): StepRates {
    this.power1 *= ADAM_BETA_1;
    this.power2 *= ADAM_BETA_2;
    const correction = Math.sqrt(1 - this.power2);
    const isSampled = ++this.stepCount % SAMPLE_INTERVAL === 0 || precedesValidation;
    const averagingRate = isSampled ? (RECENCY_EXPONENT + 1) / (RECENCY_EXPONENT + ++this.sampleCount) : 0;
    const fraction = this.getRateFraction();
    const stepSize = (this.plan.learningRate * fraction * correction) / (1 - this.power1);
    return [stepSize, ADAM_EPSILON * correction, averagingRate, fraction];
  }

  private getRateFraction(): number {
    const { cycleSteps } = this.plan;
    if (cycleSteps === undefined) return 1;
    const progress = Math.min(1, (this.stepCount - 0.5) / cycleSteps);
    return Math.min(progress / WARMUP_FRACTION, (1 - progress) / (1 - WARMUP_FRACTION));
  }
}
