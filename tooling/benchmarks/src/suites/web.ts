// Web AR beside MindAR, in one chromium with no GPU. CPU time is that of all the browser's processes.

import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { openChromium, serveFiles, singleFiles, writeCameraClip } from '@viewsphere/browser';
import { findProgram } from '@viewsphere/config/prerequisites';
import { mean, median, sum } from '@viewsphere/core/internal';
import { readImage } from '@viewsphere/io';
import { createTarget, renderClipFrame, renderTargetAt } from '@viewsphere/scenes';
import { learnObject, saveModel } from '@viewsphere/tracking';
import { buildSync } from 'esbuild';
import type { Bench } from '../bench.ts';
import { printTable } from '../table.ts';
import { BARE_PAGE, MINDAR_COMPILER_PAGE, MINDAR_PAGE, ourPage } from '../web-ar-pages.ts';

type Files = Record<string, Uint8Array | string>;

const POSTER = fileURLToPath(new URL('../../../../examples/script-tag/poster.jpg', import.meta.url));
const SIZE = { width: 640, height: 480 };
const FRAMES_PER_SECOND = 30;
/** In grey levels, as in a dim room. */
const DIM_NOISE = 6;
const RUNS = 3;
/** Results before these are left out, so that code has been compiled and filters have settled. */
const WARM_UP_RESULTS = 8;
/** A browser that spends no more than this in half a second has finished starting. */
const IDLE_CPU_MILLISECONDS = 10;
const MIN_RESULTS = 20;
const MIN_WATCHED_MILLISECONDS = 3000;

const OUR_THREE = fileURLToPath(
  new URL('../../../../packages/three/node_modules/three/build/three.module.js', import.meta.url),
);

/** As a site would serve it. */
function minified(path: string): Uint8Array {
  return buildSync({ entryPoints: [path], bundle: true, minify: true, format: 'esm', write: false }).outputFiles[0]
    .contents;
}

/** Opens a page in a new browser, so that nothing is cached. */
async function watch(files: Files, clip: string) {
  const [site, browser] = await Promise.all([serveFiles(files), openChromium(clip)]);
  try {
    const page = await browser.newPage({ permissions: ['camera'], viewport: SIZE });
    page.setDefaultTimeout(600_000);
    const system = await browser.newBrowserCDPSession();
    const cpuMilliseconds = async (): Promise<number> =>
      1000 * sum((await system.send('SystemInfo.getProcessInfo')).processInfo.map(({ cpuTime }) => cpuTime));
    const sighted = new Promise<number>((resolve) => page.exposeFunction('onSighting', resolve));
    // The browser's own start must be over, or it would count against whichever page comes first.
    let [earlier, before] = [-Infinity, 0];
    while (before - earlier > IDLE_CPU_MILLISECONDS)
      [earlier, before] = [before, await setTimeout(500).then(cpuMilliseconds)];
    await page.goto(site.address, { waitUntil: 'commit' });
    const first = { milliseconds: await sighted, cpu: (await cpuMilliseconds()) - before };

    const countTo = (count: number) => page.waitForFunction(`drawn.length >= ${count}`, null, { polling: 250 });
    const mark = async () => ({
      ...(await page.evaluate<{ searched: number; drawn: number[][] }>('({ searched, drawn })')),
      milliseconds: performance.now(),
      cpu: await cpuMilliseconds(),
    });
    await countTo(WARM_UP_RESULTS);
    const start = await mark();
    await Promise.all([countTo(start.drawn.length + MIN_RESULTS), setTimeout(MIN_WATCHED_MILLISECONDS)]);
    const end = await mark();
    const own = [...new Set(site.fetched)].filter((path) => !/^(three\.|index\.html|CSS3D)/.test(path));
    return {
      kilobytes: sum(own.map((path) => gzipSync(files[path]).length)) / 1000,
      first,
      cpuPerFrame: (end.cpu - start.cpu) / (end.searched - start.searched),
      framesPerSecond: (1000 * (end.searched - start.searched)) / (end.milliseconds - start.milliseconds),
      drawn: end.drawn.slice(start.drawn.length),
    };
  } finally {
    await Promise.all([site.close(), browser.close()]);
  }
}

/** The root mean square distance of the corners from their own mean places. */
function jitterOf(drawn: readonly number[][]): number {
  const means = drawn[0].map((_, i) => mean(drawn.map((corners) => corners[i])));
  return Math.sqrt(2 * mean(drawn.flatMap((corners) => corners.map((value, i) => (value - means[i]) ** 2))));
}

