// The forecaster against the script that an analyst would run instead, each as a whole process.
import { execFileSync } from 'node:child_process';
import { createScratchDirectory, type Figures, getDataPath, runGold } from '../figure.ts';
import { formatRounded, type Row } from '../markdown.ts';
import { formatTimeTable, measureBestTime } from '../measure.ts';
import { findPeerFile, findPython, getPeerEnvironment } from '../python-peers.ts';

const ROUNDS = 7;

export const figures: Figures = {
  async peer() {
    const [cwd, file] = [createScratchDirectory(), getDataPath('gold/xauusd_stooq.csv')];
    const python = findPython('GARCH_PYTHON', 'garch-environment.yml', '.env-garch');
    const jobs: [name: string, goldArgs: string[], peerArgs: string[]][] = [
      ['forecast', ['forecast', file], ['forecast', file]],
      ['backtest from 2018, with its report', ['backtest', file, '--from', '2018-01-01'], ['backtest', file, '2018']],
    ];
    const rows: Row[] = [];
    for (const [name, goldArgs, peerArgs] of jobs) {
      const runs = [
        () => runGold(cwd, ...goldArgs),
        () => execFileSync(python, [findPeerFile('garch_job.py'), ...peerArgs], { env: getPeerEnvironment() }),
      ];
      // The two alternate, so that a slow minute of the machine falls on both.
      const best = [Infinity, Infinity];
      for (let round = 0; round < ROUNDS; round++)
        for (const [i, run] of runs.entries()) best[i] = Math.min(best[i], await measureBestTime(run, 1));
      rows.push([
        name,
        formatRounded(best[0] / 1000),
        formatRounded(best[1] / 1000),
        `${formatRounded(best[1] / best[0])}x`,
      ]);
    }
    return formatTimeTable(['Spot file, whole process', '`gold`, s', '`arch`, s', 'Ratio'], rows);
  },
};
