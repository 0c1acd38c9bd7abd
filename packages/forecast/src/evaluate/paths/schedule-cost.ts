import { selectQuantiles } from '@gold/internal';
import type { Order } from '@gold/series';

const FIXED_SHARES = [0, 0.25, 0.5, 0.75, 1];

/** The total cost by quantile level, in the price's currency. A negative cost is revenue. */
export interface CostDistribution {
  quantiles: Record<string, number>;
  probabilityOverBudget?: number;
}

export interface ScheduleCost extends CostDistribution {
  model: string;
  /** The first and last date of an order. */
  from: string;
  to: string;
  orderCount: number;
  /** Purchases less sales. */
  quantity: number;
  costAtLastPrice: number;
  budget?: number;
  /** The cost with a share of every order fixed at the last price. */
  hedges: ({ share: number } & CostDistribution)[];
}

export function keyByLevel(levels: number[], values: number[]): Record<string, number> {
  return Object.fromEntries(levels.map((level, k) => [level, values[k]]));
}

/** @param costs the total cost on each path */
export function describeScheduleCost(
  costs: Float64Array,
  orders: readonly Order[],
  { model, last, levels, budget }: { model: string; last: number; levels: number[]; budget?: number },
): ScheduleCost {
  const quantity = orders.reduce((sum, order) => sum + order.quantity, 0);
  const costAtLastPrice = quantity * last;
  function describeCosts(share: number): CostDistribution {
    const hedged = costs.map((cost) => share * costAtLastPrice + (1 - share) * cost);
    return {
      quantiles: keyByLevel(levels, selectQuantiles(hedged, levels)),
      ...(budget !== undefined && {
        probabilityOverBudget: hedged.filter((cost) => cost > budget).length / costs.length,
      }),
    };
  }
  const dates = orders.map(({ date }) => date).sort();
  return {
    model,
    from: dates[0],
    to: dates[dates.length - 1],
    orderCount: orders.length,
    quantity,
    costAtLastPrice,
    budget,
    ...describeCosts(0),
    hedges: FIXED_SHARES.map((share) => ({ share, ...describeCosts(share) })),
  };
}
