import { isConstant } from '@gold/internal';
import type { Features } from '../features.ts';
import {
  type Address,
  allocateTable,
  getColumnAddress,
  type Table,
  type Workspace,
  withWorkspace,
} from './workspace.ts';

/** Far above rounding error, and far below any real variation. */
const FLAT_SCALE = 1e-8;
/** Its square must not underflow. */
const MIN_FLAT_SCALE = 1e-150;
/** Rows are transposed in blocks of about this many values, which stay in the cache. */
const BLOCK_VALUE_COUNT = 4096;

/** The standard deviation that a model gives to constant values of this size, so that it need not divide by zero. */
export function computeFlatScale(magnitude: number): number {
  return Math.max(FLAT_SCALE * (Math.abs(magnitude) || 1), MIN_FLAT_SCALE);
}

/**
 * Raw values are `centre + scale * standardised`, where the standardised ones have a mean of 0 and a variance of 1.
 * Values that are constant up to rounding error get zeros and scale 1.
 */
export interface Scaling {
  centre: number;
  scale: number;
  constant: boolean;
}

export interface Standardised extends Scaling {
  values: Float64Array;
}

function standardiseInPlace({ kernel, allocate, view }: Workspace, column: Address, length: number): Scaling {
  const out = allocate(2);
  const values = view(column, length);
  if (isConstant(values)) {
    const [centre] = values;
    values.fill(0);
    return { centre, scale: 1, constant: true };
  }
  kernel.standardiseColumn(column, length, out);
  const moments = view(out, 2);
  return { centre: moments[0], scale: moments[1], constant: false };
}

/** Copies `raw` into the workspace, standardised. */
export function loadStandardised(workspace: Workspace, raw: Float64Array): Scaling & { address: Address } {
  const address = workspace.allocate(raw.length);
  workspace.view(address, raw.length).set(raw);
  return { ...standardiseInPlace(workspace, address, raw.length), address };
}

export function standardise(raw: Float64Array): Standardised {
  return withWorkspace((workspace) => {
    const { address, ...scaling } = loadStandardised(workspace, raw);
    return { ...scaling, values: workspace.view(address, raw.length).slice() };
  });
}

/** Copies the features into the workspace as standardised columns, after `firstColumn` columns of zeros. */
export function loadStandardisedTable(
  workspace: Workspace,
  { x, rows, features }: Features,
  firstColumn: number,
): { table: Table; scalings: Scaling[] } {
  const table = allocateTable(workspace, rows, firstColumn + features);
  const blockRows = Math.ceil(BLOCK_VALUE_COUNT / features);
  const block = workspace.allocate(blockRows * features);
  const blockView = workspace.view(block, blockRows * features);
  for (let row = 0; row < rows; row += blockRows) {
    const count = Math.min(blockRows, rows - row);
    blockView.set(x.subarray(row * features, (row + count) * features));
    workspace.kernel.transposeRows(
      block,
      count,
      features,
      getColumnAddress(table, firstColumn) + 8 * row,
      table.rowCount,
    );
  }
  const scalings = Array.from({ length: features }, (_, j) =>
    standardiseInPlace(workspace, getColumnAddress(table, firstColumn + j), rows),
  );
  return { table, scalings };
}
