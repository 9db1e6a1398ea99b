import { statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { isFolder, listFolder, lookAt, writeFileAtomically } from '@viewsphere/io/internal/node';
import { guardOutput } from '../outputs/guard.ts';

const DEMO_FILE =
  /^((car|box|bracket)\.vsm|(train|test)\.json|(train|test)[/\\]street-\d+\.jpg|((detect|track|part)-\d+|explain)\.jpg)$/;

/**
 * The demo's models and labels look like anyone's. It therefore leaves a mark when it ends, and a file is its own if it
 * has not changed since then. Gives the function to call at the end.
 */
export function claimFolder(folder: string, force?: boolean): () => void {
  const mark = join(folder, '.viewsphere-demo');
  const isOwn = (path: string): boolean => {
    const stats = lookAt(mark);
    // An empty mark is that of a run that was stopped.
    return stats !== undefined && (stats.size === 0 || statSync(path).mtimeMs <= stats.mtimeMs);
  };
  const places = [folder, join(folder, 'train'), join(folder, 'test')].filter(isFolder);
  const files = places
    .flatMap((place) => listFolder(place).files)
    .filter((path) => DEMO_FILE.test(relative(folder, path)));
  guardOutput([join(folder, 'car.vsm'), ...files], { noun: 'what an earlier demo left', isOwn }, { inputs: [], force });
  writeFileAtomically(mark, '');
  return () => writeFileAtomically(mark, 'The demo may replace its files that are older than this one.\n');
}
