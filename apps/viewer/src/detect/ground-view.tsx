import type { Detection, SceneCamera } from '@viewsphere/detection';
import { drawGround } from '@viewsphere/io/portable';
import { Shapes } from '../widgets/stage.tsx';

/** The map's lines and text are sized by the image. At this share of it they read well in a card. */
const SIDE_SHARE = 0.4;

export function GroundView({ detections, scene }: { detections: readonly Detection[]; scene: SceneCamera }) {
  const side = SIDE_SHARE * Math.max(scene.image.width, scene.image.height);
  return (
    <svg class="map" viewBox={`0 0 ${side} ${side}`} role="img" aria-label="The objects from above">
      <Shapes markup={drawGround(detections, scene.image, { scene, inset: [0, 0, side, side] })} />
    </svg>
  );
}
