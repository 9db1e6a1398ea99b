export type { Page } from 'playwright-core';
export { openChromium, toPlanes, writeCameraClip } from './chromium.ts';
export { openFirefox } from './firefox.ts';
export { singleFiles } from './single-files.ts';
export { type Site, serveFiles } from './static-site.ts';
export { COMMAND, startViewer } from './viewer.ts';
