export type { Page } from 'playwright-core';
export { openChromium, writeCameraClip } from './chromium.ts';
export { COMMAND, startViewer } from './viewer.ts';
