import {
  ADAM_BETA_1,
  ADAM_BETA_2,
  type AdamUpdate,
  type Address,
  GATE_OPERANDS,
  type GateOperation,
  OPERANDS,
  type Operation,
  type Product,
} from '../program/operations.ts';
import type { Machine } from './machine.ts';
import { executeProduct, executeWeightGradient, packFactor } from './products.ts';
import type { Call } from './routines.ts';
import { type Range, splitRange } from './split-range.ts';

/** Updating a weight takes about as long as this many multiplications of a product. */
const ADAM_WORK = 32;
const CACHE_LINE_SIZE = 16;

function listOperands(operation: Operation, names: readonly string[]): number[] {
  return names.map((name) => (operation as unknown as Record<string, number>)[name]);
}

/** Runs logical operations on the SIMD routines. */
export class SimdExecutor {
  /** The factors that the running kernel has packed, since a recurrent layer uses one at every step. */
  private readonly panels = new Map<string, Address>();

  constructor(private readonly machine: Machine) {}

  execute(operation: Operation): void {
    const { machine } = this;
    if (operation.kind === 'multiply') executeProduct(machine, operation, this.getPanels(operation), operation.relu);
    else if (operation.kind === 'weightGradient') executeWeightGradient(machine, operation);
    else if (operation.kind === 'adam') this.executeAdam(operation);
    else if ('product' in operation) this.executeGates(operation);
    else machine.execute([[operation.kind, ...listOperands(operation, OPERANDS[operation.kind])]]);
  }

  endKernel(): void {
    this.panels.clear();
    this.machine.releaseScratch();
  }

  private getPanels(product: Product): Address {
    const { b, k, n } = product;
    const key = [b.address, b.stride, b.transposed, k, n].join();
    return this.panels.getOrInsertComputed(key, () => packFactor(this.machine, product));
  }

  /** A gate routine takes the product's value and row stride before its own operands. */
  private executeGates(operation: GateOperation): void {
    const { kind, product } = operation;
    if (product.k > 0) executeProduct(this.machine, product, this.getPanels(product));
    const value = product.k > 0 ? [product.c, product.n] : [product.addend, product.addendStride];
    this.machine.execute([[kind, ...value, ...listOperands(operation, GATE_OPERANDS[kind])]]);
  }

  private executeAdam({ weights, gradient, mean, square, average, rates, length, decay }: AdamUpdate): void {
    const updateRange = ({ start, length: count }: Range): Call[] => {
      const arrays = [weights, gradient, mean, square].map((address) => address + start);
      const update: Call = ['adam', ...arrays, rates, count, ADAM_BETA_1, ADAM_BETA_2, decay];
      return average ? [update, ['blend', average + start, weights + start, rates + 2, count]] : [update];
    };
    this.machine.execute(...splitRange(this.machine, length, CACHE_LINE_SIZE, ADAM_WORK * length).map(updateRange));
  }
}
