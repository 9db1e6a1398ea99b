#!/usr/bin/env node
// Runs jest on the package in the working directory, with the settings that all packages share.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

const { resolve } = createRequire(import.meta.url);
const config = {
  rootDir: process.cwd(),
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: ['/node_modules/', '/dist/'],
  testTimeout: 300_000,
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': [resolve('@swc/jest'), { jsc: { target: 'es2023', parser: { syntax: 'typescript' } } }] },
  testEnvironment: fileURLToPath(new URL('plain-environment.js', import.meta.url)),
  setupFiles: [fileURLToPath(new URL('seed-properties.js', import.meta.url))],
};
const node = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'];
const jest = [resolve('jest/bin/jest'), '--runInBand', '--config', JSON.stringify(config), ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, [...node, ...jest], { stdio: 'inherit' }).status ?? 1;
