import type { PartGeometry } from '@viewsphere/core';
import type { Viewpoint } from '@viewsphere/detection';
import { FRONT_COLOUR } from '@viewsphere/io/internal';
import { useMemo } from 'preact/hooks';
import {
  BoxGeometry,
  BufferGeometry,
  ConeGeometry,
  EdgesGeometry,
  Group,
  Line,
  LineSegments,
  Mesh,
  MeshLambertMaterial,
  Vector3,
} from 'three';
import { OrbitView } from '../three/orbit-view.tsx';
import { createGround, eyeAt, GUIDE_COLOUR } from '../three/props.ts';

const CAMERA_COLOUR = 0x4f6bff;
/** The camera is drawn at this distance whatever its true one, since a far one would leave the object a speck. */
const CAMERA_RADII = 2;

function guide<Lines extends Line>(lines: Lines): Lines {
  (lines.material as MeshLambertMaterial).color.set(GUIDE_COLOUR);
  return lines;
}

/** Built once and then only moved, since new materials for each frame would have their shaders compiled again. */
function createContent({ halfSize: [width, height, length] }: PartGeometry) {
  const block = new BoxGeometry(2 * width, 2 * height, 2 * length);
  const plain = new MeshLambertMaterial({ color: 0xb9c2d4 });
  const faces = [plain, plain, plain, plain, new MeshLambertMaterial({ color: FRONT_COLOUR }), plain];
  const paint = new MeshLambertMaterial({ color: CAMERA_COLOUR, flatShading: true });
  const lens = new ConeGeometry(0.2, 0.34, 4)
    .rotateY(Math.PI / 4)
    .rotateX(-Math.PI / 2)
    .translate(0, 0, 0.2);
  const camera = new Group().add(new Mesh(new BoxGeometry(0.26, 0.26, 0.36), paint), new Mesh(lens, paint));
  const sight = new BufferGeometry();
  const line = guide(new Line(sight));
  const standAt = (viewpoint?: Viewpoint): void => {
    camera.visible = line.visible = viewpoint !== undefined;
    if (!viewpoint) return;
    const { azimuth, elevation } = viewpoint;
    const place = camera.position.set(...eyeAt(azimuth, elevation, CAMERA_RADII));
    camera.lookAt(0, 0, 0);
    sight.setFromPoints([new Vector3(), place, place.clone().setY(-height)]).computeBoundingSphere();
  };
  const content = new Group().add(
    new Mesh(block, faces),
    guide(new LineSegments(new EdgesGeometry(block))),
    line,
    camera,
    createGround(-height, CAMERA_RADII, length),
  );
  return { content, standAt };
}

export function CameraView({ geometry, viewpoint }: { geometry: PartGeometry; viewpoint?: Viewpoint }) {
  const { content, standAt } = useMemo(() => createContent(geometry), [geometry]);
  standAt(viewpoint);
  return (
    <OrbitView label="Where the camera stood. Arrow keys turn the view." content={content} eye={eyeAt(-18, 32, 6.2)} />
  );
}
