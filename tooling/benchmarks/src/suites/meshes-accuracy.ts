// Learning from a mesh, finding and following it: accuracy, and speed beside OpenCV's LINE and rapid.

import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mean, median } from '@viewsphere/core/internal';
import { createTracker, type InstanceModel, loadModel, mergeModels } from '@viewsphere/tracking';
import type { Bench } from '../bench.ts';
import { BIN, costOfNode } from '../command.ts';
import { openSet, trackPhotos } from '../instance/sets.ts';
import { summarise } from '../instance/summary.ts';
import { type PosedFrame, poseFigures } from '../meshes/pose-figures.ts';
import { framesOf, meshPath, readTruth, SCANS } from '../meshes/pose-sets.ts';
import { againstPeer, printTable } from '../table.ts';
import { cpuNow } from '../timing.ts';

const VIDEOS = { 'tumbling-ape': 'ape', 'tumbling-can': 'can', 'tumbling-drill': 'drill', dragon: 'dragon' };
/** LINE takes seconds for a photo, so it is timed on every so many. */
const PEER_STRIDE = 10;

export async function run(bench: Bench): Promise<void> {
  const sets = bench.data('pose');
  if (!sets) return;
  const peer = bench.hasPython('cv2') ? bench.peer('opencv_mesh.py') : undefined;
  const modelOf = (name: string): InstanceModel => loadModel(readFileSync(join(bench.scratch, `${name}.vsm`)));

  function learn(name: string, ...args: string[]) {
    const { cpuMilliseconds } = costOfNode([BIN, 'learn', ...args, '-o', `${name}.vsm`], bench.scratch);
    return {
      Learnt: name,
      'CPU, s': cpuMilliseconds / 1000,
      'Model, KB': statSync(join(bench.scratch, `${name}.vsm`)).size / 1000,
    };
  }

  /** Each frame's results, and its CPU time without decoding. */
  async function track(model: InstanceModel, folder: string) {
    const known = readTruth(folder);
    const tracker = createTracker(model, known.camera);
    const [frames, times]: [PosedFrame[], number[]] = [[], []];
    for await (const [frame, truth] of framesOf(folder, known)) {
      const start = cpuNow();
      frames.push({ truth, objects: tracker.track(frame, { timeSeconds: frame.timeSeconds }) });
      times.push(cpuNow() - start);
    }
    return { known, frames, times };
  }

  function timePeer(folder: string, names: readonly string[]): number | undefined {
    if (!peer) return undefined;
    const meshes = names.map((name) => meshPath(sets as string, name));
    const { stderr } = spawnSync(bench.sources.python, [peer, folder, ...meshes], { encoding: 'utf8' });
    return JSON.parse(stderr.trim().split('\n').at(-1) ?? '').msPerFrame;
  }

  const label = join(sets, '../targets/wrapped-label');
  printTable([
    ...Object.values(VIDEOS).map((name) => learn(name, meshPath(sets, name))),
    learn('label', join(label, 'objects/can/art.jpg'), '--wrap', '240', '--name', 'can'),
  ]);
  printTable([summarise([await trackPhotos(openSet(label), modelOf('label'))], 'wrapped-label')]);

  const rows = [];
  for (const [video, name] of Object.entries(VIDEOS)) {
    const { known, frames, times } = await track(modelOf(name), join(sets, video));
    const speed = againstPeer(median(times), timePeer(join(sets, video), [name]));
    rows.push({
      Video: video,
      ...poseFigures(known, frames),
      ...speed,
      'Mean with searches, ms': mean(times),
    });
  }
  printTable(rows);

  const clutter = join(sets, 'clutter');
  const { known, frames, times } = await track(mergeModels(SCANS.map(modelOf)), clutter);
  const halves = { all: frames, 'odd, held out from the weights': frames.filter((_, i) => i % 2 === 1) };
  printTable(Object.entries(halves).map(([Photos, some]) => ({ Photos, ...poseFigures(known, some) })));
  const few = join(bench.scratch, 'few');
  mkdirSync(few);
  symlinkSync(join(clutter, 'queries'), join(few, 'queries'));
  const sampled = known.frames.filter((_, i) => i % PEER_STRIDE === 0);
  writeFileSync(join(few, 'truth.json'), JSON.stringify({ ...known, frames: sampled }));
  printTable([againstPeer(mean(times), timePeer(few, SCANS))]);
}
