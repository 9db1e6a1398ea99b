import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../..', import.meta.url));

export interface Manifest {
  readonly name: string;
  readonly exports: Record<string, unknown>;
  readonly dependencies?: Record<string, string>;
}

/** The folders under packages/. */
export const PACKAGES = readdirSync(join(root, 'packages'));

export const readManifest = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));

/** The code blocks of one language in a Markdown file. */
export function codeBlocks(file: string, language: string): string[] {
  const blocks = readFileSync(join(root, file), 'utf8').matchAll(/^```(\w*)\r?\n(.*?)^```/gms);
  return [...blocks].filter(([, tag]) => tag === language).map(([, , code]) => code);
}

/** Runs a command line as a user would: the settings of the package manager that runs the tests do not reach it. */
export function shell(commandLine: string, cwd: string, more: Record<string, string> = {}): string {
  const own = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache))|pnpm_|NODE_PATH$)/i.test(name),
  );
  try {
    return execFileSync(commandLine, {
      cwd,
      env: { ...Object.fromEntries(own), ...more },
      shell: true,
      encoding: 'utf8',
      stdio: 'pipe',
    });
  } catch (error) {
    const { stdout, stderr } = error as { stdout: string; stderr: string };
    throw new Error(`${commandLine} failed:\n${stdout}${stderr}`);
  }
}
