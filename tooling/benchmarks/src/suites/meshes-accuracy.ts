// Learning from a mesh, finding and following it: accuracy, and speed beside OpenCV's LINE and rapid.

import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mean, median } from '@viewsphere/core/internal';
import { createTracker, type InstanceModel, loadModel, mergeModels } from '@viewsphere/tracking';
import type { Bench } from '../bench.ts';
import { BIN, costOfNode } from '../command.ts';
import { framesOf, meshPath, readTruth, SCANS } from '../meshes/pose-sets.ts';
import { againstPeer, printTable } from '../table.ts';
import { cpuNow } from '../timing.ts';

const VIDEOS = { 'tumbling-ape': 'ape', 'tumbling-can': 'can', 'tumbling-drill': 'drill', dragon: 'dragon' };
/** LINE takes seconds for a photo, so it is timed on every so many. */
const PEER_STRIDE = 10;

export async function run(bench: Bench): Promise<void> {
  const [sets, scorer] = [bench.data('pose'), bench.data('../tools/score.mjs')];
  if (!sets || !scorer) return;
  const peer = bench.hasPython('cv2') ? bench.peer('opencv_mesh.py') : undefined;
  const results = join(bench.scratch, 'results.jsonl');
  const score = (...args: string[]): Record<string, number> =>
    JSON.parse(execFileSync(process.execPath, [scorer, ...args, results], { encoding: 'utf8' }));
  const modelOf = (name: string): InstanceModel => loadModel(readFileSync(join(bench.scratch, `${name}.vsm`)));

  function learn(name: string, ...args: string[]) {
    const { cpuMilliseconds } = costOfNode([BIN, 'learn', ...args, '-o', `${name}.vsm`], bench.scratch);
    return {
      Learnt: name,
      'CPU, s': cpuMilliseconds / 1000,
      'Model, KB': statSync(join(bench.scratch, `${name}.vsm`)).size / 1000,
    };
  }

  /** Writes the results, and gives each frame's CPU time without decoding. */
  async function track(model: InstanceModel, folder: string): Promise<number[]> {
    const truth = readTruth(folder);
    const tracker = createTracker(model, truth.camera);
    const [lines, times]: [string[], number[]] = [[], []];
    for await (const [frame, { image, frame: index }] of framesOf(folder, truth)) {
      const start = cpuNow();
      const objects = tracker.track(frame, { timeSeconds: frame.timeSeconds });
      times.push(cpuNow() - start);
      lines.push(JSON.stringify({ image, frame: index, objects }));
    }
    writeFileSync(results, lines.join('\n'));
    return times;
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
  execFileSync(process.execPath, [BIN, 'track', 'label.vsm', join(label, 'queries'), '--focal', '640', '-o', results], {
    cwd: bench.scratch,
  });
  printTable([{ Set: 'wrapped-label', ...score('instance', join(label, 'truth.json')) }]);

  const rows = [];
  for (const [video, name] of Object.entries(VIDEOS)) {
    const times = await track(modelOf(name), join(sets, video));
    const { within5px, wrong, medianDegrees } = score('pose', join(sets, video, 'truth.json'));
    const speed = againstPeer(median(times), timePeer(join(sets, video), [name]));
    rows.push({
      Video: video,
      'Within 5 px, %': within5px,
      'Wrong, %': wrong,
      'Median error, °': medianDegrees,
      ...speed,
      'Mean with searches, ms': mean(times),
    });
  }
  printTable(rows);

  const clutter = join(sets, 'clutter');
  const times = await track(mergeModels(SCANS.map(modelOf)), clutter);
  const truth = readTruth(clutter);
  /** A set of some of the photos. */
  const subset = (name: string, keep: (index: number) => boolean): string => {
    const folder = join(bench.scratch, name);
    mkdirSync(folder);
    symlinkSync(join(clutter, 'queries'), join(folder, 'queries'));
    writeFileSync(
      join(folder, 'truth.json'),
      JSON.stringify({ ...truth, frames: truth.frames.filter((_, i) => keep(i)) }),
    );
    return folder;
  };
  const halves = { all: clutter, odd: subset('odd', (i) => i % 2 === 1) };
  printTable(
    Object.entries(halves).map(([Photos, folder]) => ({ Photos, ...score('pose', join(folder, 'truth.json')) })),
  );
  printTable([
    againstPeer(
      mean(times),
      timePeer(
        subset('few', (i) => i % PEER_STRIDE === 0),
        SCANS,
      ),
    ),
  ]);
}
