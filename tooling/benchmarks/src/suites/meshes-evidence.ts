// Fits the weights that judge a mesh's fitted pose, and prints them beside the shipped ones.

import { fitOdds } from '@viewsphere/appearance/internal/training';
import { createRandom, type Pose } from '@viewsphere/core';
import { addScaled3, multiply3, rotationAbout } from '@viewsphere/core/internal';
import { CUES, type Cue, type PackedPose, ShapeFitter, ShapeScene } from '@viewsphere/kernels';
import { predictPose, startPose } from '@viewsphere/pose';
import {
  ContourFollower,
  CUE_WEIGHTS,
  packPose,
  radiiBetween,
  ShapeFinder,
  STAGES,
} from '@viewsphere/tracking/internal';
import type { Bench } from '../bench.ts';
import { type EvidenceScene, evidenceScenes } from '../meshes/evidence-scenes.ts';
import { printTable } from '../table.ts';

type Stage = (typeof STAGES)[number];
type Case = { readonly cues: number[]; readonly right: boolean };
type Seen = { readonly cues: number[]; readonly radii: number };

/** A pose is right within the first distance, in radii, and wrong beyond the second. A share of the wrong ones is kept. */
const LABELS = {
  rough: { right: 0.2, wrong: 0.3, kept: 0.07 },
  fitted: { right: 0.14, wrong: 0.22, kept: 0.17 },
  final: { right: 0.12, wrong: 0.25, kept: 0.5 },
  followed: { right: 0.13, wrong: 0.3, kept: 1 },
};
/** Each object in each photo gives this many right cases, however many fits found it. */
const RIGHT_CASES = 2;
/** A wrong pose on the object itself looks much like the right one, and would teach that good fits are bad. */
const NEAR_SHARE = 0.3;
const PENALTY = 0.02;
/** A cue whose weight comes out against common sense has only told renders from photos, and is dropped. */
const GOOD: readonly Cue[] = [
  'size',
  'contourInFrame',
  'contourEdges',
  'contourFit',
  'contourRegions',
  'weakestSides',
  'oddness',
  'creaseEdges',
  'paletteShare',
  'shadingExplained',
  'colourPattern',
];
const BAD: readonly Cue[] = [
  'contourClutter',
  'creaseClutter',
  'shadingError',
  'roughness',
  'hueError',
  'colourError',
  'gainSquared',
];

function fitWithSigns(cases: readonly Case[]): number[] {
  for (let used = [...CUES.keys()]; ; ) {
    const chosen = cases.map(({ cues, right }) => ({ right, cues: used.map((i) => cues[i]) }));
    const weights = fitOdds(chosen, Array(used.length).fill(0), PENALTY);
    const sensible = used.filter((cue, i) => !(weights[i] < 0 ? GOOD : BAD).includes(CUES[cue]));
    if (sensible.length === used.length) return CUES.map((_, cue) => weights[used.indexOf(cue)] ?? 0);
    used = sensible;
  }
}

export async function run(bench: Bench): Promise<void> {
  const [sets, backdrops] = [bench.data('pose'), bench.data('class/pascal/images')];
  if (!sets || !backdrops) return;
  const { shapes, scenes } = await evidenceScenes(sets, backdrops);
  const scene = new ShapeScene(shapes);
  const fitter = new ShapeFitter(scene);
  const finder = new ShapeFinder(scene, fitter);
  const random = createRandom(0);
  const cases: Record<Stage, Case[]> = { rough: [], fitted: [], final: [], followed: [] };
  const judge = (pose: PackedPose, truth: Pose | undefined, cues: Float32Array): Seen => ({
    cues: [...cues],
    radii: truth ? radiiBetween(packPose(truth), pose) : Infinity,
  });

  function keep(stage: Stage, seen: readonly Seen[], copies: number): void {
    const { right, wrong, kept } = LABELS[stage];
    const sound = seen.filter(({ cues }) => cues.every(Number.isFinite));
    const rights = sound.filter(({ radii }) => radii < right);
    for (let i = 0; i < RIGHT_CASES * copies && rights.length > 0; i++)
      cases[stage].push({ cues: rights[random.below(rights.length)].cues, right: true });
    for (const { cues, radii } of sound) {
      const share = kept * copies * (radii < 1 && stage !== 'followed' ? NEAR_SHARE : 1);
      if (radii > wrong && random.next() < share) cases[stage].push({ cues, right: false });
    }
  }

  /** Followers that start on the object, turned on it, and beside it. */
  function follow({ frame, camera }: EvidenceScene, shape: (typeof shapes)[number], truth: Pose): Seen[] {
    return [
      [0, 0],
      [random.between(0.5, 2), 0],
      [0, random.between(1.3, 3)],
    ].map(([turn, shift]) => {
      const follower = new ContourFollower(scene, fitter, shape);
      follower.accept(frame, startPose(truth, camera));
      const [x, y] = ((radians) => [Math.cos(radians), Math.sin(radians)])(random.between(0, 2 * Math.PI));
      const rotation = multiply3(rotationAbout(turn * x, turn * y, 0), truth.rotation);
      let state = startPose({ rotation, translation: addScaled3(truth.translation, [x, y, 0], shift) }, camera);
      for (let step = 1; step <= 4; step++) {
        state = follower.refine(frame, predictPose(state, step / 30), []).state;
        follower.accept(frame, state);
      }
      return judge(packPose(state.pose), truth, fitter.cues());
    });
  }

  const fitStages = (): number[][] => STAGES.map((stage) => fitWithSigns(cases[stage]));
  let forColoured: number[][] | undefined;
  for await (const scene of scenes) {
    if (scene.isForPlain) forColoured ??= fitStages();
    const seen = scene.sought.map((): Record<string, Seen[]> => ({ rough: [], fitted: [], final: [] }));
    finder.findAnywhere(scene.frame, scene.camera, scene.sought, {
      watcherOf(shape) {
        const i = scene.sought.findIndex((each) => each.shape === shape);
        return (stage, pose, cues) => seen[i][stage].push(judge(pose, scene.sought[i].pose, cues));
      },
    });
    for (const [i, { shape, pose, visible = 1 }] of scene.sought.entries()) {
      seen[i].followed = pose && visible > 0.6 ? follow(scene, shape, pose) : [];
      for (const stage of STAGES) keep(stage, seen[i][stage], scene.isReal ? 2 : 1);
    }
  }
  const fitted = [...(forColoured ?? fitStages()), ...fitStages()];
  printTable(
    CUES.map((cue, i) => ({
      Cue: cue,
      [`Fitted: ${STAGES.join(', ')}; with colours, then plain`]: fitted
        .map((weights) => Number(weights[i].toFixed(1)))
        .join(', '),
      Shipped: CUE_WEIGHTS[cue].join(', '),
    })),
  );
}
