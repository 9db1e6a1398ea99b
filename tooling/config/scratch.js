import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const root = mkdtempSync(join(tmpdir(), 'viewsphere-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** A new folder that holds the given files, and lasts until the test file ends. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(root, 'é '));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
