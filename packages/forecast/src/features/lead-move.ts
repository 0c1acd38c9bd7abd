import { addColumns } from '../pipeline/feature-table.ts';
import type { Stage } from '../pipeline/stage.ts';

/** The leading market's move since the target's last price, as a column named for that input. */
export function createLeadStage(settings: { input: string }): Stage {
  return {
    name: 'lead',
    settings,
    transform: (table) =>
      addColumns(table, [[settings.input, table.leadMove.map((move, row) => move / table.stepScale[row])]]),
  };
}
