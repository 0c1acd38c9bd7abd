// Usage: npm run bench [PATTERN]. Measures each figure whose name matches, and writes it into its slot in the docs.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { SKIPPED } from './exit-codes.ts';
import { fillSlot, findSlots } from './figure-slots.ts';

const MAKER = fileURLToPath(new URL('make-figure.ts', import.meta.url));
const all = findSlots();
const slots = all.filter(({ figure }) => new RegExp(process.argv[2] ?? '').test(figure));
if (slots.length === 0) throw new Error(`No figure matches. There are: ${all.map(({ figure }) => figure).join(', ')}`);

const tally = { written: 0, skipped: 0, failed: 0 };
for (const slot of slots) {
  console.log(`\n${slot.figure}`);
  // A process for each figure, so that none inherits another's compiled code or memory.
  const { status, stdout } = spawnSync(process.execPath, [...process.execArgv, MAKER, slot.figure], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  console.log(stdout);
  if (status === 0) fillSlot({ ...slot, text: stdout });
  tally[status === 0 ? 'written' : status === SKIPPED ? 'skipped' : 'failed']++;
}
console.log(`${tally.written} written, ${tally.skipped} skipped, ${tally.failed} failed`);
process.exitCode = tally.failed > 0 ? 1 : 0;
