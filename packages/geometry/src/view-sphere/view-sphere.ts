import { InputError, type JobOptions, type Mesh, type Vector3 } from '@viewsphere/core';
import { mean } from '@viewsphere/core/internal';
import { CONTOUR_POINTS, CREASE_POINTS, SHAPE_UNIT, type ShapeTables } from '@viewsphere/kernels';
import { normaliseMesh } from '../orient-mesh.ts';
import { simplifyMesh } from '../simplify-mesh.ts';
import { findContour } from './contour.ts';
import { findCreases } from './creases.ts';
import { createColourReader } from './surface-colours.ts';
import { SurfelGatherer } from './surfels.ts';
import { createViewRenderer, lookFrom, spreadDirections, type ViewRenderer } from './view-renderer.ts';

/** Neighbours are 10° apart, so the nearest view's contour is off by under 0.5% of the radius. */
const VIEW_COUNT = 420;
const VIEW_PIXELS = 176;
const RENDERED_TRIANGLES = 28_000;

/** A mesh that is centred, scaled to a radius of 1 and ready to render. */
export interface PreparedMesh {
  /** What was taken away, in the mesh's own units. */
  readonly centre: Vector3;
  readonly radius: number;
  readonly unit: Mesh;
  readonly isColoured: boolean;
  readonly render: ViewRenderer;
}

export function prepareMesh(mesh: Mesh): PreparedMesh {
  const { unit, centre, radius } = normaliseMesh(mesh);
  const readColour = createColourReader(mesh, unit);
  const simple = simplifyMesh(unit, RENDERED_TRIANGLES);
  if (simple.triangles.length === 0) throw new InputError('the mesh is too thin to be seen: it is a line, or dust');
  return { centre, radius, unit: simple, isColoured: !!readColour, render: createViewRenderer(simple, readColour) };
}

/** By Cauchy's formula, a convex surface has four times the area of its mean silhouette. */
function outerArea(render: ViewRenderer): number {
  const views = spreadDirections(12).map((direction) => render(lookFrom(direction), VIEW_PIXELS));
  const { focalPixels, pose } = views[0].camera;
  return (4 * mean(views.map(({ pixels }) => pixels.length))) / (focalPixels / pose.translation[2]) ** 2;
}

/** Renders a mesh from all round, and keeps what each view shows: its contour, its creases and its surfels. */
export function learnViewSphere(
  { render }: PreparedMesh,
  { signal, onProgress }: JobOptions = {},
  viewCount = VIEW_COUNT,
): ShapeTables {
  const area = outerArea(render);
  if (area < 0.02) throw new InputError('the mesh is too thin to be seen: it is a line, or dust');
  const gatherer = new SurfelGatherer(area);
  const slots = CONTOUR_POINTS + CREASE_POINTS;
  const rotations = new Float32Array(9 * viewCount);
  const edgeCounts = new Uint8Array(2 * viewCount);
  const edgePoints = new Int16Array(3 * slots * viewCount);
  const edgeTraits = new Uint8Array(3 * slots * viewCount);
  for (const [index, direction] of spreadDirections(viewCount).entries()) {
    signal?.throwIfAborted();
    const view = render(lookFrom(direction), VIEW_PIXELS);
    rotations.set(view.camera.pose.rotation, 9 * index);
    gatherer.add(view);
    for (const [kind, edges] of [findContour(view, CONTOUR_POINTS), findCreases(view, CREASE_POINTS)].entries()) {
      edgeCounts[2 * index + kind] = edges.length;
      let at = 3 * (slots * index + kind * CONTOUR_POINTS);
      for (const { position, angle, inside, outside } of edges) {
        for (let axis = 0; axis < 3; axis++) edgePoints[at + axis] = Math.round(SHAPE_UNIT * position[axis]);
        edgeTraits[at++] = Math.round((128 * angle) / Math.PI);
        edgeTraits[at++] = Math.min(255, Math.round(256 * inside));
        edgeTraits[at++] = Math.min(255, Math.round(256 * outside));
      }
    }
    onProgress?.({ stage: 'rendering views', fraction: (index + 1) / viewCount });
  }
  return { rotations, edgeCounts, edgePoints, edgeTraits, ...gatherer.finish() };
}
