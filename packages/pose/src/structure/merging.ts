// Joins two structures that only a few matches tie together, as the two sides of a thin object are. Placing cameras one
// by one across such a gap can turn the far side inside out; each side is sound by itself, and needs only seven numbers.
// Through a long lens one pair of views leaves its turn vague, so all the matches across the gap are fitted at once,
// together with each side's points in the other's silhouettes.

import {
  applyPose,
  composePoses,
  degreesBetween,
  type Image,
  invertPose,
  type Pose,
  type PosedCamera,
  projectPoint,
  rayThrough,
  type Vector3,
} from '@viewsphere/core';
import {
  clamp,
  cross3,
  dot3,
  IDENTITY_POSE,
  RADIANS_PER_DEGREE,
  rotationAbout,
  scale3,
  sum,
  thinOut,
  transformVector,
  unit3,
  zoomPose,
} from '@viewsphere/core/internal';
import { NormalEquations } from '../algebra/normal-equations.ts';
import { nudgePose } from '../cameras/pose-steps.ts';
import { estimateRelativePose } from '../cameras/relative-pose.ts';
import type { Sighting } from '../cameras/triangulation.ts';
import { POSE_LENGTH } from '../filters/pose-equations.ts';
import { fromPlaced, type Pair } from './placing.ts';
import { AGREEING_SHARE, AMPLE_MATCHES, GATE_PIXELS, SIGHTINGS } from './settings.ts';
import { fitsSilhouettes, measureOutside, samplePoints } from './silhouettes.ts';
import { MIN_PARALLAX_DEGREES, type Structure } from './structure.ts';

/** The strongest few pairs across the gap are each tried as the first link, with its own turn and with these. */
const STARTS = 3;
const TURNS_DEGREES = [-40, -20, 20, 40];
/**
 * The bounds on how many errors must be small. One pair's own matches fit whatever its turn is, so there must be more;
 * and wrong matches along outlines can be so many that no share would do.
 */
const AGREEMENT_NEEDED = [1.5 * AMPLE_MATCHES, 100] as const;
const UNKNOWNS = POSE_LENGTH + 1;
const DAMPING = 1e-5;
const SLOPE_STEP = 1e-6;

/** A point of one structure, seen by a camera of the other. */
interface Tie extends Sighting {
  readonly point: Vector3;
}

/** From the part's frame to the main one's: first the zoom, then the pose. */
interface Similarity {
  readonly pose: Pose;
  readonly zoom: number;
}

function tiesBetween({ tracks, points }: Structure, { placed }: Structure): Tie[] {
  const ties = points.flatMap((landmark, i) =>
    landmark
      ? tracks[i].filter(({ camera }) => placed.has(camera)).map((seen) => ({ ...seen, point: landmark.point }))
      : [],
  );
  return thinOut(ties, SIGHTINGS.rough);
}

function invert({ pose, zoom }: Similarity): Similarity {
  return { pose: zoomPose(invertPose(pose), 1 / zoom), zoom: 1 / zoom };
}

function movePoint(point: Vector3, { pose, zoom }: Similarity): Vector3 {
  return applyPose(pose, scale3(point, zoom));
}

function moveCamera({ pose }: PosedCamera, map: Similarity): Pose {
  return composePoses(zoomPose(pose, map.zoom), invertPose(map.pose));
}

/** What one pair suggests. Its matches give the axis of its turn well, so only the angle is varied. */
function guessFromPair(main: Structure, part: Structure, { cameras: [a, b], pixels }: Pair): Similarity[] {
  const relative = estimateRelativePose(pixels[0], pixels[1], [main.cameras[a], part.cameras[b]])?.pose;
  if (!relative) return [];
  const { rotation: r } = relative;
  const axis = unit3([r[7], -r[6], 0]);
  const middle = rayThrough(main.cameras[a], pixels[0][pixels[0].length >> 1]);
  const depth = main.depthFrom(a);
  const zoom = (depth * applyPose(relative, middle)[2]) / part.depthFrom(b);
  if (!(zoom > 0)) return [];
  const own = Math.atan2(Math.hypot(r[6], r[7]), r[8]);
  return [own, ...TURNS_DEGREES.map((degrees) => degrees * RADIANS_PER_DEGREE)].map((radians) => {
    const turn = { rotation: rotationAbout(...scale3(axis, radians - own)), translation: middle };
    const orbit = composePoses(turn, { ...IDENTITY_POSE, translation: scale3(middle, -1) });
    const inMain = composePoses(zoomPose(composePoses(relative, orbit), depth), main.cameras[a].pose);
    return { pose: composePoses(invertPose(inMain), zoomPose(part.cameras[b].pose, zoom)), zoom };
  });
}

