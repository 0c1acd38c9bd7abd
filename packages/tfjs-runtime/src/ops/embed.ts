import {
  cast,
  gather,
  greaterEqual,
  less,
  logicalAnd,
  reshape,
  type Tensor,
  util,
  where,
  zerosLike,
} from '@tensorflow/tfjs-core';
import { getAddresses } from '../program/recorder.ts';
import { defineKernel } from './kernel.ts';

const Embed = defineKernel<'ids' | 'table'>({
  name: 'GoldEmbed',
  record(recorder, { ids, table }) {
    const [idCount, [entryCount, width]] = [util.sizeFromShape(ids.shape), table.shape];
    const y = recorder.createOutput([...ids.shape, width]);
    recorder.emit({ kind: 'embed', ...getAddresses(recorder, { ids, table, y }), idCount, entryCount, width });
    return [y];
  },
  portable({ ids, table }) {
    const [entryCount, width] = table.shape;
    const flat = reshape(cast(ids, 'float32'), [ids.size]);
    const known = where(logicalAnd(greaterEqual(flat, 0), less(flat, entryCount)), flat, zerosLike(flat));
    return reshape(gather(table, cast(known, 'int32')), [...ids.shape, width]);
  },
  gradient: {
    inputs: ['ids', 'table'],
    compute: (dy, [ids, { shape }]) => ({ table: () => EmbedGradient({ ids, dy }, { shape })[0] }),
  },
});

const EmbedGradient = defineKernel<'ids' | 'dy', { shape: number[] }>({
  name: 'GoldEmbedGradient',
  record(recorder, { ids, dy }, { shape }) {
    const [idCount, [entryCount, width]] = [util.sizeFromShape(ids.shape), shape];
    const dTable = recorder.createOutput(shape);
    recorder.emit({
      kind: 'embedGradient',
      ...getAddresses(recorder, { ids, dy, dTable }),
      idCount,
      entryCount,
      width,
    });
    return [dTable];
  },
});

/** The row of `table` for each id. An id that is not in the table counts as 0. */
export function embed(ids: Tensor, table: Tensor): Tensor {
  return Embed({ ids, table }, {})[0];
}
