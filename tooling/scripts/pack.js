// Writes the tarballs into dist/. With --dry-run, also shows what publishing each would send.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { packAll } from './tarballs.js';
import { root, run, setUp } from './workspace.js';

// A build that comes from the cache is laid over whatever another branch left there.
const built = ['apps/pipeline', ...readdirSync(join(root, 'packages')).map((name) => `packages/${name}`)];
for (const folder of built) rmSync(join(root, folder, 'dist'), { recursive: true, force: true });
setUp();
for (const tarball of packAll(join(root, 'dist'))) {
  if (process.argv.includes('--dry-run')) run(`npm publish "${tarball}" --access public --dry-run`);
  console.log(tarball);
}
