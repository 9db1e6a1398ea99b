import { flattened } from '../homography-shape.ts';
import { epipolarOutline } from '../recognition/epipolar-outline.ts';
import { groupByObject, type Recogniser } from '../recognition/recogniser.ts';
import { settleClaims } from '../recognition/rivals.ts';
import { flatPose } from './flat-pose.ts';
import { sightingCues } from './score.ts';
import { cameraFor, report, type Shot, type TrackedObject } from './shot.ts';
import { homographyAt, solidPose } from './solid-pose.ts';

/** A solid narrows less than its face does as it turns, so this share of the squeeze is taken back. */
const SOLID_ROUNDNESS = 0.5;

export function trackPhoto(recogniser: Recogniser, shot: Shot): TrackedObject[] {
  const claims = groupByObject(recogniser.searchPhoto(shot.picture)).map((all) => ({ ...all[0], all }));
  return settleClaims(claims, shot.picture).map((best) => {
    const { view, homography, alignment } = best.all.find((each) => each.view.learnt.plane) ?? best;
    const camera = cameraFor(shot, view, alignment?.homography);
    const { plane } = view.learnt;
    let pose = plane ? flatPose(view, plane, homography, camera) : solidPose(best.all, shot.picture, camera);
    if (!pose && view.learnt.camera)
      pose = solidPose(recogniser.searchThoroughly(shot.picture, view.object), shot.picture, camera);
    // Keypoints alone may fit just one face of a solid, whose homography is wrong for the rest.
    const whole = pose && !best.alignment && homographyAt(best.view, pose, camera);
    return report(
      best.view,
      shot.score(sightingCues(best)),
      epipolarOutline(whole ? { ...best, homography: flattened(whole, SOLID_ROUNDNESS) } : best),
      pose,
      camera,
    );
  });
}
