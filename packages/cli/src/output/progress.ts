import type { Progress } from '@gold/forecast';

export type OnProgress = (progress: Progress) => void;

const LOG_INTERVAL_MS = 5000;

/** Runs work with a bar on standard error; in a log file, with a line for each stage and every few seconds. */
export async function withProgress<T>(work: (onProgress: OnProgress) => Promise<T>): Promise<T> {
  const barOptions = { format: '{stage} {bar} {value}/{total}', clearOnComplete: true, linewrap: true };
  const bar = process.stderr.isTTY ? new (await import('cli-progress')).SingleBar(barOptions) : undefined;
  const loggedStages = new Set<string>();
  let current = '';
  let logged = 0;
  try {
    return await work(({ stage, done, total }) => {
      if (!bar) {
        if (loggedStages.has(stage) && Date.now() - logged < LOG_INTERVAL_MS) return;
        loggedStages.add(stage);
        console.error(`${stage} ${done}/${total}`);
        logged = Date.now();
      } else if (stage === current) {
        bar.setTotal(total);
        bar.update(done);
      } else {
        bar.stop();
        bar.start(total, done, { stage });
      }
      current = stage;
    });
  } finally {
    bar?.stop();
  }
}
