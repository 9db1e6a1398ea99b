// Finds shapes in a frame with no starting pose: templates give rough poses, and a contest refines and verifies them.

import type { Box, Camera, Frame, Pose } from '@viewsphere/core';
import {
  createColourModel,
  type ShapeFitter,
  type ShapeScene,
  type TemplateMatch,
  TemplateSearch,
} from '@viewsphere/kernels';
import { type Contestant, FIRST_ENTRANTS, runContest } from './contest.ts';
import type { CueWatcher } from './evidence.ts';
import { unpackPose } from './packed-pose.ts';
import { paletteOfShape, palettesOfImage } from './palettes.ts';
import type { Shape } from './shape.ts';
import { makeTemplates, poseOfMatch, type Templates } from './templates.ts';

/** The smallest silhouette that is looked for: its radius in pixels, and as a share of the frame's shorter side. */
const [SMALLEST_RADIUS, SMALLEST_SHARE] = [20, 1 / 24];
const LARGEST_SHARE = 0.65;
const SIZES_PER_OCTAVE = 4;
/** Templates are tried at this many places for each palette. */
const PLACES = 1000;
/** A plain mesh is looked for in this many of the image's colours. */
const IMAGE_PALETTES = 15;
/** The whole frame is searched with views 18° apart. One place gets more views, and a share of the effort. */
const WIDE = { templates: 128, effort: 1 };
const CLOSE = { templates: 320, effort: 0.35 };
type Sweep = typeof WIDE;
/** A place reaches this many radii each way. */
const NEARBY_RADII = 2;
/** Log-odds nearer to 0 than this leave the answer open. */
const DOUBTFUL = 3;

function radiiBetween(least: number, most: number): number[] {
  const count = Math.floor(SIZES_PER_OCTAVE * Math.log2(most / least)) + 1;
  return Array.from({ length: Math.max(0, count) }, (_, i) => least * 2 ** (i / SIZES_PER_OCTAVE));
}

export interface Wanted {
  readonly shape: Shape;
  /** Its colours, as they were seen. Without them, those of the mesh are used, or for a plain one those of the image. */
  readonly palette?: Uint8Array;
}

export interface FindOptions {
  /** Which of the image's colours a plain mesh is tried in, by their rank. By default, all. */
  readonly isTried?: (rank: number) => boolean;
  readonly watcherOf?: (shape: Shape) => CueWatcher;
}

type Found = { match: TemplateMatch; palette: Uint8Array }[];

export class ShapeFinder {
  readonly #scene: ShapeScene;
  readonly #fitter: ShapeFitter;
  readonly #templates = new Map<Shape, Templates[]>();
  readonly #palettes = new Map<Shape, Uint8Array>();

  constructor(scene: ShapeScene, fitter: ShapeFitter) {
    this.#scene = scene;
    this.#fitter = fitter;
  }

