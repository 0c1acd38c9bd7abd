import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { afterAll } from 'vitest';

export const hasRedis = !spawnSync('redis-server', ['--version']).error;

const children = [];
afterAll(() => {
  for (const child of children) child.kill('SIGKILL');
});

export async function findFreePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Resolves once a child has printed `text`. */
export function waitForOutput(child, text) {
  children.push(child);
  return new Promise((resolve) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (chunk) => String(chunk).includes(text) && resolve(child));
  });
}

export async function startRedis(...serverArguments) {
  const port = await findFreePort();
  const server = await waitForOutput(
    spawn('redis-server', ['--bind', '127.0.0.1', '--port', port, '--save', '', ...serverArguments]),
    'Ready to accept',
  );
  return { server, url: `redis://127.0.0.1:${port}` };
}
