import type { Address } from './operations.ts';

export interface Span {
  address: Address;
  size: number;
}

/** A first-fit allocator of the addresses from `start` up to `end`. */
export class Allocator {
  /** The total size of the allocated spans. */
  used: number = 0;
  /** In order of address, and never adjacent. */
  private readonly freeSpans: Span[];

  constructor(start: Address, end: Address) {
    this.freeSpans = [{ address: start, size: end - start }];
  }

  /** Undefined if no free span has `size` addresses. */
  allocate(size: number): Span | undefined {
    const index = this.freeSpans.findIndex((span) => span.size >= size);
    if (index < 0) return undefined;
    const span = this.freeSpans[index];
    const { address } = span;
    span.address += size;
    span.size -= size;
    if (span.size === 0) this.freeSpans.splice(index, 1);
    this.used += size;
    return { address, size };
  }

  free({ address, size }: Span): void {
    this.used -= size;
    const index = this.freeSpans.findLastIndex((span) => span.address < address) + 1;
    this.freeSpans.splice(index, 0, { address, size });
    this.mergeWithNext(index);
    this.mergeWithNext(index - 1);
  }

  private mergeWithNext(index: number): void {
    const [span, next] = [this.freeSpans[index], this.freeSpans[index + 1]];
    if (!span || !next || span.address + span.size < next.address) return;
    span.size += next.size;
    this.freeSpans.splice(index + 1, 1);
  }
}
