import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './workspace.js';

/** Packs the command and every package, or only those named, as they are built now, into an emptied folder. Gives the tarballs' paths. */
export function packAll(folder, names) {
  rmSync(folder, { recursive: true, force: true });
  const all = '--include-workspace-root --filter viewsphere --filter "./packages/*"';
  const packages = names?.map((name) => `--filter @viewsphere/${name}`).join(' ') ?? all;
  run(`pnpm --recursive ${packages} pack --pack-destination "${folder}"`, { quiet: true });
  return readdirSync(folder).map((name) => join(folder, name));
}
