import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const COMMAND = fileURLToPath(new URL('../../../apps/pipeline/bin/viewsphere.js', import.meta.url));

/** Runs `viewsphere view` on a free port. */
export async function startViewer(...models: string[]): Promise<{ address: string; stop(): void }> {
  const server = spawn(process.execPath, [COMMAND, 'view', ...models, '--port', '0', '--no-open']);
  for await (const address of createInterface(server.stdout)) return { address, stop: () => server.kill() };
  throw new Error(`the viewer did not start: ${(await server.stderr.toArray()).join('')}`);
}
