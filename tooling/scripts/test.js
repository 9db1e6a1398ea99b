import { existsSync } from 'node:fs';
import { findProgram } from '../config/prerequisites.js';
import { run, setUp } from './workspace.js';

const missing = ['ffmpeg', 'chromium'].filter((program) => !findProgram(program)).join(' ');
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
run('turbo run test --concurrency=2 --continue');
