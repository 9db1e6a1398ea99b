import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { median } from '@viewsphere/core/internal';
import { readAnnotations } from '@viewsphere/io';
import { loadSharp } from '@viewsphere/io/internal/node';
import type { Bench } from '../bench.ts';
import { SHIPPED } from '../class/recipes.ts';
import { KITTI, PASCAL } from '../class/trials.ts';
import { BIN, type Cost, costOfNode } from '../command.ts';
import { againstPeer, printTable } from '../table.ts';

const REPEATS = 3;

const detect = (bench: Bench, ...args: string[]): Cost => costOfNode([BIN, 'detect', 'car', ...args], bench.scratch);

/** The median time of its inference alone: no start-up, no decoding, no resizing and no suppression. */
function timeYolox(bench: Bench, set: string): number | undefined {
  const [script, network] = [bench.peer('yolox_class.mjs'), bench.data('networks/yolox_nano.onnx')];
  if (!script || !network) return undefined;
  // The script imports these from beside itself.
  const copy = bench.share('yolox_class.mjs', readFileSync(script));
  const modules = join(bench.scratch, 'node_modules');
  if (!existsSync(modules))
    symlinkSync(fileURLToPath(new URL('../../../../node_modules', import.meta.url)), modules, 'junction');
  const { stderr, status } = spawnSync(process.execPath, [copy, network, set], {
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`YOLOX failed: ${stderr}`);
  return JSON.parse(stderr.trim().split('\n').at(-1) as string).msPerImage;
}

async function timeFirstResult(set: string): Promise<number> {
  const start = performance.now();
  const command = spawn(process.execPath, [BIN, 'detect', 'car', set], { stdio: ['ignore', 'pipe', 'ignore'] });
  await once(command.stdout, 'readable');
  const milliseconds = performance.now() - start;
  command.kill();
  await once(command, 'exit');
  return milliseconds;
}

async function timeTheRest(bench: Bench, set: string, oneThread: Cost): Promise<void> {
  const { photos } = await readAnnotations(set);
  const boxCount = photos.flatMap(({ labels }) => labels.filter(({ ignored }) => !ignored)).length;
  const large = join(bench.scratch, 'large.jpg');
  await loadSharp()(photos.find(({ labels }) => labels.length > 0)?.source)
    .resize(4000, 3000)
    .toFile(large);
  const firsts = [];
  for (let i = 0; i < REPEATS; i++) firsts.push(await timeFirstResult(set));
  const larges = Array.from({ length: REPEATS }, () => detect(bench, large, '--threads', '1').cpuMilliseconds);
  const six = [BIN, 'detect', SHIPPED.map(({ className }) => className).join(), set, '--threads', '1'];
  const figures = {
    'All six classes, times the CPU time of one':
      costOfNode(six, bench.scratch).cpuMilliseconds / oneThread.cpuMilliseconds,
    '`--boxes`, CPU ms a box': detect(bench, set, '--boxes', set, '--threads', '1').cpuMilliseconds / boxCount,
    'From starting to the first result, ms': median(firsts),
    'Two threads against one, times as fast':
      oneThread.wallMilliseconds / detect(bench, set, '--threads', '2').wallMilliseconds,
    'A 12-megapixel JPEG, CPU ms': median(larges),
  };
  printTable(Object.entries(figures).map(([name, value]) => ({ 'The whole command': name, Measured: value })));
}

export async function run(bench: Bench): Promise<void> {
  const rows = [];
  for (const trial of [PASCAL, KITTI]) {
    const set = bench.data(trial.set);
    if (!set) continue;
    const peer = timeYolox(bench, set);
    const cost = detect(bench, set, '--threads', '1');
    const { photos } = await readAnnotations(set);
    rows.push({
      '`detect` against YOLOX-Nano, for each image': trial.title,
      ...againstPeer(cost.cpuMilliseconds / photos.length, peer),
    });
    if (trial === PASCAL) await timeTheRest(bench, set, cost);
  }
  printTable(rows);
}
