import { startWorker } from '@gold/forecast/queue';
import { replaceControlCharacters } from '../output/print.ts';

export async function runWorker({ queue, threads }: { queue: string; threads?: number }): Promise<void> {
  const worker = await startWorker(queue, {
    threads,
    onEvent: (message) => console.error(replaceControlCharacters(message)),
  });
  console.error(`Taking jobs from ${worker.name}`);
  // A second signal finds no listener, and ends the process at once.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void worker.close());
}
