import { plural } from '@viewsphere/core/internal';
import type { ViewReport } from '@viewsphere/tracking';
import { Trash2 } from 'lucide-preact';
import { decodePhoto, type Picture, thumbnailOf } from '../media/photo.ts';
import { Button } from '../widgets/controls.tsx';
import { Stage } from '../widgets/stage.tsx';
import { useResult } from '../widgets/use-result.ts';
import { vision } from '../workers/clients.ts';
import { edit, reportOf } from './shelf.ts';
import { type ShelfObject, type View, without, withoutLoadedView } from './shelf-edits.ts';

interface ViewProps {
  readonly object: ShelfObject;
  /** A drawn view, or a loaded one by its number in its file. */
  readonly view: View | number;
  readonly title: string;
}

/** A large photo takes a while to decode, and its thumbnail is shown again each time that the selection changes. */
const thumbnails = new WeakMap<View, Promise<ImageBitmap>>();

async function cutThumbnail(photo: File, { box }: ViewReport): Promise<ImageBitmap> {
  const picture = await decodePhoto(photo);
  return thumbnailOf(picture, box).finally(() => picture.bitmap.close());
}

function findThumbnail({ object: { origin }, view }: ViewProps, report: ViewReport): Promise<ImageBitmap> | undefined {
  if (typeof view === 'number')
    return origin?.kind === 'model' ? vision.loadedThumbnail(origin.modelId, origin.name, view) : undefined;
  if (!thumbnails.has(view)) thumbnails.set(view, cutThumbnail(view.photo, report));
  return thumbnails.get(view);
}

export function Thumbnail(props: ViewProps & { readonly showsKeypoints?: boolean }) {
  const { object, view, title, showsKeypoints } = props;
  const report = reportOf(object, view);
  const bitmap = useResult('Learning', () => report && findThumbnail(props, report), [view, !report]);
  if (!bitmap || !report) return <div class="stage" />;
  const picture: Picture = { bitmap, width: bitmap.width, height: bitmap.height };
  const [left, top, width, height] = report.box;
  const dots = report.keypoints.map(
    ([x, y]) => `M${((x - left) * bitmap.width) / width} ${((y - top) * bitmap.height) / height}h0`,
  );
  const overlay = () => showsKeypoints && <path class="keypoints" d={dots.join('')} />;
  return <Stage picture={picture} label={title} overlay={overlay} />;
}

function Rating({ report: { rating, keypoints, problems, hasPose } }: { report: ViewReport }) {
  const faults = hasPose ? problems : [...problems, 'it gives no 3D pose: add a view between it and the others'];
  return (
    <>
      <span class={`chip ${rating}`}>{rating}</span> <span class="number">{plural(keypoints.length, 'keypoint')}</span>
      {faults.map((fault) => (
        <p key={fault} class="hint">{`${fault[0].toUpperCase()}${fault.slice(1)}.`}</p>
      ))}
    </>
  );
}

export function ViewRow(props: ViewProps) {
  const { object, view, title } = props;
  const report = reportOf(object, view);
  const remove = (): void =>
    edit((shelf) => (typeof view === 'number' ? withoutLoadedView(shelf, object.id, view) : without(shelf, view.id)));
  return (
    <li>
      <Thumbnail {...props} showsKeypoints />
      <div class="grow">
        <p class="name">{title}</p>
        {report ? <Rating report={report} /> : <span class="number">Learning…</span>}
      </div>
      <Button kind="quiet" label={`Remove ${title}`} onClick={remove}>
        <Trash2 />
      </Button>
    </li>
  );
}
