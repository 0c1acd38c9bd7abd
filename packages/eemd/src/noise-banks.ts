import { countPairs } from './noise.ts';
import type { Plan } from './plan.ts';
import type { Settings } from './settings.ts';

/** Gives the bank of order 0 (white noise) or order k (that noise's k-th IMF). Request orders in increasing sequence. */
export interface NoiseBanks {
  /** Whether the banks serve many signals, so that keeping them pays. */
  reused: boolean;
  get(order: number): Plan<Float64Array>;
}

export interface BankOptions {
  reused?: boolean;
  /** Whether other threads will fill the banks. */
  shared?: boolean;
}

export function createNoiseBanks(
  length: number,
  settings: Settings,
  { reused = false, shared = false }: BankOptions = {},
): NoiseBanks {
  const bytes = 8 * length * countPairs(settings.trials);
  const allocate = (): Float64Array => new Float64Array(shared ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes));
  const banks: Float64Array[] = [];
  let residues: Float64Array | undefined;
  return {
    reused,
    *get(order) {
      if (banks.length === 0) {
        banks.push(allocate());
        yield { kind: 'white', bank: banks[0], length, settings };
      }
      while (banks.length <= order) {
        if (!residues) {
          residues = allocate();
          residues.set(banks[0]);
        }
        // For a single signal, each order overwrites the last.
        const bank = reused ? allocate() : banks[0];
        // The original keeps one signal-to-noise ratio at every stage; the improved form lets the noise fade.
        const unit = settings.method === 'ceemdan' || banks.length === 1;
        yield { kind: 'modes', residues, bank, unit, length, settings };
        banks.push(bank);
      }
      return banks[order];
    },
  };
}
