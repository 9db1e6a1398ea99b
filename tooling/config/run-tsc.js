#!/usr/bin/env node
// Compiles the package in the working directory afresh: tsc alone leaves the output of deleted files, to be packed.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';

rmSync('dist', { recursive: true, force: true });
process.exitCode = spawnSync('tsc', { shell: true, stdio: 'inherit' }).status ?? 1;
