import { plural } from '@viewsphere/core/internal';
import { describeViews, type InstanceModel } from '@viewsphere/tracking';
import { say } from '../shell/messages.ts';
import type { Learnt } from './learn-job.ts';
import type { TracedView } from './view-pictures.ts';

/** Up to this many views are all listed; past it, only those with a problem. */
const LISTED_VIEWS = 50;

/** The reports of the views just learnt, which come after those of the same name in earlier models. */
export function traceViews(model: InstanceModel, names: readonly string[], learnt: readonly Learnt[]): TracedView[] {
  const reports = names.length > 0 ? describeViews(model) : [];
  return learnt.flatMap(({ model: own, origins }, i) => {
    // A mesh's views are rendered, and there is nothing in them for the user to improve.
    if (origins.length === 0) return [];
    const merged = reports.filter(({ name }) => name === names[i]);
    if (merged.length === origins.length) return merged.map((report, view) => ({ report, origin: origins[view] }));
    // A view that the model had already is not added again, so each is looked up by its keypoints.
    return describeViews(own).map((report, view) => ({
      report: merged.find(({ keypoints }) => String(keypoints) === String(report.keypoints)) ?? report,
      origin: origins[view],
    }));
  });
}

export function rateViews(views: readonly TracedView[]): void {
  for (const { report, origin } of views) {
    const { name, view, rating, keypoints, problems, hasPose } = report;
    if (problems.length === 0 && views.length > LISTED_VIEWS) continue;
    const where = origin.frame === undefined ? origin.path : `frame ${origin.frame}`;
    const pose = hasPose ? '' : ', no 3D pose (it shares too little detail with the other views)';
    say(
      `${name} view ${view} (${where}): ${rating}, ${plural(keypoints.length, 'keypoint')}${pose}`,
      ...problems.map((problem) => `  ${problem}`),
    );
  }
}
