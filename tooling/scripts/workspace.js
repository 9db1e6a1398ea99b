// Steps shared by `npm run setup`, `npm start` and `npm test`. They run before anything is installed or compiled.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** How the calling npm was told to install, as with `npm install -g`, is not how the workspace installs. */
const isInstallSetting = (name) =>
  /^npm_config_(global|location|prefix|omit|force|dry_run|save|package_lock)/i.test(name);

const env = {
  // Windows spells it Path, and two spellings would leave it open which one counts.
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !isInstallSetting(name) && !/^path$/i.test(name)),
  ),
  PATH: [join(root, 'node_modules', '.bin'), process.env.PATH].join(delimiter),
  TURBO_TELEMETRY_DISABLED: '1',
  TURBO_NO_UPDATE_NOTIFIER: '1',
};

/** Runs a fixed command line in the root, and ends the process if it fails. Stdout is kept free for results. */
export function run(commandLine, { quiet = false } = {}) {
  const { status, stdout } = spawnSync(commandLine, {
    cwd: root,
    env,
    shell: true,
    stdio: ['ignore', quiet ? 'pipe' : 2, 2],
  });
  if (status !== 0 && quiet) process.stderr.write(stdout);
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs fixed command lines side by side, and ends the process once all are done if any failed. */
export async function runTogether(...commandLines) {
  const start = (commandLine) => spawn(commandLine, { cwd: root, env, shell: true, stdio: ['ignore', 2, 2] });
  const endings = await Promise.all(commandLines.map((commandLine) => once(start(commandLine), 'close')));
  if (endings.some(([status]) => status !== 0)) process.exit(1);
}

/** Installs the dependencies and builds every package. The build is also the type check. */
export function setUp() {
  const quiet = '--config.confirmModulesPurge=false --config.update-notifier=false --loglevel=error';
  run(`npx -y ${manifest.packageManager} install --frozen-lockfile --prod=false --ignore-scripts ${quiet}`);
  run('turbo run build --output-logs=errors-only');
}
