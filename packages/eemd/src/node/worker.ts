import { TASKS, type Tasks } from './tasks.ts';

export default function runTask({ name, args }: { name: keyof Tasks; args: unknown[] }): unknown {
  return Reflect.apply(TASKS[name], undefined, args);
}
