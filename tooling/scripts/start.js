import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { manifest, root, setUp } from './workspace.js';

setUp();
const given = process.argv.slice(2);
const command = [join(root, manifest.bin.viewsphere), ...(given.length > 0 ? given : ['demo'])];
// npm moves to the root; the user's paths are relative to where they typed the command.
process.exitCode = spawnSync(process.execPath, command, { cwd: process.env.INIT_CWD, stdio: 'inherit' }).status ?? 1;
