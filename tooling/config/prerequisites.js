// What a test may need from outside the workspace.
import { accessSync, constants, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The full path of a program on PATH, or undefined. */
export function findProgram(name) {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, file))
    .find(isExecutable);
}

/** Wraps jest's `describe` or `test`: without the program it skips, or with CI=true fails. */
export function needing(program, block) {
  if (findProgram(program)) return block;
  if (process.env.CI === 'true')
    throw new Error(`${program} is not installed, and with CI=true no test may be skipped`);
  return block.skip;
}

const dataFolder = process.env.VIEWSPHERE_DATA ?? fileURLToPath(new URL('../../../shared/data', import.meta.url));

/** The folder of real benchmark data, or undefined. Checks on it are extra: define them only when it is there. */
export const realData = existsSync(dataFolder) ? dataFolder : undefined;
