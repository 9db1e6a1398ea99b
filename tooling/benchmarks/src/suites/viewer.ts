// Both sides are in CPU time. The page's is all that its workers spend, from chromium's trace.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { openChromium, type Page, startViewer, toPlanes, writeCameraClip } from '@viewsphere/browser';
import { findProgram } from '@viewsphere/config/prerequisites';
import { mean, sum } from '@viewsphere/core/internal';
import { createVideoDetector, loadModel } from '@viewsphere/detection';
import { createTarget, renderClipFrame, renderStreet } from '@viewsphere/scenes';
import { createTracker, learnObject, saveModel } from '@viewsphere/tracking';
import { build } from 'vite';
import type { Bench } from '../bench.ts';
import { printTable } from '../table.ts';
import { cpuNow } from '../timing.ts';

const FRAMES_PER_SECOND = 30;
const WATCHED_SECONDS = 12;
const BUNDLES = [
  ['tracking', 'loadModel, createTracker'],
  ['tracking', 'learnObject, saveModel, loadModel, createTracker'],
  ['detection', 'loadModel, createDetector'],
];

async function measureBundles(bench: Bench): Promise<void> {
  const rows = [];
  for (const [name, exports] of BUNDLES) {
    const [entry, outDir] = [join(bench.scratch, 'entry.js'), join(bench.scratch, 'out')];
    const source = JSON.stringify(fileURLToPath(import.meta.resolve(`@viewsphere/${name}`)));
    writeFileSync(entry, `import { ${exports} } from ${source}; console.log(${exports});`);
    const rolldownOptions = { input: entry, output: { entryFileNames: 'app.js' } };
    await build({ root: bench.scratch, logLevel: 'error', build: { outDir, rolldownOptions } });
    const kilobytes = gzipSync(readFileSync(join(outDir, 'app.js'))).length / 1000;
    rows.push({ Imported: `${exports} from ${name}`, 'KB gzipped, with WebAssembly': kilobytes });
  }
  printTable(rows);
}

/** The mean over calls at the camera's pace, after as long again to warm up. */
async function timeInNode(work: (frame: number) => unknown): Promise<number> {
  const [times, start] = [[] as number[], performance.now()];
  while (performance.now() - start < 1000 * WATCHED_SECONDS) {
    const frame = Math.floor(((performance.now() - start) / 1000) * FRAMES_PER_SECOND);
    const before = cpuNow();
    work(frame);
    times.push(cpuNow() - before);
    await setTimeout(Math.max(0, 1000 / FRAMES_PER_SECOND - (times.at(-1) ?? 0)));
  }
  return mean(times.slice(times.length >> 1));
}

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** CPU time, in microseconds. */
  readonly tdur?: number;
  readonly args: { readonly name?: string };
}

function readTrace(events: readonly TraceEvent[]): { milliseconds: number; longestTask: number } {
  const on = (threadName: string, eventName: string): TraceEvent[] => {
    const threads = events.filter(({ name, args }) => name === 'thread_name' && args.name?.startsWith(threadName));
    return events.filter(
      ({ name, pid, tid }) => name === eventName && threads.some((one) => one.pid === pid && one.tid === tid),
    );
  };
  const millisecondsOf = (list: TraceEvent[]): number[] => list.map(({ tdur = 0 }) => tdur / 1000);
  const frames = on('DedicatedWorker', 'HandlePostMessage').length;
  return {
    milliseconds: sum(millisecondsOf(on('DedicatedWorker', 'RunTask'))) / frames,
    longestTask: Math.max(...millisecondsOf(on('CrRendererMain', 'RunTask'))),
  };
}

async function timeInPage(clip: string, model: string, prepare?: (page: Page) => Promise<void>) {
  const [viewer, browser] = await Promise.all([startViewer(model), openChromium(clip)]);
  try {
    const page = await browser.newPage({ permissions: ['camera'] });
    await page.goto(viewer.address);
    await prepare?.(page);
    await page.getByRole('button', { name: 'Use the camera' }).click();
    await page.getByText(/\d ms/).waitFor();
    await setTimeout(500 * WATCHED_SECONDS);
    await browser.startTracing(page, { categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
    await setTimeout(500 * WATCHED_SECONDS);
    return readTrace(JSON.parse(String(await browser.stopTracing())).traceEvents);
  } finally {
    viewer.stop();
    await browser.close();
  }
}

export async function run(bench: Bench): Promise<void> {
  await measureBundles(bench);
  if (!findProgram('chromium')) return console.log('Skipped the page: chromium is not installed.\n');
  const clip = join(bench.scratch, 'clip.y4m');
  const row = (job: string, node: number, { milliseconds, longestTask }: ReturnType<typeof readTrace>) => ({
    'A 640×480 camera frame': job,
    'Page, ms': milliseconds,
    'Node, ms': node,
    Ratio: (milliseconds / node).toFixed(2),
    'Longest task on the main thread, ms': longestTask,
  });

  const street = renderStreet(0, { width: 640, height: 480, cars: 2 }).image;
  writeCameraClip(clip, [street, street], FRAMES_PER_SECOND);
  const car = loadModel(readFileSync(new URL(import.meta.resolve('@viewsphere/models/car.vsm'))));
  const detector = createVideoDetector(car, { threshold: 0 });
  const detect = (i: number) => detector.detect(street, { timeSeconds: i / FRAMES_PER_SECOND });
  const detecting = row('detect', await timeInNode(detect), await timeInPage(clip, 'car'));

  const target = createTarget('box', 2);
  const forwards = Array.from({ length: 45 }, (_, i) => renderClipFrame(target, i / FRAMES_PER_SECOND));
  const frames = [...forwards, ...forwards.toReversed()].map(({ image }) => image);
  writeCameraClip(clip, frames, FRAMES_PER_SECOND);
  const model = learnObject('box', [forwards[0]]);
  const tracker = createTracker(model);
  const decoded = frames.map(toPlanes).map(([data, u, v]) => ({ ...frames[0], data, chroma: { u, v } }));
  const inNode = await timeInNode((i) =>
    tracker.track(decoded[i % frames.length], { timeSeconds: i / FRAMES_PER_SECOND }),
  );
  // Without a graphics card, drawing the attached model would take the processor from the tracker.
  const detach = (page: Page) =>
    page
      .getByRole('link', { name: 'Learn and track' })
      .click()
      .then(() => page.getByRole('checkbox').uncheck());
  printTable([
    detecting,
    row('track', inNode, await timeInPage(clip, bench.share('box.vsm', saveModel(model)), detach)),
  ]);
}
