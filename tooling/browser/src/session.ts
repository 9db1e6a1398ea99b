// What the tests of the viewer share. It needs jest's globals, so it is not compiled.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { COMMAND, openChromium, openFirefox, startViewer } from '@viewsphere/browser';
import { findProgram, needing } from '@viewsphere/config/prerequisites';

/** A name that would run, or at least vanish, if it were taken for markup. */
export const MARKUP = '<img src=x onerror=alert(1)>';

export function viewsphere(...args) {
  return execFileSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8', stdio: 'pipe' });
}

const PATIENCE_MILLISECONDS = 60_000;

/** The options of `session.open` for a phone's touch screen, in chromium. */
export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

/** Defines a test once for each browser. `body` gets the browser's name, to pass to `session.open`. */
export function testInBoth(name, body) {
  needing('chromium', test)(`${name}, in chromium`, () => body('chromium'));
  needing(findProgram('Xvfb') ? 'firefox-esr' : 'Xvfb', test)(`${name}, in Firefox`, () => body('firefox'));
}

/** Repeats `check` until it stops throwing, since the screen follows an action only after a while. */
export async function eventually(check) {
  for (const start = Date.now(); ; await setTimeout(100)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() - start > PATIENCE_MILLISECONDS) throw error;
    }
  }
}

/** The hash of the empty style sheet that Playwright adds for a screenshot in Firefox, and the page's policy refuses. */
const SCREENSHOT_STYLE = 'sha256-YjaKGiklmzC6wjXA513HAMmzus8VE61XCOT+SmwNZWA=';

/** For each page in Firefox, the folder that its downloads go to. */
const downloadFolders = new WeakMap();

/**
 * Starts the viewer and each browser for the tests of one file, when they are first needed. `prepare` may return models,
 * and a camera clip for chromium. A page that is opened with no screen is blank. Every test fails if its page throws, opens an alert, or asks for anything from elsewhere.
 */
export function useViewer(prepare) {
  const session = {};
  const browsers = {};
  let [faults, models] = [[], []];
  session.path = (...names) => join(session.folder, ...names);
  session.open = async (screen, { browser = 'chromium', permissions, ...options } = {}) => {
    const isFirefox = browser === 'firefox';
    browsers[browser] ??= await (isFirefox ? openFirefox(session.path('downloads')) : openChromium(session.clip));
    const settings = { viewport: { width: 1280, height: 800 }, ...(!isFirefox && { permissions }), ...options };
    const context = await browsers[browser].newContext(settings);
    context.setDefaultTimeout(PATIENCE_MILLISECONDS);
    context.on(
      'request',
      (request) => /^(blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || faults.push(request.url()),
    );
    return session.openTab(context, screen);
  };
  /** Another tab of the same profile, from `page.context()`. */
  session.openTab = async (context, screen) => {
    const page = await context.newPage();
    page.on('pageerror', (error) => error.message.includes(SCREENSHOT_STYLE) || faults.push(error.message));
    page.on('dialog', (dialog) => {
      if (dialog.type() === 'alert') faults.push('alert');
      dialog.accept();
    });
    if (context.browser() === browsers.firefox) downloadFolders.set(page, session.path('downloads'));
    if (screen) {
      session.viewer ??= await startViewer(...models);
      await page.goto(`${session.viewer.address}#${screen}`);
    }
    return page;
  };
  beforeAll(async () => {
    session.folder = mkdtempSync(join(tmpdir(), 'viewsphere-browser-'));
    ({ clip: session.clip, models = [] } = (await prepare?.(session)) ?? {});
    mkdirSync(session.path('downloads'));
  });
  beforeEach(() => {
    faults = [];
  });
  afterEach(async () => {
    for (const context of Object.values(browsers).flatMap((browser) => browser.contexts())) await context.close();
    expect(faults).toEqual([]);
  });
  afterAll(async () => {
    session.viewer?.stop();
    for (const browser of Object.values(browsers)) await browser.close();
    rmSync(session.folder, { recursive: true });
  });
  return session;
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const heading = (page, name) => page.getByRole('heading', { name }).waitFor();

/** Keeps the next file input that is clicked from opening its dialog, and notes it. */
function catchFileInput() {
  window.fileInput = new Promise((resolve) => {
    addEventListener('click', function listen(event) {
      if (event.target.type !== 'file') return;
      event.preventDefault();
      removeEventListener('click', listen);
      resolve(event.target);
    });
  });
}

/** Presses a button that asks for files, and gives it these. Firefox's driver can choose files, but not a folder. */
export async function choose(page, name, files) {
  // Firefox's driver would leave the system's modal dialog open over the page for the rest of the test.
  await page.evaluate(catchFileInput);
  await button(page, name).click();
  await (await page.evaluateHandle(() => window.fileInput)).setInputFiles(files);
}

/** Drops or pastes one file, as the system would. */
export function hand(page, how, name, bytes) {
  const dispatch = ([how, name, base64]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], name));
    dispatchEvent(
      Object.defineProperty(new Event(how), how === 'drop' ? 'dataTransfer' : 'clipboardData', { value: transfer }),
    );
  };
  return page.evaluate(dispatch, [how, name, Buffer.from(bytes).toString('base64')]);
}

let downloadCount = 0;

/** Firefox writes a `.part` file beside an empty one, and then renames it. */
function collectDownload(folder) {
  return eventually(() => {
    const names = readdirSync(folder);
    expect(names).toEqual([expect.not.stringMatching(/\.part$/)]);
    expect(statSync(join(folder, names[0])).size).toBeGreaterThan(0);
    const path = join(folder, '..', `download-${++downloadCount}-${names[0]}`);
    renameSync(join(folder, names[0]), path);
    return path;
  });
}

/** Presses a button, and returns the path of what it downloads. */
export async function download(page, name) {
  if (downloadFolders.has(page)) {
    await button(page, name).click();
    return collectDownload(downloadFolders.get(page));
  }
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return file.path();
}

/** Gives the function that takes a point of the picture on the stage to the screen. */
export async function screenFromPicture(page) {
  const read = (svg) => ['a', 'e', 'f'].map((entry) => svg.getScreenCTM()[entry]);
  const [scale, left, top] = await page.locator('.work .stage > svg').evaluate(read);
  return ([x, y]) => [left + scale * x, top + scale * y];
}

/** Drags the mouse across a box, given in the pixels of the picture on the stage. */
export async function dragAcross(page, [x, y, width, height]) {
  await page.locator('.drawing-area').waitFor();
  const toScreen = await screenFromPicture(page);
  await page.mouse.move(...toScreen([x, y]));
  await page.mouse.down();
  await page.mouse.move(...toScreen([x + width, y + height]), { steps: 3 });
  await page.mouse.up();
}

/** Moves fingers together, in chromium. Each stroke is a `[from, to]` on the screen. */
export async function swipe(page, ...strokes) {
  const device = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => device.send('Input.dispatchTouchEvent', { type, touchPoints });
  const fingersAt = (share) =>
    strokes.map(([[x, y], [endX, endY]], id) => ({ id, x: x + share * (endX - x), y: y + share * (endY - y) }));
  for (let count = 1; count <= strokes.length; count++) await send('touchStart', fingersAt(0).slice(0, count));
  for (const share of [0.25, 0.5, 0.75, 1]) await send('touchMove', fingersAt(share));
  // Fingers that lift while moving fling the page, and chromium then swallows the next tap.
  await page.waitForTimeout(200);
  await send('touchEnd', []);
  await device.detach();
}
