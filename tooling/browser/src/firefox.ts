import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { findProgram } from '@viewsphere/config/prerequisites';
import { type Browser, firefox } from 'playwright-core';

const PREFERENCES = {
  // The camera is Firefox's own test pattern, and needs no permission.
  'media.navigator.streams.fake': true,
  'media.navigator.permission.disabled': true,
  // A download would otherwise open a panel over the page.
  'browser.download.alwaysOpenPanel': false,
};

/** An X display that nobody sees. Headless Firefox has no WebGL without a graphics card, but on a display it has. */
async function startDisplay(): Promise<{ name: string; stop(): void }> {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1400x1000x24', '-nolisten', 'tcp']);
  for await (const number of createInterface(server.stdout)) return { name: `:${number}`, stop: () => server.kill() };
  throw new Error(`Xvfb did not start: ${(await server.stderr.toArray()).join('')}`);
}

/**
 * The system's Firefox, over WebDriver BiDi. It sends no events for downloads, which appear in `downloadsPath`.
 * Playwright is held at 1.64, since 1.66 sends a command that Debian's Firefox does not know.
 */
export async function openFirefox(downloadsPath: string): Promise<Browser> {
  const display = await startDisplay();
  try {
    const browser = await firefox.launch({
      channel: 'moz-firefox',
      executablePath: findProgram('firefox-esr'),
      headless: false,
      env: { ...process.env, DISPLAY: display.name, MOZ_ENABLE_WAYLAND: '0' },
      firefoxUserPrefs: PREFERENCES,
      downloadsPath,
    });
    return browser.on('disconnected', display.stop);
  } catch (error) {
    display.stop();
    throw error;
  }
}