  #templatesOf(shape: Shape, sweep: Sweep): Templates {
    const known = this.#templates.get(shape) ?? [];
    known[sweep.templates] ??= makeTemplates(shape, sweep.templates);
    this.#templates.set(shape, known);
    return known[sweep.templates];
  }

  #paletteOf(shape: Shape): Uint8Array | undefined {
    if (shape.isColoured && !this.#palettes.has(shape)) this.#palettes.set(shape, paletteOfShape(shape));
    return this.#palettes.get(shape);
  }

  #search(
    radii: readonly number[],
    camera: Camera,
    wanted: readonly Wanted[],
    sweep: Sweep,
    options: FindOptions,
  ): Contestant[][] {
    const { effort } = sweep;
    const search = new TemplateSearch(this.#scene, radii);
    const found = wanted.map((): Found => []);
    const tryPalette = (palette: Uint8Array, indices: readonly number[]): void => {
      const sets = indices.map((i) => this.#templatesOf(wanted[i].shape, sweep).features);
      for (const [set, matches] of search.match(palette, sets, effort * PLACES, effort * FIRST_ENTRANTS).entries()) {
        for (const match of matches) found[indices[set]].push({ match, palette });
      }
    };
    const plain: number[] = [];
    for (const [i, { shape, palette = this.#paletteOf(shape) }] of wanted.entries()) {
      if (palette) tryPalette(palette, [i]);
      else plain.push(i);
    }
    const guesses = plain.length > 0 ? palettesOfImage(search.edgeColours(), IMAGE_PALETTES) : [];
    const tried = guesses.filter((_, rank) => options.isTried?.(rank) ?? true);
    for (const palette of tried) tryPalette(palette, plain);

    return wanted.map(({ shape }, i) => {
      // Each colour that is guessed at brings more rivals.
      const share = effort * (plain.includes(i) ? Math.max(1, tried.length) ** 0.3 : 1);
      const best = found[i].sort((a, b) => b.match.score - a.match.score).slice(0, share * FIRST_ENTRANTS);
      const templates = this.#templatesOf(shape, sweep);
      const entrants = best.map(({ match, palette }) => ({
        pose: poseOfMatch(templates, match, camera),
        palette,
        score: 0,
      }));
      this.#fitter.select(shape, camera);
      return runContest(this.#fitter, entrants, {
        focalPixels: camera.focalPixels,
        effort: share,
        watch: options.watcherOf?.(shape),
      });
    });
  }

  /** For each shape, the finalists of a search of the whole frame, the best first. */
  findAnywhere(frame: Frame, camera: Camera, wanted: readonly Wanted[], options: FindOptions = {}): Contestant[][] {
    const short = Math.min(frame.width, frame.height);
    // A long, thin frame is searched no more finely than one of 3 to 1.
    const least = Math.max(
      SMALLEST_RADIUS,
      SMALLEST_SHARE * Math.max(short, Math.sqrt((frame.width * frame.height) / 3)),
    );
    this.#scene.load(frame);
    const fields = this.#search(radiiBetween(least, LARGEST_SHARE * short), camera, wanted, WIDE, options);
    // A doubtful leader is often the object in a wrong pose. Its place is searched again, in the colours seen there.
    const retries = fields.map(([leader], i) =>
      leader && Math.abs(leader.score) < DOUBTFUL ? this.#asSeen(wanted[i].shape, camera, leader) : undefined,
    );
    return fields.map((field, i) => {
      const retry = retries[i];
      const more = retry ? this.findNear(frame, camera, retry, unpackPose(field[0].pose), options) : [];
      return [...field, ...more].sort((a, b) => b.score - a.score);
    });
  }

  /** A contestant's palette, less the colours that lie round it. */
  #asSeen(shape: Shape, camera: Camera, { pose, palette }: Contestant): Wanted {
    const colours = createColourModel();
    this.#fitter.select(shape, camera);
    this.#fitter.learnColours(pose, Math.max(1, camera.focalPixels / pose[11] / 64), colours);
    return { shape, palette: palette.map((value, bin) => value * Math.min(1, 0.3 + colours.palette[bin] / 180)) };
  }

  /** The finalists near a pose, in any orientation. */
  findNear(
    frame: Frame,
    camera: Camera,
    wanted: Wanted,
    { translation: [x, y, z] }: Pose,
    options: FindOptions = {},
  ): Contestant[] {
    const radius = camera.focalPixels / Math.max(1, z);
    const reach = NEARBY_RADII * radius;
    const region: Box = [
      camera.centre[0] + radius * x - reach,
      camera.centre[1] + radius * y - reach,
      2 * reach,
      2 * reach,
    ];
    this.#scene.load(frame, region);
    // Seen end on, a long shape is far smaller than its radius.
    return this.#search(
      radiiBetween(Math.max(SMALLEST_RADIUS / 2, 0.4 * radius), 1.3 * radius),
      camera,
      [wanted],
      CLOSE,
      options,
    )[0];
  }
}