/** MindAR's files, with the poster compiled for it. That takes a while, so --cache keeps the result. */
async function mindArFiles(bench: Bench): Promise<Files | undefined> {
  const [dist, three] = [bench.peer('node_modules/mind-ar/dist'), bench.peer('node_modules/three')];
  if (!dist || !three) return undefined;
  const files: Files = {
    ...Object.fromEntries(readdirSync(dist).map((name) => [name, readFileSync(join(dist, name))])),
    'three.module.js': minified(join(three, 'build/three.module.js')),
    'CSS3DRenderer.js': readFileSync(join(three, 'examples/jsm/renderers/CSS3DRenderer.js')),
  };
  const compiled = join(bench.sources.cache ?? bench.scratch, 'poster.mind');
  if (!existsSync(compiled)) {
    const site = await serveFiles({ ...files, 'index.html': MINDAR_COMPILER_PAGE, 'poster.jpg': readFileSync(POSTER) });
    const browser = await openChromium();
    const page = await browser.newPage();
    await page.goto(site.address, { waitUntil: 'commit' });
    const bytes = await page.waitForFunction('window.compiled', null, { polling: 500, timeout: 0 });
    writeFileSync(compiled, Uint8Array.from((await bytes.jsonValue()) as number[]));
    await Promise.all([site.close(), browser.close()]);
  }
  return { ...files, 'index.html': MINDAR_PAGE, 'poster.mind': readFileSync(compiled) };
}

export async function run(bench: Bench): Promise<void> {
  if (!findProgram('chromium')) return console.log('Skipped: chromium is not installed.\n');
  const poster = createTarget('poster', 1);
  // The sway is gentle, so that a library that searches few frames a second can follow it.
  const sway = (i: number): number => 0.05 * (1 - Math.cos((Math.PI * i) / FRAMES_PER_SECOND));
  const swaying = Array.from({ length: 2 * FRAMES_PER_SECOND }, (_, i) => renderClipFrame(poster, sway(i), SIZE));
  const { pose } = renderClipFrame(poster, 0.3, SIZE);
  const still = Array.from({ length: 29 }, (_, i) => renderTargetAt(poster, pose, { ...SIZE, noise: DIM_NOISE }, i));
  const [swayingClip, stillClip] = Object.entries({ swaying, still }).map(([name, frames]) => {
    const path = join(bench.scratch, `${name}.y4m`);
    writeCameraClip(
      path,
      frames.map(({ image }) => image),
      FRAMES_PER_SECOND,
    );
    return path;
  });

  const model = saveModel(learnObject('poster', [await readImage(POSTER)]));
  const ours = {
    ...singleFiles(),
    'three.module.js': minified(OUR_THREE),
    'poster.jpg': readFileSync(POSTER),
    'poster.vsm': model,
  };
  const peer = await mindArFiles(bench);
  const sites: [string, Files][] = [
    ['viewsphere, from a model', { ...ours, 'index.html': ourPage('poster.vsm') }],
    ['viewsphere, from the picture', { ...ours, 'index.html': ourPage('poster.jpg') }],
    ...(peer ? [['MindAR, from a compiled file', peer] as [string, Files]] : []),
    ['No tracking: the camera and the cube alone', { ...ours, 'index.html': BARE_PAGE }],
  ];
  // The pages take turns, so that a change in the machine's load meets them all.
  const runs = sites.map((): Awaited<ReturnType<typeof watch>>[] => []);
  for (let round = 0; round < RUNS; round++) {
    for (const [i, [, files]] of sites.entries()) runs[i].push(await watch(files, swayingClip));
  }
  const rows = [];
  for (const [i, [name, files]] of sites.entries()) {
    rows.push({
      Page: name,
      'KB gzipped': runs[i][0].kilobytes,
      'First sighting, ms': median(runs[i].map(({ first }) => first.milliseconds)),
      'CPU until then, ms': median(runs[i].map(({ first }) => first.cpu)),
      'CPU a frame, ms': median(runs[i].map(({ cpuPerFrame }) => cpuPerFrame)),
      'Frames a second': median(runs[i].map(({ framesPerSecond }) => framesPerSecond)),
      'Jitter, px':
        files['index.html'] === BARE_PAGE ? undefined : jitterOf((await watch(files, stillClip)).drawn).toFixed(3),
    });
  }
  printTable(rows);
}
