// What the tests of the viewer share. It needs jest's globals, so it is not compiled.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { COMMAND, openChromium, startViewer } from '@viewsphere/browser';

/** A name that would run, or at least vanish, if it were taken for markup. */
export const MARKUP = '<img src=x onerror=alert(1)>';

export function viewsphere(...args) {
  return execFileSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8', stdio: 'pipe' });
}

/**
 * Starts the viewer and chromium for the tests of one file. `prepare` may return a camera clip and models.
 * Every test fails if its page throws, opens an alert, or asks for anything from elsewhere.
 */
export function useViewer(prepare) {
  const session = {};
  let faults = [];
  session.path = (...names) => join(session.folder, ...names);
  session.open = async (screen, options) => {
    const context = await session.browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
    const page = await context.newPage();
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('dialog', (dialog) => {
      if (dialog.type() === 'alert') faults.push('alert');
      dialog.accept();
    });
    context.on(
      'request',
      (request) => /^(blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || faults.push(request.url()),
    );
    await page.goto(`${session.viewer.address}#${screen}`);
    return page;
  };
  beforeAll(async () => {
    session.folder = mkdtempSync(join(tmpdir(), 'viewsphere-browser-'));
    const { clip, models = [] } = (await prepare?.(session)) ?? {};
    session.viewer = await startViewer(...models);
    session.browser = await openChromium(clip);
  });
  beforeEach(() => {
    faults = [];
  });
  afterEach(async () => {
    for (const context of session.browser.contexts()) await context.close();
    expect(faults).toEqual([]);
  });
  afterAll(async () => {
    session.viewer?.stop();
    await session.browser?.close();
    rmSync(session.folder, { recursive: true });
  });
  return session;
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const heading = (page, name) => page.getByRole('heading', { name }).waitFor();

export async function choose(page, name, files) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]);
  await chooser.setFiles(files);
}

/** Drops or pastes one file, as the system would. */
export function hand(page, how, name, bytes) {
  const dispatch = ([how, name, base64]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], name));
    const event =
      how === 'drop'
        ? new DragEvent(how, { dataTransfer: transfer })
        : new ClipboardEvent(how, { clipboardData: transfer });
    dispatchEvent(event);
  };
  return page.evaluate(dispatch, [how, name, Buffer.from(bytes).toString('base64')]);
}

/** Presses a button, and returns the path of what it downloads. */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return file.path();
}

/** Drags the mouse across a box, given in the pixels of the picture on the stage. */
export async function dragAcross(page, [x, y, width, height]) {
  await page.locator('.drawing-area').waitFor();
  const {
    a: scale,
    e: left,
    f: top,
  } = await page.locator('.work .stage > svg').evaluate((svg) => DOMMatrix.fromMatrix(svg.getScreenCTM()).toJSON());
  await page.mouse.move(left + scale * x, top + scale * y);
  await page.mouse.down();
  await page.mouse.move(left + scale * (x + width), top + scale * (y + height), { steps: 3 });
  await page.mouse.up();
}
