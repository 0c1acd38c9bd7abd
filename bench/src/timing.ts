import { formatRounded, type Row } from './markdown.ts';
import { formatTimeTable } from './measure.ts';
import { runPeers } from './python-peers.ts';

/** One timed job of ours, and the peer's job that it is compared with. */
export interface Workload {
  name: string;
  /** Our best time in milliseconds. */
  time(): number | Promise<number>;
  /** A workload of `peers/time_peers.py`, or a peer that runs in this process. */
  peer?: string | { name: string; time(): number | Promise<number> };
  /** The least acceptable ratio of the peer's time to ours. */
  target?: number;
}

type PeerTime = { name: string; ms: number };

/** Times each workload beside its peer. */
export async function timeWithPeers(workloads: Workload[]): Promise<string> {
  const peerJobs = [...new Set(workloads.flatMap(({ peer }) => (typeof peer === 'string' ? peer : [])))];
  const python = peerJobs.length > 0 ? runPeers<Record<string, PeerTime>>('time_peers.py', peerJobs) : {};
  const rows: Row[] = [];
  for (const { name, time, peer, target } of workloads) {
    const ownMs = await time();
    const peerTime = typeof peer === 'string' ? python[peer] : peer && { name: peer.name, ms: await peer.time() };
    const ratio = peerTime && peerTime.ms / ownMs;
    const targetCell = formatRounded(target, 'x') + (ratio && target && ratio < target ? ' (missed)' : '');
    rows.push([
      name,
      peerTime?.name ?? '',
      formatRounded(ownMs),
      formatRounded(peerTime?.ms),
      formatRounded(ratio, 'x'),
      targetCell,
    ]);
  }
  return formatTimeTable(['Job', 'Peer', 'Ours, ms', 'Peer, ms', 'Ratio', 'Target'], rows, 2);
}
