// Meshes, part geometry and the swarm, which have no peer.

import { boxAround, type Mesh, projectPoints } from '@viewsphere/core';
import { sum } from '@viewsphere/core/internal';
import {
  boxArtwork,
  compareAxes,
  createOutliner,
  createRasteriser,
  drawMesh,
  fitSolid,
  learnPartGeometry,
  orientMesh,
  viewCamera,
  wrapArtwork,
} from '@viewsphere/geometry';
import { createPoseFitter, particleSwarm } from '@viewsphere/pose';
import { carMesh } from '@viewsphere/scenes';
import { learnMesh } from '@viewsphere/tracking';
import { IMAGE_SIZE, VIEW } from '../sample-vectors.ts';
import { printSolo } from '../table.ts';

/** The same surface, with each triangle cut into four `times` times over. */
function subdivide({ positions, triangles }: Mesh, times: number): Mesh {
  if (times === 0) return { positions, triangles };
  const cornerPairs = '00 01 02 01 11 12 02 12 22 01 12 02'.split(' ').map((pair) => [...pair].map(Number));
  const finer = new Float32Array(triangles.length * 12).map((_, i) => {
    const [a, b] = cornerPairs[Math.floor(i / 3) % 12].map((corner) => triangles[3 * Math.floor(i / 36) + corner]);
    return (positions[3 * a + (i % 3)] + positions[3 * b + (i % 3)]) / 2;
  });
  return subdivide({ positions: finer, triangles: new Uint32Array(finer.length / 3).map((_, i) => i) }, times - 1);
}

export function run(): void {
  const car = orientMesh(carMesh());
  const geometry = learnPartGeometry([car]);
  const proportions = Array.from({ length: 20_000 }, (_, azimuthDegrees) => {
    const [, , width, height] = boxAround(projectPoints({ ...VIEW, azimuthDegrees }, geometry.hull));
    return { azimuthDegrees, aspect: width / height };
  });
  const few = proportions.slice(0, 100);
  const meshes = [car, subdivide(car, 4)];
  const onMeshes = (prepare: (mesh: Mesh) => () => unknown) =>
    meshes.map((mesh) => [`${mesh.triangles.length / 3} triangles`, prepare(mesh)] as const);
  const artworks = [256, 4096].map((side) => ({ width: side, height: side, data: new Uint8Array(side * side) }));
  const fitter = createPoseFitter(geometry);
  const ellipses = fitter.ellipses(VIEW, 1);
  const fitTo = (length: number): (() => unknown) => {
    const seen = Array.from({ length }, (_, i) => ellipses[i % ellipses.length]);
    const parts = {
      x: seen.map(({ centre }) => centre[0]),
      y: seen.map(({ centre }) => centre[1]),
      part: seen.map(({ part }) => part),
      probability: seen.map(() => 0.8),
    };
    const box = boxAround(projectPoints(VIEW, geometry.hull));
    return () => fitter.fit({ direction: 1, parts, box, imageSize: IMAGE_SIZE });
  };
  printSolo({
    orientMesh: onMeshes((mesh) => () => orientMesh(mesh)),
    learnPartGeometry: onMeshes((mesh) => () => learnPartGeometry([mesh])),
    'createRasteriser().render': onMeshes((mesh) => {
      const { render } = createRasteriser(mesh);
      return () => render(viewCamera(VIEW, IMAGE_SIZE));
    }),
    'createOutliner()': onMeshes((mesh) => {
      const outline = createOutliner(mesh);
      return () => outline(viewCamera(VIEW, IMAGE_SIZE));
    }),
    wrapArtwork: artworks.map((image) => [`${image.width} pixels wide`, () => wrapArtwork(image)]),
    boxArtwork: artworks.map((front) => [`${front.width} pixels wide`, () => boxArtwork({ front }, [1, 1, 1])]),
    learnMesh: onMeshes((mesh) => () => learnMesh('car', mesh)),
    drawMesh: onMeshes((mesh) => () => drawMesh(mesh)),
    compareAxes: onMeshes((mesh) => () => compareAxes(mesh, few)),
    fitSolid: [few, proportions].map((boxes) => [`${boxes.length} boxes`, () => fitSolid(boxes)]),
    'createPoseFitter().fit': [20, 2000].map((count) => [`${count} parts`, fitTo(count)]),
    particleSwarm: [2, 100].map((size) => [`${size} dimensions`, () => particleSwarm(sum, Array(size).fill([-1, 1]))]),
  });
}
