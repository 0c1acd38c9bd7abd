import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { skip } from './figure.ts';

export function findPeerFile(name: string): string {
  return fileURLToPath(new URL(`../peers/${name}`, import.meta.url));
}

/** The Python that the environment variable `variable` names, or else that of `specification`, installed into `directory`. */
export function findPython(variable: string, specification: string, directory: string): string {
  const prefix = findPeerFile(directory);
  const python = `${prefix}/bin/python`;
  if (process.env[variable] || existsSync(python)) return process.env[variable] || python;
  console.error(`  installing the Python peers into ${prefix}`);
  const args = ['create', '--yes', '--quiet', '--prefix', prefix, '--file', findPeerFile(specification)];
  const { status } = spawnSync('micromamba', args, { stdio: ['ignore', 'ignore', 'inherit'] });
  return status === 0 ? python : skip(`it needs the Python peers; install micromamba, or set ${variable}`);
}

/** The OpenBLAS settings are left out because they slow numpy, which would flatter us. */
export function getPeerEnvironment(): NodeJS.ProcessEnv {
  const { OPENBLAS_CORETYPE: _core, OPENBLAS_L2_SIZE: _cache, ...env } = process.env;
  return env;
}

/** Runs a script of `peers/`, which reads one JSON value and prints one. */
export function runPeers<Result>(script: string, job: unknown): Result {
  const options = {
    env: getPeerEnvironment(),
    input: JSON.stringify(job),
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  } as const;
  return JSON.parse(
    execFileSync(findPython('PEERS_PYTHON', 'environment.yml', '.env'), [findPeerFile(script)], options),
  );
}
