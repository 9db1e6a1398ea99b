import type { Image, Mesh } from '@viewsphere/core';
import { countChannels } from '@viewsphere/core/internal';

/** Writes the red, green and blue of a point on a triangle at `at`, and says whether the mesh has a colour there. */
export type ColourReader = (triangle: number, point: ArrayLike<number>, target: Uint8Array, at: number) => boolean;

/** With no more vertex colours than this, they were picked in a CAD program, and are seldom those of the real part. */
const MOST_DISPLAY_COLOURS = 8;

function areMeasured(colours: Uint8Array): boolean {
  const distinct = new Set<number>();
  for (let i = 0; i < colours.length && distinct.size <= MOST_DISPLAY_COLOURS; i += 3) {
    distinct.add((colours[i] << 16) | (colours[i + 1] << 8) | colours[i + 2]);
  }
  return distinct.size > MOST_DISPLAY_COLOURS;
}

/** The barycentric weights of a point, pulled onto the triangle if it lies beside it. */
function weigh({ positions: p, triangles }: Mesh, triangle: number, point: ArrayLike<number>, weights: Float64Array) {
  const a = 3 * triangles[3 * triangle];
  const b = 3 * triangles[3 * triangle + 1];
  const c = 3 * triangles[3 * triangle + 2];
  let [bb, bc, cc, bp, cp] = [0, 0, 0, 0, 0];
  for (let axis = 0; axis < 3; axis++) {
    const toB = p[b + axis] - p[a + axis];
    const toC = p[c + axis] - p[a + axis];
    const toPoint = point[axis] - p[a + axis];
    bb += toB * toB;
    bc += toB * toC;
    cc += toC * toC;
    bp += toB * toPoint;
    cp += toC * toPoint;
  }
  const area = bb * cc - bc * bc || Infinity;
  const second = Math.max(0, (cc * bp - bc * cp) / area);
  const third = Math.max(0, (bb * cp - bc * bp) / area);
  const total = Math.max(1, second + third);
  weights[1] = second / total;
  weights[2] = third / total;
  weights[0] = 1 - weights[1] - weights[2];
}

function texelAt({ width, height }: Image, u: number, v: number): number {
  const column = Math.min(width - 1, Math.floor((u - Math.floor(u)) * width));
  return Math.min(height - 1, Math.floor((v - Math.floor(v)) * height)) * width + column;
}

/**
 * Reads a mesh's textures or vertex colours. It gives nothing for a mesh that has neither, since a material's colour
 * alone says little about the real part. `placed` has the same triangles, in the frame of the points to be read.
 */
export function createColourReader(mesh: Mesh, placed: Mesh): ColourReader | undefined {
  const { triangles, textureCoordinates: uv, materials = [], triangleMaterials } = mesh;
  const colours = mesh.colours && areMeasured(mesh.colours) ? mesh.colours : undefined;
  const channelCounts = materials.map(({ texture }) => (uv && texture ? countChannels(texture) : 0));
  if (!colours && !channelCounts.some(Boolean)) return undefined;
  const weights = new Float64Array(3);

  return (triangle, point, target, at) => {
    weigh(placed, triangle, point, weights);
    const index = triangleMaterials ? triangleMaterials[triangle] : 0;
    const material = materials[index];
    if (uv && material?.texture) {
      const first = 6 * triangle;
      const u = weights[0] * uv[first] + weights[1] * uv[first + 2] + weights[2] * uv[first + 4];
      const v = weights[0] * uv[first + 1] + weights[1] * uv[first + 3] + weights[2] * uv[first + 5];
      const channels = channelCounts[index];
      const texel = channels * texelAt(material.texture, u, v);
      const { data } = material.texture;
      for (let channel = 0; channel < 3; channel++) {
        const tint = material.colour ? material.colour[channel] / 255 : 1;
        target[at + channel] = tint * data[channels === 1 ? texel : texel + channel];
      }
      return channels < 4 || data[texel + 3] >= 128;
    }
    if (!colours) {
      if (material?.colour) target.set(material.colour, at);
      return material?.colour !== undefined;
    }
    const a = 3 * triangles[3 * triangle];
    const b = 3 * triangles[3 * triangle + 1];
    const c = 3 * triangles[3 * triangle + 2];
    for (let channel = 0; channel < 3; channel++) {
      target[at + channel] =
        weights[0] * colours[a + channel] + weights[1] * colours[b + channel] + weights[2] * colours[c + channel] + 0.5;
    }
    return true;
  };
}
