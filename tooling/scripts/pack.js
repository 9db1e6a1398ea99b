// Writes the tarballs into dist/. With --dry-run, also shows what publishing each would send.
import { join } from 'node:path';
import { packAll } from './tarballs.js';
import { root, run, setUp } from './workspace.js';

setUp();
for (const tarball of packAll(join(root, 'dist'))) {
  if (process.argv.includes('--dry-run')) run(`npm publish "${tarball}" --access public --dry-run`);
  console.log(tarball);
}
