import type { GateOperation, RoutineOperation } from '../program/operations.ts';

/** What `assembly/index.ts` exports. Each routine's arguments are described where it is written. */
export type RoutineName =
  | RoutineOperation['kind']
  | GateOperation['kind']
  | 'adam'
  | 'multiply'
  | 'pack'
  | 'packTransposed'
  | 'setWideTiles'
  | 'transpose';

export type Routines = Record<RoutineName, (...args: number[]) => void>;

/** A routine with its arguments. */
export type Call = [name: RoutineName, ...args: number[]];
