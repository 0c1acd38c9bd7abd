import type { QrlstmOptions } from '../src/index.ts';

/** The relatives of the default network, by name. */
export const VARIANTS = {
  'CNN-QRLSTM': {},
  'CNN-LSTM, squared loss': { loss: 'squared' },
  'CNN only': { units: [] },
  'CNN only, no attention': { units: [], attention: false },
  'CNN-GRU': { cell: 'gru' },
  'CNN-BiLSTM': { bidirectional: true },
  'CNN-BiGRU, batch norm': { cell: 'gru', bidirectional: true, batchNorm: true },
  'two LSTMs of 64': { filters: [], units: [64, 64], attention: false, loss: 'squared' },
  'three LSTMs, batch norm': { filters: [], units: [32, 32, 32], batchNorm: true, attention: false, loss: 'squared' },
} satisfies Record<string, Partial<QrlstmOptions>>;
