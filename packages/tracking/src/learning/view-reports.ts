import { type Box, type Point, transformPoint } from '@viewsphere/core';
import { AGREEING_SHARE } from '@viewsphere/pose/internal';
import { groupsOf } from '../linking/groups.ts';
import { LiveObject } from '../live-object.ts';
import { RELATED_PLACES } from '../live-view.ts';
import { checkModel, type InstanceModel, photoFromView, type ViewFlaw } from '../model/model.ts';
import { asSeen } from '../recognition/keypoint-classifier.ts';
import { ViewClassifier } from '../recognition/view-classifier.ts';
import { countPlaces } from '../recognition/view-matching.ts';

export interface ViewReport {
  readonly name: string;
  readonly view: number;
  /** The box and the kept keypoints, in the pixels of the view's photo. */
  readonly box: Box;
  readonly keypoints: Point[];
  readonly rating: 'good' | 'fair' | 'poor';
  /** What is wrong, and what to do about it, in plain words. */
  readonly problems: string[];
  /** Whether tracking this view gives a 3D pose. */
  readonly hasPose: boolean;
}

const ADVICE: Record<ViewFlaw, string> = {
  'little-texture': 'it has little texture: show a side with more detail, or come closer',
  blur: 'it is blurred: hold the camera still, and check the focus',
  'repeated-pattern':
    'it is mostly a repeated pattern, so it may be placed wrongly: include something that occurs once',
};
const CANDIDATES = 3;

/** For each view, the views of other objects that it matches. */
function findRelatives({ objects }: InstanceModel) {
  const views = objects.flatMap((object) => new LiveObject(object).views.filter(({ parent }) => !parent));
  const classifier = objects.length > 1 ? new ViewClassifier(views.map(({ learnt }) => learnt)) : undefined;
  return views.map((view, at) => {
    const seen = asSeen(view.keypoints);
    const first = at - view.index;
    const votes = classifier?.rank(classifier.classify(seen, [first, first + view.object.learnt.views.length])) ?? [];
    const relatives = votes
      .slice(0, CANDIDATES)
      .map((vote) => ({ other: views[vote.view], inliers: views[vote.view].match(seen)?.inliers ?? [] }));
    return { view, relatives: relatives.filter(({ inliers }) => countPlaces(inliers) >= RELATED_PLACES) };
  });
}

/** Rates every view of a model. */
export function describeViews(model: InstanceModel): ViewReport[] {
  checkModel(model);
  return findRelatives(model).map(({ view, relatives }) => {
    const { box, flaws, plane, camera } = view.learnt;
    const { count, points } = view.keypoints;
    const problems = flaws.map((flaw) => ADVICE[flaw]);
    const twin = relatives.find(({ inliers }) => inliers.length >= AGREEING_SHARE * count);
    if (twin)
      problems.push(
        `it is a near twin of ${JSON.stringify(twin.other.object.name)}: they can be told apart only while what differs is in sight`,
      );
    return {
      name: view.object.name,
      view: view.index,
      box,
      keypoints: Array.from({ length: count }, (_, i) =>
        transformPoint(photoFromView(box), [points[2 * i], points[2 * i + 1]]),
      ),
      rating: flaws.includes('little-texture') || problems.length > 1 ? 'poor' : problems.length > 0 ? 'fair' : 'good',
      problems,
      hasPose: plane !== undefined || camera !== undefined,
    };
  });
}

/** How many groups an object's views fall into, if those that share matches go together. Many suggest many objects. */
export function countUnrelatedViews({ objects }: InstanceModel): number {
  const apart = objects.flatMap(({ name, views }) => views.map((view) => ({ name, views: [view] })));
  const links = findRelatives({ objects: apart }).flatMap(({ relatives }, at) =>
    relatives.map(({ other }) => [at, apart.indexOf(other.object.learnt as (typeof apart)[number])] as const),
  );
  return new Set(groupsOf(apart.length, links)).size;
}
