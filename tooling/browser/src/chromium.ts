import { writeFileSync } from 'node:fs';
import { findProgram } from '@viewsphere/config/prerequisites';
import type { Image } from '@viewsphere/core';
import { type Browser, chromium } from 'playwright-core';

/** Chromium builds its own toolbar as web pages, which costs a second of CPU time for each new window. */
const TOOLBAR = 'InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxPopup,WebUIReloadButton';
/** Playwright turns these off, and only the last such list counts. */
const PLAYWRIGHT = 'DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding,Translate';

/** With `cameraClip`, a Y4M file, pages get a camera that plays it in a loop, if they are granted one. */
export function openChromium(cameraClip?: string): Promise<Browser> {
  const camera = cameraClip ? [`--use-file-for-fake-video-capture=${cameraClip}`] : [];
  return chromium.launch({
    executablePath: findProgram('chromium'),
    args: [
      '--use-fake-device-for-media-stream',
      '--deny-permission-prompts',
      '--enable-unsafe-swiftshader',
      `--disable-features=${TOOLBAR},${PLAYWRIGHT}`,
      ...camera,
    ],
  });
}

/** Rec. 601 in video range: the weights of red, green and blue, the offset, and the step between samples. */
const PLANES = [
  [0.257, 0.504, 0.098, 16, 1],
  [-0.148, -0.291, 0.439, 128, 2],
  [0.439, -0.368, -0.071, 128, 2],
];

/** Y, U and V of an RGBA image with even sides. */
export function toPlanes({ data, width, height }: Image): Uint8Array[] {
  return PLANES.map(([red, green, blue, offset, step]) =>
    new Uint8Array((width * height) / step ** 2).map((_, i) => {
      const at = 4 * (Math.floor((i * step) / width) * step * width + ((i * step) % width));
      return red * data[at] + green * data[at + 1] + blue * data[at + 2] + offset + 0.5;
    }),
  );
}

/** Writes RGBA frames with even sides as Y4M. */
export function writeCameraClip(path: string, frames: readonly Image[], framesPerSecond: number): void {
  const header = `YUV4MPEG2 W${frames[0].width} H${frames[0].height} F${framesPerSecond}:1 Ip A1:1 C420jpeg\n`;
  const body = frames.flatMap((frame) => [Buffer.from('FRAME\n'), ...toPlanes(frame)]);
  writeFileSync(path, Buffer.concat([Buffer.from(header), ...body]));
}
