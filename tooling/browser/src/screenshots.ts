// Photographs every screen with its sample, at desktop and phone widths, light and dark, into the folder given.
import { resolve } from 'node:path';
import type { Page } from 'playwright-core';
import { openChromium } from './chromium.ts';
import { startViewer } from './viewer.ts';

const SIZES = { desktop: { width: 1280, height: 760 }, phone: { width: 390, height: 800 } };

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const visit = (page: Page, name: string) => page.getByRole('link', { name }).click();

async function trySample(page: Page, until: RegExp): Promise<void> {
  await press(page, 'Try the sample');
  await page.getByRole('heading', { name: until }).waitFor();
}

const STEPS: Readonly<Record<string, (page: Page) => Promise<unknown>>> = {
  'detect-empty': (page) => visit(page, 'Detect'),
  detect: (page) => trySample(page, /found/),
  why: (page) => press(page, 'Why?'),
  'track-empty': (page) => page.keyboard.press('Escape').then(() => visit(page, 'Learn and track')),
  track: (page) => trySample(page, /^Tracking/),
  geometry: (page) => visit(page, 'Geometry').then(() => press(page, 'Sample')),
  'label-empty': (page) => visit(page, 'Label'),
  label: (page) => trySample(page, /photos done/).then(() => page.getByLabel('Model').selectOption('car')),
};

const folder = resolve(process.env.INIT_CWD ?? '', process.argv[2] ?? 'screenshots');
const [viewer, browser] = await Promise.all([startViewer(), openChromium()]);
try {
  for (const [device, viewport] of Object.entries(SIZES)) {
    const page = await browser.newPage({ viewport, hasTouch: device === 'phone' });
    page.on('pageerror', console.error);
    await page.goto(viewer.address);
    for (const [name, step] of Object.entries(STEPS)) {
      await step(page);
      await page.waitForTimeout(600);
      await page.locator('.busy').waitFor({ state: 'detached' });
      for (const colorScheme of ['light', 'dark'] as const) {
        await page.emulateMedia({ colorScheme });
        await page.screenshot({ path: `${folder}/${name}-${device}-${colorScheme}.png` });
      }
      if (device === 'phone') {
        await page.mouse.wheel(0, 10_000);
        await page.waitForTimeout(400);
        await page.screenshot({ path: `${folder}/${name}-phone-end.png` });
      }
    }
    await page.close();
  }
} finally {
  viewer.stop();
  await browser.close();
}
