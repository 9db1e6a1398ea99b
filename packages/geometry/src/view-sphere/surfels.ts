// Small patches of the surface, gathered from what the views show, so that a mesh's hidden insides have none.
import { createRandom } from '@viewsphere/core';
import { SHAPE_UNIT, SURFEL_WORDS } from '@viewsphere/kernels';
import type { RenderedView } from './view-renderer.ts';

const MOST_SURFELS = 2304;
/** Sums of position, normal and colour, then the number of pixels. */
const SUMS = 10;
/** Pixels whose normals are further apart than about 70° are on different faces. */
const SAME_FACE = 0.35;
/** A view shows a surfel if it has this share of the pixels that the surfel has in its best view. */
const SHOWN_SHARE = 0.35;

export class SurfelGatherer {
  readonly #cells: number;
  readonly #firstInCell: Int32Array;
  readonly #nextInCell: number[] = [];
  readonly #sums: number[] = [];
  /** For each view, each surfel's number of pixels that lie clear of the contour. */
  readonly #shown: Uint16Array[] = [];

  /** `area` is that of the outer surface, for a mesh of radius 1. */
  constructor(area: number) {
    this.#cells = Math.min(96, Math.ceil(2 / Math.sqrt((1.6 * area) / MOST_SURFELS)));
    this.#firstInCell = new Int32Array(this.#cells ** 3).fill(-1);
  }

  #surfelAt({ points, normals }: RenderedView, at: number): number {
    const sums = this.#sums;
    let cell = 0;
    for (let axis = 0; axis < 3; axis++)
      cell = cell * this.#cells + Math.floor((points[at + axis] * 0.499 + 0.5) * this.#cells);
    for (let surfel = this.#firstInCell[cell]; surfel >= 0; surfel = this.#nextInCell[surfel]) {
      const normal = SUMS * surfel + 3;
      const along =
        sums[normal] * normals[at] + sums[normal + 1] * normals[at + 1] + sums[normal + 2] * normals[at + 2];
      if (along >= SAME_FACE * sums[normal + 6]) return surfel;
    }
    const surfel = this.#nextInCell.push(this.#firstInCell[cell]) - 1;
    this.#firstInCell[cell] = surfel;
    for (let i = 0; i < SUMS; i++) sums.push(0);
    return surfel;
  }

  add(view: RenderedView): void {
    const { side, pixels, triangles, points, normals, colours } = view;
    const sums = this.#sums;
    const shown = new Uint16Array(this.#nextInCell.length + pixels.length);
    // Every other pixel is plenty.
    for (let i = 0; i < pixels.length; i += 2) {
      const pixel = pixels[i];
      if (colours && colours[4 * pixel + 3] === 0) continue;
      const surfel = this.#surfelAt(view, 3 * pixel);
      for (let axis = 0, at = SUMS * surfel; axis < 3; axis++, at++) {
        sums[at] += points[3 * pixel + axis];
        sums[at + 3] += normals[3 * pixel + axis];
        sums[at + 6] += colours ? colours[4 * pixel + axis] : 128;
      }
      sums[SUMS * surfel + 9]++;
      const around =
        triangles[pixel - 4] | triangles[pixel + 4] | triangles[pixel - 4 * side] | triangles[pixel + 4 * side];
      if (around >= 0) shown[surfel]++;
    }
    this.#shown.push(shown.slice(0, this.#nextInCell.length));
  }

  /** The tables of that name in a `ShapeTables`. Surfels come in random order, so that any first few are well spread. */
  finish(): { surfels: Int16Array; visibility: Uint8Array } {
    const sums = this.#sums;
    const pixelsOf = (surfel: number): number => sums[SUMS * surfel + 9];
    const largest = [...this.#nextInCell.keys()].sort((a, b) => pixelsOf(b) - pixelsOf(a)).slice(0, MOST_SURFELS);
    const kept = createRandom(0).shuffle(largest);
    const rowBytes = Math.ceil(kept.length / 8);
    const surfels = new Int16Array(SURFEL_WORDS * kept.length);
    const visibility = new Uint8Array(rowBytes * this.#shown.length);
    for (const [index, surfel] of kept.entries()) {
      const counts = this.#shown.map((shown) => shown[surfel] ?? 0);
      const mostShown = Math.max(...counts);
      for (const [view, count] of counts.entries()) {
        if (count > SHOWN_SHARE * mostShown) visibility[view * rowBytes + (index >> 3)] |= 1 << (index & 7);
      }
      // Over all directions, a patch that nothing hides shows a quarter of its area. The rest is ambient occlusion.
      const best = counts.toSorted((a, b) => b - a)[Math.floor(counts.length / 50)];
      const openness = Math.min(1, (4 * pixelsOf(surfel)) / (counts.length * Math.max(1, best)));
      const means = sums.slice(SUMS * surfel, SUMS * surfel + 9).map((total) => total / pixelsOf(surfel));
      const words = [...means.slice(0, 6), openness].map((value) => SHAPE_UNIT * value);
      surfels.set([...words, ...means.slice(6)].map(Math.round), SURFEL_WORDS * index);
    }
    return { surfels, visibility };
  }
}
