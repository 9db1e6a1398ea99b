import { existsSync } from 'node:fs';
import { findProgram } from '../config/prerequisites.js';
import { run, runTogether, setUp } from './workspace.js';

/** The package of each program. Firefox is tested only on Linux, where Xvfb gives it a display. */
const PACKAGES = {
  ffmpeg: 'ffmpeg',
  chromium: 'chromium',
  ...(process.platform === 'linux' && { 'firefox-esr': 'firefox-esr', Xvfb: 'xvfb libgl1-mesa-dri libegl1 libpci3' }),
};

const missing = Object.entries(PACKAGES)
  .flatMap(([program, packages]) => (findProgram(program) ? [] : packages))
  .join(' ');
if (missing) {
  const install = `apt-get install -y --no-install-recommends ${missing}`;
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    run(`apt-get update -qq && DEBIAN_FRONTEND=noninteractive ${install} -qq`);
  } else {
    const command = { darwin: `brew install ${missing}`, win32: `choco install ${missing}` }[process.platform];
    console.error(`Tests that need ${missing} will be skipped. To run them: ${command ?? `sudo ${install}`}`);
  }
}

setUp();
run('biome check --error-on-warnings');
// The checks take longest, and turbo would start them last, when nothing is left for the other core.
await runTogether(
  'turbo run test --filter=@viewsphere/checks',
  'turbo run test --concurrency=2 --continue --filter=!@viewsphere/checks --filter=!@viewsphere/browser',
);
// Browsers play video in real time, so they need the cores to themselves.
run('turbo run test --filter=@viewsphere/browser');
