import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './workspace.js';

/** Packs the command and every package, as they are built now, into an emptied folder. Gives the tarballs' paths. */
export function packAll(folder) {
  rmSync(folder, { recursive: true, force: true });
  const packages = '--recursive --include-workspace-root --filter viewsphere --filter "./packages/*"';
  run(`pnpm ${packages} pack --pack-destination "${folder}"`, { quiet: true });
  return readdirSync(folder).map((name) => join(folder, name));
}
