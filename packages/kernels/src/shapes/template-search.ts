import { COLOUR_BINS } from './colour-bins.ts';
import type { ShapeScene } from './shape-scene.ts';

/** A template's radius is this many cells, and it is tried at `TEMPLATE_ANGLES` rolls. */
export const TEMPLATE_RINGS = 10;
export const TEMPLATE_ANGLES = 32;
/** A template is a number that is added to its score, then this many features, each of which adds from 0 to 31. */
export const TEMPLATE_FEATURES = 64;

/**
 * A feature at a ring from 1 and an angle. `direction` is that of the edge's normal less the angle, in 16ths of a turn.
 * Without it, the feature asks for the object's colour.
 */
export function templateFeature(ring: number, angle: number, direction = 16): number {
  return ((ring - 1) * 17 + direction) * 2 * TEMPLATE_ANGLES + angle;
}

export interface TemplateMatch {
  readonly score: number;
  readonly template: number;
  /** Clockwise, in steps of `TEMPLATE_ANGLES` to the turn. */
  readonly roll: number;
  /** The template's middle and radius, in the frame's pixels. */
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** The cells for one radius. */
interface Scale {
  readonly radius: number;
  readonly across: number;
  readonly down: number;
  readonly level: number;
  readonly bins: number;
}

/** A scale's responses to one palette. */
interface Grid extends Scale {
  readonly address: number;
  /** One for every other cell of every other row. */
  readonly ratings: Uint8Array;
}

const EDGEL_BYTES = 12;
const BORDER = TEMPLATE_RINGS;
/** Edges are read at the level where a template's radius is at least this many pixels, and under twice as many. */
const EDGE_RADIUS = 28;
/** So many templates are kept at each place, since a silhouette alone often leaves the view open. */
const KEPT = 5;
/** A larger template has fewer places to match by chance, so each octave adds this to its score. */
const OCTAVE_SCORE = 32;

/** The least rating that at most `count` places reach. */
function leastRating(grids: readonly Grid[], count: number): number {
  const histogram = new Int32Array(256);
  for (const { ratings } of grids) for (let i = 0; i < ratings.length; i++) histogram[ratings[i]]++;
  let least = 255;
  for (let total = histogram[255]; least > 1 && total + histogram[least - 1] <= count; ) total += histogram[--least];
  return least;
}

function cellsFrom({ ratings, across }: Grid, least: number): Int32Array {
  const cells: number[] = [];
  const rated = Math.ceil(across / 2);
  for (let i = 0; i < ratings.length; i++) {
    if (ratings[i] >= least)
      cells.push((BORDER + 2 * Math.floor(i / rated)) * (across + 2 * BORDER) + BORDER + 2 * (i % rated));
  }
  return Int32Array.from(cells);
}

/** Whether two matches of one template are a step apart at most, so that fitting would make them one. */
function isRepeat(a: TemplateMatch, b: TemplateMatch): boolean {
  const isNear = (a.x - b.x) ** 2 + (a.y - b.y) ** 2 < (0.3 * a.radius) ** 2;
  return isNear && ((a.roll - b.roll + 1) & 31) <= 2 && Math.abs(a.radius - b.radius) < 0.25 * a.radius;
}

/** Searches what is loaded in a scene for templates of some radii, in pixels. It lasts until the next load. */
export class TemplateSearch {
  readonly #scene: ShapeScene;
  readonly #scales: readonly Scale[];
  readonly #edgels: { address: number; count: number }[] = [];