/** A similarity's errors in pixels: of points that the other side sees, and of matches from their epipolar lines. */
function measureWith(main: Structure, part: Structure, across: readonly Pair[]): (map: Similarity) => number[] {
  const [inward, outward] = [tiesBetween(part, main), tiesBetween(main, part)];
  const links = across.map(({ cameras: [a, b], pixels }) => ({
    first: main.cameras[a],
    second: part.cameras[b],
    rays: thinOut([...pixels[0].keys()], AMPLE_MATCHES).map((i) => [
      rayThrough(main.cameras[a], pixels[0][i]),
      rayThrough(part.cameras[b], pixels[1][i]),
    ]),
  }));
  return (map) => {
    const errors: number[] = [];
    const addTies = (ties: readonly Tie[], { cameras }: Structure, toCameras: Similarity): void => {
      for (const { point, camera, pixel } of ties) {
        const landed = projectPoint(cameras[camera], cameras[camera].pose, movePoint(point, toCameras));
        errors.push(pixel[0] - landed[0], pixel[1] - landed[1]);
      }
    };
    addTies(inward, main, map);
    addTies(outward, part, invert(map));
    for (const { first, second, rays } of links) {
      const { rotation, translation } = composePoses(moveCamera(second, map), invertPose(first.pose));
      for (const [from, to] of rays) {
        const line = cross3(translation, transformVector(rotation, from));
        errors.push((second.focalPixels * dot3(line, to)) / Math.hypot(line[0], line[1]));
      }
    }
    return errors;
  };
}

/** How far a similarity puts each side's points outside the other side's silhouettes. */
function measureOverhang(main: Structure, part: Structure, masks?: readonly Image[]): (map: Similarity) => number[] {
  if (!masks) return () => [];
  const [mainPoints, partPoints] = [main, part].map(samplePoints);
  const [outsideMain, outsidePart] = [main, part].map((structure) => measureOutside(structure, masks));
  return (map) => {
    const back = invert(map);
    return [
      ...outsideMain(partPoints.map((point) => movePoint(point, map))),
      ...outsidePart(mainPoints.map((point) => movePoint(point, back))),
    ];
  };
}

function nudged({ pose, zoom }: Similarity, step: ArrayLike<number>): Similarity {
  return { pose: nudgePose(pose, step), zoom: zoom * Math.exp(step[POSE_LENGTH]) };
}

/** Minimises Cauchy's loss. Its scale starts wide, since one link may leave the others far off. */
function refine(guess: Similarity, errorsOf: (map: Similarity) => number[]): Similarity {
  let map = guess;
  for (let scale = 2 * GATE_PIXELS.wide; scale > GATE_PIXELS.strict / 2; scale /= Math.SQRT2) {
    const errors = errorsOf(map);
    const equations = new NormalEquations(UNKNOWNS);
    const probes = Array.from({ length: UNKNOWNS }, (_, k) =>
      errorsOf(nudged(map, new Float64Array(UNKNOWNS).with(k, SLOPE_STEP))),
    );
    for (let i = 0; i < errors.length; i++) {
      for (let k = 0; k < UNKNOWNS; k++) equations.row[k] = (errors[i] - probes[k][i]) / SLOPE_STEP;
      equations.add(errors[i], 1 / (scale ** 2 + errors[i] ** 2));
    }
    // Matches alone may leave the size and the distance open, so the step is damped (Marquardt).
    for (let k = 0; k < UNKNOWNS; k++) equations.matrix[(UNKNOWNS + 1) * k] *= 1 + DAMPING;
    const step = equations.solve();
    if (step) map = nudged(map, step);
  }
  return map;
}

/** Moves the part's cameras into the main structure, if enough matches agree on where it lies. Says whether it did. */
export function mergeStructures(
  main: Structure,
  versions: readonly Structure[],
  pairs: readonly Pair[],
  masks?: readonly Image[],
): boolean {
  const across = pairs
    .map((pair) => fromPlaced(main, pair))
    .filter(
      ({ cameras: [a, b], pixels }) =>
        main.placed.has(a) && versions[0].placed.has(b) && pixels[0].length >= AMPLE_MATCHES,
    );
  const trials = versions.flatMap((part) => {
    const [errorsOf, overhangOf] = [measureWith(main, part, across), measureOverhang(main, part, masks)];
    return across
      .slice(0, STARTS)
      .flatMap((pair) => guessFromPair(main, part, pair))
      .flatMap((guess) => {
        const map = refine(guess, (each) => [...errorsOf(each), ...overhangOf(each)]);
        const errors = errorsOf(map);
        const agreement = sum(errors.map((error) => 1 / (1 + (error / GATE_PIXELS.strict) ** 2) || 0));
        const overhang = overhangOf(map);
        return fitsSilhouettes(overhang)
          ? [{ part, map, agreement, count: errors.length, isBound: overhang.length > 0 }]
          : [];
      });
  });
  const [best, ...others] = trials.sort((a, b) => b.agreement - a.agreement);
  if (!best) return false;
  // Where the silhouettes bring two starts to one place, half as many matches will do.
  const isFixed =
    best.isBound &&
    others.some(({ map }) => degreesBetween(map.pose.rotation, best.map.pose.rotation) < MIN_PARALLAX_DEGREES);
  if ((isFixed ? 2 : 1) * best.agreement < clamp(AGREEING_SHARE * best.count, ...AGREEMENT_NEEDED)) return false;
  const { part, map } = best;
  for (const camera of part.placed) {
    main.cameras[camera] = part.cameras[camera];
    main.place(camera, moveCamera(part.cameras[camera], map));
  }
  return true;
}