  constructor(scene: ShapeScene, radii: readonly number[]) {
    const { kernel, levels, directions } = scene;
    this.#scene = scene;
    this.#scales = (levels.length > 0 ? radii : []).map((radius) => {
      const level = Math.min(levels.length - 1, Math.max(0, Math.floor(Math.log2(radius / EDGE_RADIUS))));
      if (!this.#edgels[level]) {
        const { width, height } = levels[level];
        const most = (width * height) >> 1;
        const address = kernel.allocate(EDGEL_BYTES * most);
        const count = kernel.run.findEdgels(level, directions, kernel.allocate(36 * (width + 4)), address, most);
        this.#edgels[level] = { address, count };
      }
      const cell = radius / TEMPLATE_RINGS;
      const [across, down] = [levels[0].width, levels[0].height].map((pixels) => Math.ceil(pixels / cell));
      const bins = kernel.allocate(2 * across * down);
      kernel.run.binCells(across, down, cell, bins);
      return { radius, across, down, level, bins };
    });
  }

  /** How often each bin of colour lies beside a clear edge. */
  edgeColours(): Float32Array {
    const counts = new Float32Array(COLOUR_BINS);
    this.#edgels.forEach(({ address, count }, level) => {
      const words = this.#scene.kernel.view(Uint16Array, address, (count * EDGEL_BYTES) / 2);
      for (let at = 0; at < words.length; at += EDGEL_BYTES / 2) {
        counts[words[at + 4]] += words[at + 3] << level;
        counts[words[at + 5]] += words[at + 3] << level;
      }
    });
    return counts;
  }

  #drawGrid(scale: Scale, palette: number): Grid {
    const { kernel, directions } = this.#scene;
    const { radius, across, down, level, bins } = scale;
    const [columns, rows] = [across + 2 * BORDER, down + 2 * BORDER];
    const address = kernel.put(
      Int32Array.of(kernel.allocate(16 * columns * rows), kernel.allocate(columns * rows), columns, rows),
    );
    const edgels = this.#edgels[level];
    return kernel.scoped(() => {
      const scratch = kernel.allocate(columns * Math.max(rows, 5 * 16));
      kernel.run.drawResponses(
        address,
        radius / TEMPLATE_RINGS,
        level,
        edgels.address,
        edgels.count,
        bins,
        palette,
        scratch,
      );
      kernel.run.rateLocations(address, directions, scratch);
      return {
        ...scale,
        address,
        ratings: kernel.read(scratch, new Uint8Array(Math.ceil(across / 2) * Math.ceil(down / 2))),
      };
    });
  }

  #bestMatches(grids: readonly Grid[], cells: readonly Int32Array[], set: Uint16Array, most: number): TemplateMatch[] {
    const { kernel, directions, corner } = this.#scene;
    const templates = kernel.put(set);
    const packed = grids.map(({ address }, i) => {
      const results = kernel.allocate(4 * KEPT * cells[i].length);
      const count = set.length / (1 + TEMPLATE_FEATURES);
      kernel.run.matchTemplates(
        address,
        directions,
        kernel.put(cells[i]),
        cells[i].length,
        templates,
        count,
        KEPT,
        results,
      );
      return kernel.read(results, new Int32Array(KEPT * cells[i].length));
    });
    // Sorted as plain numbers, which is many times quicker than objects: the score, then the grid, then the index.
    const keys = new Float64Array(packed.reduce((total, { length }) => total + length, 0));
    let count = 0;
    for (const [grid, matches] of packed.entries()) {
      const bonus = Math.round(OCTAVE_SCORE * Math.log2(grids[grid].radius));
      for (let i = 0; i < matches.length; i++) {
        if (matches[i] > 0) keys[count++] = ((matches[i] >> 16) + bonus) * 2 ** 32 + grid * 2 ** 24 + i;
      }
    }
    const matchOf = (key: number): TemplateMatch => {
      const [grid, index] = [key >>> 24, key & 0xffffff];
      const { radius, across } = grids[grid];
      const [match, cell, columns] = [packed[grid][index], cells[grid][Math.floor(index / KEPT)], across + 2 * BORDER];
      return {
        score: Math.floor(key / 2 ** 32),
        template: (match & 0xffff) >> 5,
        roll: match & 31,
        x: corner[0] + (((cell % columns) - BORDER + 0.5) * radius) / TEMPLATE_RINGS,
        y: corner[1] + ((Math.floor(cell / columns) - BORDER + 0.5) * radius) / TEMPLATE_RINGS,
        radius,
      };
    };
    const kept: TemplateMatch[] = [];
    const byTemplate: TemplateMatch[][] = [];
    for (const key of keys.subarray(0, count).sort().reverse()) {
      if (kept.length >= most) break;
      const match = matchOf(key);
      byTemplate[match.template] ??= [];
      if (byTemplate[match.template].some((other) => isRepeat(match, other))) continue;
      byTemplate[match.template].push(match);
      kept.push(match);
    }
    return kept;
  }

  /**
   * Looks for an object whose colours are `palette`, from 0 to 255 for each bin. Each set of templates is tried at the
   * `places` that look most like such an object, and gives its `most` best matches, the best first.
   */
  match(palette: Uint8Array, sets: readonly Uint16Array[], places: number, most: number): TemplateMatch[][] {
    return this.#scene.kernel.scoped((kernel) => {
      const colours = kernel.put(palette);
      const grids = this.#scales.map((scale) => this.#drawGrid(scale, colours));
      const least = leastRating(grids, places);
      const cells = grids.map((grid) => cellsFrom(grid, least));
      return sets.map((set) => this.#bestMatches(grids, cells, set, most));
    });
  }
}
